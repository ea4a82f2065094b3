import { expect, test } from 'vitest';
import type { Outcome } from '../../../src/pipeline/candidates/trial.js';
import type { Recipe } from '../../../src/pipeline/generators/recipe.js';
import { chooseCave } from '../../../src/pipeline/planning/choosing.js';
import { batchOf } from '../../../src/pipeline/planning/plan.js';
import { Signatures, signatureOf } from '../../../src/pipeline/variety/signature.js';

/** Each generator gives caves of these difficulties in turn, and then only rejections. The range is 40~50. */
async function choose(ranks: number[][], difficulties: number[][]) {
  const batch = batchOf({} as Recipe, 1, { difficulty: { low: 40, high: 50 } });
  const next = async (offer: number) => {
    const difficulty = difficulties[offer].shift();
    if (difficulty === undefined) return { kind: 'rejected', seed: '', reason: 'dull', advice: '' } as const;
    return { kind: 'proven', seed: '', measures: { difficulty }, signature: signatureOf(['.']) } as unknown as Outcome;
  };
  const chosen = await chooseCave({ batch, ranks, next, attempts: 100, kept: new Signatures() });
  return [chosen?.offer, chosen?.cave.measures.difficulty, batch.tally.drawn, batch.tally.compromises.length];
}

test.each([
  ['a cave in the range ends the search', [[0, 1]], [[45, 44], [41]], [0, 45, 1, 0]],
  ['a near miss gets one more try', [[0, 1]], [[39, 35, 45], [41]], [0, 39, 2, 1]],
  ['a generator that is far off makes way', [[0, 1]], [[10, 45], [41]], [1, 41, 2, 0]],
  ['but not for one that is less apt', [[0], [1]], [[10, 12, 70, 11, 9, 45], [41]], [0, 70, 5, 1]],
  ['unless it gives no cave at all', [[0], [1]], [[], [41]], [1, 41, 41, 0]],
  ['a cave at hand is taken when no more come', [[0], [1]], [[10], [41]], [0, 10, 41, 1]],
  ['the attempts bound the search', [[0, 1]], [[], []], [undefined, undefined, 100, 0]],
])('%s', async (_, ranks, difficulties, expected) => expect(await choose(ranks, difficulties)).toEqual(expected));
