// The caves of a plan that are known before the run. The others have to make room for them.
import { Rejection } from '../grid/rejection.js';
import { prepareGenerator } from './generator.js';
import type { Placed } from './neighbours.js';
import { isSettled, type Lot } from './plan.js';

export interface SettledCave extends Placed {
  /** Its place in the set, from 1. */
  readonly index: number;
}

export function settledCaves(lots: readonly Lot[]): SettledCave[] {
  let index = 0;
  return lots.flatMap((lot) => {
    index += lot.count;
    if (!isSettled(lot)) return [];
    const { game, draft } = prepareGenerator(lot.recipe);
    try {
      const { cave } = draft(lot.pinned ?? '');
      return { index, cave, name: game.describe(cave).name };
    } catch (error) {
      // Trying the candidate then tells what is wrong.
      if (error instanceof Rejection) return [];
      throw error;
    }
  });
}
