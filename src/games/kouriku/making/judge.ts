// The whole board is in sight and nothing hurries the player, so a level can be dull, but not unfair.

import { Rejection } from '../../../graph/rejection.js';
import type { Design } from '../../maker.js';
import type { Level } from '../level.js';
import { mentions } from './measure-table.js';

const FEWEST_MOVES = 4;

/** `level` is proven: it has its shortest solution. A generator that gives a range of moves has the last word. */
export function judge({ solution = '' }: Level, design: Design): void {
  if (solution.length >= FEWEST_MOVES || mentions(design, 'moves')) return;
  throw new Rejection(
    'trivial',
    'the level is over in a few moves; add walls or crystals, or require a range of moves',
  );
}
