// Puts a missing hero, exit and crystals where the shortest solution comes out as the generator asks.

import { Rejection } from '../../../graph/rejection.js';
import type { Random } from '../../../random/random.js';
import type { Design } from '../../maker.js';
import type { Level } from '../level.js';
import type { Tile } from '../tile.js';
import { cellsHolding, edited, stacksOf, withTile } from './cells.js';
import { type Chart, chartOf, type Variant } from './chart.js';
import { type Aim, chooseGoals, type Fitting, type Goals, MISSED_DEMAND } from './goals.js';
import { rangeOf } from './measure-table.js';
import { canMove, isCrystal, isDeadly, isExit, isHero, isSolid } from './roles.js';

/** What is to be supplied. */
export interface Lack {
  readonly hero?: Tile;
  readonly exit?: Tile;
  readonly crystals: readonly Tile[];
}

export interface Fit extends Pick<Goals, 'moves' | 'miss'> {
  readonly level: Level;
}

/** The moves to aim for where `@require` does not say. */
const USUAL = { low: 8, spread: 8 };
const STARTS = 8;
/** In steps of the engine: for one chart, and for all after which no further start is tried. */
const BUDGET = { chart: 40_000, all: 60_000 };

/** The best fit for each start that is tried. There is at least one. */
export function* fitsOf(board: Level, lack: Lack, design: Design, random: Random): Generator<Fit> {
  const aim = aimOf(design, random);
  const free = freeCells(board, Number(!!lack.hero) + Number(!!lack.exit) + lack.crystals.length);
  const starts = [...free];
  let spent = 0;
  const chart = ({ level, barred }: Variant, moves: number): Chart => {
    const made = chartOf({ level: withExitsShut(level), barred }, moves, BUDGET.chart);
    spent += made.spent;
    return made;
  };
  for (let tried = 0; tried < STARTS && spent < BUDGET.all && starts.length > 0; tried++) {
    const start = lack.hero ? [random.take(starts)] : [];
    const level = lack.hero ? withTile(board, lack.hero, start) : board;
    const room = free.filter((cell) => !start.includes(cell));
    yield fitGoals(level, lack, { aim, room, chart, design, random });
    if (!lack.hero && lack.crystals.length === 0) return;
  }
}

function fitGoals(level: Level, { crystals, exit }: Lack, fitting: Fitting): Fit {
  let goals = chooseGoals(level, crystals.length, exit, fitting);
  const studded = crystals.length > 0 ? withTile(level, crystals[0], goals.crystals) : level;
  // Crystals stop blocks and flames, which only a chart with the crystals on it can show.
  if (crystals.some(isSolid) && cellsHolding(level, canMove).length > 1) {
    goals = goals.miss === 0 ? chooseGoals(studded, 0, exit, fitting) : { ...goals, miss: goals.miss + MISSED_DEMAND };
  }
  const { exits, moves, miss } = goals;
  if (!exit) return { level: studded, moves, miss };
  const opened = edited(studded, (stack, cell) => (exits.includes(cell) && stack.some(isSolid) ? [] : stack));
  return { level: withTile(opened, exit, exits), moves, miss };
}

function aimOf(design: Design, random: Random): Aim {
  const range = rangeOf(design, 'moves');
  const [floor, ceiling] = [Math.ceil(range.low), Math.floor(range.high)];
  const low = floor > 0 ? floor : Math.min(USUAL.low, Math.ceil(ceiling / 2));
  const high = ceiling < Infinity ? ceiling : low + USUAL.spread;
  return { low, high, best: random.between(low, high) };
}

/** Bare snow, or failing that any ground that is safe to stand on. */
function freeCells(level: Level, wanted: number): number[] {
  const stacks = stacksOf(level);
  const isTaken = (tile: Tile): boolean =>
    [isSolid, isDeadly, canMove, isCrystal, isExit, isHero].some((is) => is(tile));
  const safe = [...stacks.keys()].filter((cell) => !stacks[cell].some(isTaken));
  if (safe.length < wanted) {
    throw new Rejection('no-room', 'there is no room for the hero, the exit and the crystals; leave more snow');
  }
  const bare = safe.filter((cell) => stacks[cell].length === 0);
  return bare.length >= wanted ? bare : safe;
}

/** Keeps the search from ending at a win, which crystals that are yet to be placed would put off. */
function withExitsShut(level: Level): Level {
  if (!level.tiles.some(isExit)) return level;
  return edited(level, (stack) => stack.map((tile) => (isExit(tile) ? { ...tile, collect: 'no' } : tile)));
}
