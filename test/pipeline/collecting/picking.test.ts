import { expect, test } from 'vitest';
import { Tally } from '../../../src/pipeline/candidates/tally.js';
import type { Outcome } from '../../../src/pipeline/candidates/trial.js';
import { Picker } from '../../../src/pipeline/collecting/picking.js';
import { type Layout, LayoutMemory } from '../../../src/pipeline/variety/likeness.js';
import { Random } from '../../../src/random/random.js';

interface Batch {
  /** Which layout each candidate has. */
  kindAt(place: number): number;
  wins?(place: number): boolean;
  breaks?(place: number): boolean;
  count: number;
  attempts?: number;
  /** How many candidates the workers have under way. */
  ahead?: number;
  memory?: LayoutMemory<unknown>;
}

const layoutOf = (kind: number): Layout => new Map([[String(kind), new Float32Array(200).with(1, 1)]]);

async function pick(batch: Batch) {
  const { kindAt, wins = () => true, breaks, count, attempts = 10_000, ahead = 1, memory = new LayoutMemory() } = batch;
  const tally = new Tally();
  const cost = { solved: 0, drawn: 0 };
  async function* tryAll(places: Iterable<number>) {
    const pending: number[] = [];
    const answer = (place: number) => {
      if (breaks?.(place)) throw new Error(`candidate ${place}`);
      return { kind: wins(place) ? 'proven' : 'rejected', seed: String(place) } as Outcome;
    };
    for (const place of places) {
      cost.solved++;
      if (pending.push(place) === ahead) yield answer(Number(pending.shift()));
    }
    for (const place of pending) yield answer(place);
  }
  const layoutAt = (place: number) => {
    cost.drawn = Math.max(cost.drawn, place + 1);
    return layoutOf(kindAt(place));
  };
  const picker = new Picker({ attempts, tryAll, layoutAt, needed: () => ahead }, memory, tally);
  const kept: number[] = [];
  for await (const { kind, seed } of picker.outcomes()) {
    if (kind === 'rejected') tally.reject({ seed, reason: 'unsolved', advice: '' });
    else tally.keep();
    if (kind === 'proven' && kept.push(Number(seed)) === count) break;
  }
  return { kept, kinds: kept.map(kindAt), ...cost };
}

const among = (kinds: number) => (place: number) => new Random('kind').split(place).below(kinds);
const byChance = (share: number) => (place: number) => new Random('win').split(place).chance(share);

test('new layouts come first, and a repeat is not solved to find that out', async () => {
  const { kinds, solved } = await pick({ kindAt: among(6), count: 6 });
  expect([kinds.toSorted(), solved]).toEqual([[0, 1, 2, 3, 4, 5], 6]);
});

test.each([2, 500])('one layout fills a count of %i, in order and with no solving wasted', async (count) => {
  const { kept, solved, drawn } = await pick({ kindAt: () => 0, count });
  expect([kept, solved]).toEqual([[...Array(count).keys()], count]);
  expect(drawn).toBeLessThanOrEqual(Math.max(count, 61));
});

test('a layout that is never won does not hold up the one that is', async () => {
  const { kept, solved } = await pick({ kindAt: among(2), wins: (place) => among(2)(place) === 0, count: 2 });
  expect(kept).toHaveLength(2);
  expect(solved).toBeLessThan(20);
});

test('new layouts that only trickle in cost a bounded amount of drawing', async () => {
  const { drawn } = await pick({ kindAt: (place) => (place % 25 === 0 ? place : 0), count: 100 });
  expect(drawn).toBeLessThan(600);
});

test('with just enough attempts, every winner is kept', async () => {
  const wins = byChance(0.4);
  const winners = [...Array(50).keys()].filter(wins);
  const { kept } = await pick({ kindAt: among(4), wins, count: winners.length, attempts: 50 });
  expect(kept.toSorted((a, b) => a - b)).toEqual(winners);
});

test('a later batch prefers what the earlier ones lack', async () => {
  const memory = new LayoutMemory();
  const kinds = [];
  for (let batch = 0; batch < 3; batch++) kinds.push(...(await pick({ kindAt: among(6), count: 2, memory })).kinds);
  expect(new Set(kinds).size).toBe(6);
});

test.each([1, 5, 40, 1000])(
  'of %i layouts, neither the workers nor the count change which come first',
  async (kinds) => {
    for (const share of [1, 0.5, 0.1]) {
      const batch = { kindAt: among(kinds), wins: byChance(share), count: 60 };
      const { kept } = await pick(batch);
      expect(new Set(kept).size).toBe(60);
      for (const ahead of [2, 7, 200]) {
        expect((await pick({ ...batch, ahead })).kept).toEqual(kept);
      }
      expect((await pick({ ...batch, count: 9 })).kept).toEqual(kept.slice(0, 9));
    }
  },
);

test('a failure counts only in a candidate that one worker would have tried', async () => {
  const batch = { kindAt: (place: number) => place >> 1, count: 3, ahead: 9 };
  expect((await pick({ ...batch, breaks: (place) => place === 1 })).kept).toEqual([0, 2, 4]);
  await expect(pick({ ...batch, breaks: (place) => place === 2 })).rejects.toThrow('candidate 2');
});
