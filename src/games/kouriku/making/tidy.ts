// Takes away special tiles that make no difference to the fewest moves.
import { cellDistance } from '../../../grid/grid.js';
import type { Level } from '../level.js';
import { verifySolution } from '../replay.js';
import { solveLevel } from '../solver.js';
import { cellsHolding, edited, stacksOf } from './cells.js';
import { chartOf } from './chart.js';
import { canMove, isSpecial } from './roles.js';

/** In steps of the engine. What has not been tried by then stays. */
const BUDGET = 60_000;

export function tidied(level: Level): Level {
  const result = solveLevel(level, { budget: BUDGET });
  if (result.verdict !== 'won') return level;
  const { solution } = result;
  let tidy = level;
  let left = BUDGET;
  for (const cell of looseCells(level)) {
    if (left <= 0 || isLastSwitch(tidy, cell)) continue;
    const without = edited(tidy, (stack, at) => (at === cell ? stack.filter((tile) => !isSpecial(tile)) : stack));
    if (!verifySolution(without, solution).won) continue;
    const { win, horizon, spent } = chartOf({ level: without }, solution.length - 1, left);
    left -= spent;
    if (win === undefined && horizon === solution.length - 1) tidy = without;
  }
  return tidy;
}

/**
 * A fixed tile beside its like is part of a shape that the author drew. What moves comes first, since each one less
 * makes the later searches far smaller, and switches last, when it is known which gates stay.
 */
function looseCells(level: Level): number[] {
  const stacks = stacksOf(level);
  const cells = cellsHolding(level, isSpecial);
  const isInShape = (cell: number): boolean =>
    [cell - level.width, cell - 1, cell + 1, cell + level.width].some(
      (other) => cellDistance(level.width, cell, other) === 1 && stacks[other]?.at(-1) === stacks[cell].at(-1),
    );
  const moves = (cell: number): boolean => stacks[cell].some((tile) => isSpecial(tile) && canMove(tile));
  const switches = (cell: number): boolean => stacks[cell].some((tile) => tile.switches.length > 0);
  const rank = (cell: number): number => Number(switches(cell)) - Number(moves(cell));
  return cells.filter((cell) => moves(cell) || !isInShape(cell)).sort((a, b) => rank(a) - rank(b));
}

/** A gate with no switch would look like a mistake. */
function isLastSwitch(level: Level, cell: number): boolean {
  return level.cells[cell]
    .flatMap((index) => level.tiles[index].switches)
    .filter((colour) => level.tiles.some((tile) => tile.colour === colour))
    .some((colour) => cellsHolding(level, ({ switches }) => switches.includes(colour)).length === 1);
}
