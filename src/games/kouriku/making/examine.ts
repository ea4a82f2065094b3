// What can be told of any level.
import type { CaveFacts, Label } from '../../game.js';
import type { Level } from '../level.js';
import { verifySolution } from '../replay.js';
import { solveLevel } from '../solver.js';
import { stacksOf } from './cells.js';
import { measuresOf } from './measures.js';
import { BUDGET } from './prove.js';
import { isCrystal } from './roles.js';

export function describe({ name, author, remark }: Level): CaveFacts {
  return { name, author, remark, levels: 1 };
}

export function relabel(level: Level, { name, remark }: Label): Level {
  return { ...level, name, remark };
}

export function terms(level: Level): Record<string, string> {
  return { crystals: String(stacksOf(level).flat().filter(isCrystal).length) };
}

export function measure(level: Level): Record<string, number> {
  const { solution } = level;
  if (solution === undefined || !verifySolution(level, solution).won) return {};
  return measuresOf(level, solution, solveLevel(level, { budget: BUDGET }).positions);
}
