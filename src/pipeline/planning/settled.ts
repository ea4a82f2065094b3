// The caves of a plan that are known before the run. The others have to make room for them.
import { Rejection } from '../../graph/rejection.js';
import type { Placed } from '../collecting/neighbours.js';
import { prepareGenerator } from '../generators/generator.js';
import { type Batch, isSettled } from './plan.js';

export interface SettledCave extends Placed {
  /** Its place in the set, from 1. */
  readonly index: number;
}

export function settledCaves(batches: readonly Batch[]): SettledCave[] {
  let index = 0;
  return batches.flatMap((batch) => {
    index += batch.count;
    if (!isSettled(batch)) return [];
    const { game, draft } = prepareGenerator(batch.recipe);
    try {
      const { cave } = draft(batch.pinned ?? '');
      return { index, cave, name: game.caves.describe(cave).name };
    } catch (error) {
      // Trying the candidate then tells what is wrong.
      if (error instanceof Rejection) return [];
      throw error;
    }
  });
}
