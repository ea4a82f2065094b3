// What can be told of any level.
import type { CaveFacts, ElementMap } from '../../game.js';
import type { Label } from '../../maker.js';
import type { Level } from '../level.js';
import { verifySolution } from '../replay.js';
import { solveLevel } from '../solver.js';
import { TileVocabulary } from '../vocabulary.js';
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

export function elementMap(level: Level): ElementMap {
  const vocabulary = new TileVocabulary(level.tiles);
  const cells = Uint16Array.from(stacksOf(level), (stack) => vocabulary.elementOf(stack));
  return { grid: { width: level.width, height: level.height, cells }, vocabulary };
}

export function terms(level: Level): Record<string, string> {
  return { crystals: String(stacksOf(level).flat().filter(isCrystal).length) };
}

export function measure(level: Level): Record<string, number> {
  const { solution } = level;
  if (solution === undefined || !verifySolution(level, solution).won) return {};
  return measuresOf(level, solution, solveLevel(level, { budget: BUDGET }).positions);
}
