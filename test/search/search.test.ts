import { describe, expect, test } from 'vitest';
import { Random } from '../../src/random/random.js';
import { Archive } from '../../src/search/archive.js';
import { BestLines } from '../../src/search/best-lines.js';
import { explore } from '../../src/search/explore.js';
import { movesOf } from '../../src/search/explorer.js';

const POLICY = { temperature: 2, greed: 0.5 };
const NO_MOVES = { before: undefined, moves: [] };

/** A walk along a line, won at 40. The score falls between 10 and 16, so that climbing alone gets stuck. */
function walk(budget: number) {
  const dice = new Random('walk');
  let [place, spent] = [0, 0];
  let moves = [];
  const explorer = {
    get spent() {
      return spent;
    },
    save: () => ({ place }),
    load(state) {
      ({ place } = state);
      moves = [];
    },
    advance() {
      moves.push(dice.pick([-1, 1]));
      [place, spent] = [place + moves.at(-1), spent + 1];
    },
    appraise: () => (place < 0 ? undefined : { score: place > 10 && place < 16 ? 5 : place, key: place, niche: place }),
    takeMoves: () => moves.splice(0),
    isOver: () => place === 40 || spent >= budget,
  };
  return { explorer, starts: [{ state: { place: 0 }, trail: NO_MOVES }], common: { dice, spare: [] } };
}

const search = ({ explorer, starts, common }) => explore(explorer, starts, { ...common, ...POLICY, capacity: 1000 });

describe('explore', () => {
  test('crosses a dip in the score, and returns the moves that win', () => {
    expect(movesOf(search(walk(100_000))).reduce((sum, move) => sum + move)).toBe(40);
  });

  test('ends with its budget', () => {
    const problem = walk(25);
    search(problem);
    expect(problem.explorer.spent).toBe(25);
  });
});

test('an archive keeps the best state of each key', () => {
  const archive = new Archive(POLICY);
  const kept = [3, 2, 5].map((score) => archive.offer({ score, key: 1, niche: 1 }, () => score));
  expect([kept, archive.items()]).toEqual([[true, false, true], [5]]);
});

test('a state from which all ways lead downhill gives way to a worse one of its kind', () => {
  const archive = new Archive(POLICY);
  const offer = (score) => archive.offer({ score, key: 1, niche: 1 }, () => score);
  offer(1000);
  const entry = archive.pick(new Random('pick'));
  archive.reconsider(entry, 995);
  expect(offer(900)).toBe(false);
  offer(2000);
  for (let tries = 0; tries < 5; tries++) archive.reconsider(entry, undefined);
  expect(offer(1900)).toBe(true);
});

test('an archive survives two niches that share a key', () => {
  const archive = new Archive(POLICY);
  for (const niche of [1, 2]) archive.offer({ score: niche, key: 1, niche }, () => niche);
  const dice = new Random('pick');
  expect(Array.from({ length: 20 }, () => archive.pick(dice).item)).toEqual(Array(20).fill(2));
});

test('the best line of a stage replaces the others, and every stage gets its turn', () => {
  const lines = new BestLines();
  for (const [stage, merit] of [
    [1, 100],
    [1, 300],
    [2, 0],
  ])
    lines.offer(stage, merit, { before: undefined, moves: [merit] });
  const dice = new Random('lines');
  expect(new Set(Array.from({ length: 30 }, () => lines.pick(dice).moves[0]))).toEqual(new Set([300, 0]));
});
