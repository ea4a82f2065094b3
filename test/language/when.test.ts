import { expect, test } from 'vitest';
import { drawingOf, faults, seeds } from './helpers.js';

const linesOf = (text: string, seed = '1', level = 1, files = {}) =>
  drawingOf(`${text}\nstart { }`, seed, level, { files }).settings.map(({ name, value }) => `${name}=${value}`);

test('a line with when follows the roll of a parameter', () => {
  const text = `@param fly FIREFLYl, BUTTERFLYl
    @cave {
      InitialFill=$fly
      Name=Fire
      when $fly == BUTTERFLYl  name=Butter // and bread
    }`;
  expect(new Set(seeds(12).map((seed) => linesOf(text, seed).join()))).toEqual(
    new Set(['InitialFill=FIREFLYl,Name=Fire', 'InitialFill=BUTTERFLYl,name=Butter // and bread']),
  );
  expect(faults(`${text}\nstart { }`)).toEqual([]);
});

test('level 1 decides for all levels', () => {
  const text = '@param n [1, 2]\n@cave { when $n == 1 and $n < 5 CaveTime=[9, 8] }';
  expect(linesOf(text, '1', 2)).toEqual(['CaveTime=8']);
});

test('an imported line stands where a line with when does not count', () => {
  const files = { scheme: '@cave { Colors=Red Green Blue }' };
  const text = (n: number) => `@import "scheme"\n@param n ${n}\n@cave { when $n Colors=Red Red Red }`;
  expect([0, 1].map((n) => linesOf(text(n), '1', 1, files))).toEqual([
    ['Colors=Red Green Blue'],
    ['Colors=Red Red Red'],
  ]);
});

test.each([
  ['@cave { when $m Name=A }', 'unknown parameter or variable $m'],
  ['@cave { when 1 CaveTim=3 }', 'unknown setting CaveTim'],
  ['@cave { when Name=A }', 'cannot read "when Name=A"'],
  ['@cave {\nwhen 1 Name=A\nName=B\n}', 'Name is given twice, and the last one counts'],
])('%s', (text, expected) => expect(faults(`${text}\nstart { }`)).toEqual([expect.stringContaining(expected)]));
