import { expect, test } from 'vitest';
import { reasonsOf, Tally } from '../../../src/pipeline/candidates/tally.js';
import type { Outcome } from '../../../src/pipeline/candidates/trial.js';
import { collect, enrol } from '../../../src/pipeline/collecting/collect.js';
import { signatureOf } from '../../../src/pipeline/variety/signature.js';

const proven = (map: number, name = 'Dens'): Outcome => ({
  kind: 'proven',
  seed: `seed${map}`,
  cave: { name, remark: 'how', row: '.' },
  measures: {},
  entry: { name, size: 1 },
  signature: signatureOf([String(map).repeat(20)]),
});

function rejected(reason: string, line = 1): Outcome {
  const place = { line, column: 1 };
  const range = { source: { name: 'a.cave', text: '' }, start: place, end: place };
  return { kind: 'rejected', seed: '', reason, advice: '', range };
}

async function run(outcomes: Outcome[], count: number) {
  const tally = new Tally();
  const kept = [];
  for await (const cave of enrol(collect(outcomes, { count, tally }))) kept.push(cave);
  return { kept, tally };
}

test('keeps caves in order, drops repeats and stops at the count', async () => {
  const { kept, tally } = await run(
    [proven(7), rejected('sealed'), proven(7), proven(8), rejected('late'), proven(9)],
    2,
  );
  expect(kept.map(({ index, seed }) => `${index} ${seed}`)).toEqual(['1 seed7', '2 seed8']);
  expect(tally.drawn).toBe(4);
  expect(reasonsOf([tally]).map(({ reason }) => reason)).toEqual(['sealed', 'near-copy']);
});

test('numbers the caves that share a name', async () => {
  const { kept } = await run([proven(1), proven(2, 'Mill'), proven(3), proven(4, 'Dens 2')], 4);
  expect(kept.map(({ entry }) => entry.name)).toEqual(['Dens', 'Mill', 'Dens 2', 'Dens 3']);
});

test('counts rejections by reason, and by line within a reason', async () => {
  const { tally } = await run(
    [rejected('sealed'), rejected('no-room', 4), rejected('no-room', 9), rejected('no-room', 9)],
    1,
  );
  expect(reasonsOf([tally])).toEqual([
    { reason: 'no-room', count: 3 },
    { reason: 'sealed', count: 1 },
  ]);
  expect(tally.causes()[0]).toMatchObject({ count: 2, range: { start: { line: 9 } } });
});
