import { expect, test } from 'vitest';
import { C64Random } from '../../src/random/c64-random.js';
import { MersenneTwister } from '../../src/random/mersenne-twister.js';
import { Random } from '../../src/random/random.js';

const take = <Item>(count: number, next: () => Item) => Array.from({ length: count }, next);

test('the Mersenne Twister gives the known outputs of MT19937', () => {
  const [first, standard] = [new MersenneTwister(1), new MersenneTwister(5489)];
  expect(take(3, () => first.raw())).toEqual([1791095845, 4282876139, 3093770124]);
  expect(take(10_000, () => standard.raw()).at(-1)).toBe(4123659995);
});

test('a ranged draw discards the outputs that would bias it', () => {
  const generator = new MersenneTwister(1);
  expect(take(2, () => generator.below(4_000_000_000))).toEqual([1791095845, 3093770124]);
});

test.each([
  [0, 0, 0, 19],
  [0, 30, 15, 49],
  [1, 1, 129, 148],
  [255, 255, 255, 147],
  [0, 240, 121, 3],
])('the C64 generator steps from %i, %i to %i, %i', (high, low, nextHigh, nextLow) => {
  const generator = new C64Random(high, low);
  expect([generator.next(), generator.high, generator.low]).toEqual([nextHigh, nextHigh, nextLow]);
});

test('a C64 seed is its two low bytes', () => {
  expect(C64Random.fromSeed(0x31234)).toEqual(new C64Random(0x12, 0x34));
});

const fractions = (random: Random) => take(5, () => random.fraction());

test('a stream depends on its seed alone', () => {
  expect(fractions(new Random('any text'))).toEqual(fractions(new Random('any text')));
  expect(fractions(new Random('any text'))).not.toEqual(fractions(new Random('other text')));
});

test('a split stream is independent of its parent and its siblings', () => {
  const used = new Random('seed');
  const parent = fractions(used);
  const child = fractions(used.split('a'));
  expect(child).toEqual(fractions(new Random('seed').split('a')));
  expect(child).not.toEqual(parent);
  expect(child).not.toEqual(fractions(used.split('b')));
});

test('draws cover their whole range and no more', () => {
  const random = new Random('seed');
  const seen = <Item>(next: () => Item) => new Set(take(200, next));
  expect(seen(() => random.between(-1, 1))).toEqual(new Set([-1, 0, 1]));
  expect(seen(() => random.pick(['a', 'b']))).toEqual(new Set(['a', 'b']));
  expect([seen(() => random.chance(0)), seen(() => random.chance(1))]).toEqual([new Set([false]), new Set([true])]);
});

test('take removes what it gives, and shuffled takes every item from a copy', () => {
  const items = [...'abcdefgh'];
  const [left, random] = [[...items], new Random('deal')];
  const taken = items.map(() => random.take(left));
  expect(left).toEqual([]);
  expect(taken).not.toEqual(items);
  expect(taken.toSorted()).toEqual(items);
  expect(new Random('deal').shuffled(items)).toEqual(taken);
  expect(items.join('')).toBe('abcdefgh');
});
