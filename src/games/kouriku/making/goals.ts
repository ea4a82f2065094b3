// Chooses the cells of the crystals and the exit, for a board that has its hero.
import { clamp } from '../../../grid/geometry.js';
import type { Random } from '../../../random/random.js';
import type { Design } from '../../maker.js';
import type { Level } from '../level.js';
import { coloursOf, type Tile } from '../tile.js';
import { cellsHolding } from './cells.js';
import { type Chart, movesToExits, type Variant } from './chart.js';
import { allContrastsOf, horizonOf, isFelt } from './needs.js';
import { isCrystal, isExit, isSolid } from './roles.js';

/** The moves that the shortest solution may have, and those that it had best have. */
export interface Aim {
  readonly low: number;
  readonly high: number;
  readonly best: number;
}

export interface Fitting {
  readonly aim: Aim;
  /** The cells in which something may be put. */
  readonly room: readonly number[];
  chart(variant: Variant, moves: number): Chart;
  readonly design: Design;
  readonly random: Random;
}

export interface Goals {
  readonly crystals: readonly number[];
  readonly exits: readonly number[];
  /** Of the shortest solution, by the chart. */
  readonly moves: number;
  /** 0 if the length is as asked for, and all demands are met. */
  readonly miss: number;
}

const CRYSTAL_LAYOUTS = 24;
/** An unmet demand is as bad as this many moves too few. */
export const MISSED_DEMAND = 2;
/** Stands for the moves of a level that cannot be won. */
const NEVER = 1_000_000;

/** The first choice that misses nothing, or else the nearest. Without an `exit` to place, those of the board serve. */
export function chooseGoals(level: Level, count: number, exit: Tile | undefined, fitting: Fitting): Goals {
  const { aim, chart, design, random } = fitting;
  const size = level.cells.length;
  const own = chart({ level }, aim.high);
  const { spots, doors } = placesOn(level, movesToExits(own, size, []), count, exit, fitting.room);
  const contrasts = allContrastsOf(level, design);
  // The level without a demand is only searched once some choice of goals is good enough to test against it.
  const charts: Chart[] = [];
  let best: Goals = { crystals: [], exits: [], moves: NEVER, miss: Infinity };

  for (let tried = 0; tried < (count > 0 ? CRYSTAL_LAYOUTS : 1); tried++) {
    const crystals = random.shuffled(spots).slice(0, count);
    const fewest = movesToExits(own, size, crystals);
    const fewestWithout: number[][] = [];
    const firstUnfelt = (exits: readonly number[], moves: number): number =>
      contrasts.findIndex((contrast, index) => {
        charts[index] ??= chart(contrast, horizonOf(contrast, aim.high));
        fewestWithout[index] ??= movesToExits(charts[index], size, crystals);
        const without = Math.min(...exits.map((cell) => fewestWithout[index][cell]));
        return charts[index].horizon < moves || !isFelt(contrast, moves, without);
      });
    const open = doors.filter((exits) => !exits.some((cell) => crystals.includes(cell)));
    const choices = random
      .shuffled(open)
      .map((exits) => ({ exits, moves: least(fewest, exits) }))
      .sort((a, b) => Math.abs(a.moves - aim.best) - Math.abs(b.moves - aim.best));
    for (const { exits, moves } of choices) {
      const offBy = Math.abs(moves - clamp(moves, aim.low, aim.high));
      const unfelt = offBy === 0 ? firstUnfelt(exits, moves) : 0;
      const miss = offBy + (unfelt < 0 ? 0 : contrasts.length - unfelt) * MISSED_DEMAND;
      if (miss < best.miss) best = { crystals, exits, moves, miss };
      if (miss === 0) return best;
    }
  }
  return best;
}

/**
 * The cells that may get a crystal, and each choice of exits. Cells that the hero reaches are used, if there are
 * enough.
 */
function placesOn(
  level: Level,
  fewest: readonly number[],
  count: number,
  exit: Tile | undefined,
  room: readonly number[],
): { spots: number[]; doors: number[][] } {
  const isReached = (cell: number): boolean => fewest[cell] < Infinity;
  const taken = cellsHolding(level, isCrystal);
  const free = room.filter((cell) => !taken.includes(cell));
  const passed = free.filter(isReached);
  const spots = passed.length > count ? passed : free;
  if (!exit) return { spots, doors: [cellsHolding(level, isExit)] };
  const walls = isSolid(exit) ? bareWalls(level).filter(isReached) : [];
  return { spots, doors: (walls.length > 0 ? walls : spots).map((cell) => [cell]) };
}

/** The cells with nothing but a wall that never changes. A shut exit in its place leaves every slide as it was. */
function bareWalls(level: Level): number[] {
  const isPlain = (tile: Tile): boolean => tile.sort === 'wall' && isSolid(tile) && coloursOf([tile]).length === 0;
  return cellsHolding(level, isPlain).filter((cell) => level.cells[cell].length === 1);
}

function least(fewest: readonly number[], cells: readonly number[]): number {
  return Math.min(NEVER, ...cells.map((cell) => fewest[cell]));
}
