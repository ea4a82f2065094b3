// Puts a missing hero, exit and crystals where the shortest solution comes out as the generator asks.
import { clamp } from '../../../grid/geometry.js';
import type { Random } from '../../../grid/random.js';
import { Rejection } from '../../../grid/rejection.js';
import type { Brief } from '../../game.js';
import type { Level } from '../level.js';
import type { Tile } from '../tile.js';
import { cellsHolding, edited, stacksOf, withTile } from './cells.js';
import { type Chart, chartOf, movesToExits, type Variant } from './chart.js';
import { contrastsOf, isFelt } from './needs.js';
import { canMove, coloursOf, isCrystal, isDeadly, isExit, isHero, isSolid } from './roles.js';

/** What is to be supplied. */
export interface Lack {
  readonly hero?: Tile;
  readonly exit?: Tile;
  readonly crystals: readonly Tile[];
}

export interface Fit {
  readonly level: Level;
  /** Of its shortest solution, by the chart. */
  readonly moves: number;
  /** 0 if the length is as asked for, and all demands are met. */
  readonly miss: number;
}

interface Aim {
  readonly low: number;
  readonly high: number;
  readonly best: number;
}

/** The moves to aim for where `@require` does not say. */
const USUAL = { low: 8, spread: 8 };
const STARTS = 8;
const CRYSTAL_LAYOUTS = 24;
/** In steps of the engine: for one chart, and for all after which no further start is tried. */
const BUDGET = { chart: 40_000, all: 60_000 };
/** An unmet demand is as bad as this many moves too few. */
const MISSED_DEMAND = 2;

/** The best fit for each start that is tried. There is at least one. */
export function* fitsOf(board: Level, lack: Lack, brief: Brief, random: Random): Generator<Fit> {
  const aim = aimOf(brief, random);
  const free = freeCells(board, Number(!!lack.hero) + Number(!!lack.exit) + lack.crystals.length);
  const starts = [...free];
  let spent = 0;
  const chart = ({ level, barred }: Variant): Chart => {
    const made = chartOf({ level: withExitsShut(level), barred }, aim.high, BUDGET.chart);
    spent += made.spent;
    return made;
  };
  for (let tried = 0; tried < STARTS && spent < BUDGET.all && starts.length > 0; tried++) {
    const start = lack.hero ? starts.splice(random.below(starts.length), 1) : [];
    const level = lack.hero ? withTile(board, lack.hero, start) : board;
    const room = free.filter((cell) => !start.includes(cell));
    const fitting = { aim, room, chart, brief, random };
    const fit = fitGoals(level, lack, fitting);
    // Crystals stop blocks and flames, which only a chart with the crystals on it can show.
    const isRough = lack.crystals.some(isSolid) && cellsHolding(level, canMove).length > 1;
    if (!isRough || fit.miss > 0) yield { ...fit, miss: fit.miss + (isRough ? MISSED_DEMAND : 0) };
    else yield fitGoals(fit.studded, { ...lack, crystals: [] }, fitting);
    if (!lack.hero && lack.crystals.length === 0) return;
  }
}

interface Fitting {
  readonly aim: Aim;
  /** The cells in which something may be put. */
  readonly room: readonly number[];
  chart(variant: Variant): Chart;
  readonly brief: Brief;
  readonly random: Random;
}

/** `studded` has the crystals, but not yet the exit. */
function fitGoals(level: Level, lack: Lack, fitting: Fitting): Fit & { studded: Level } {
  const { aim, chart, brief, random } = fitting;
  const taken = cellsHolding(level, isCrystal);
  const room = fitting.room.filter((cell) => !taken.includes(cell));
  const size = level.cells.length;
  const own = chart({ level });
  const contrasts = contrastsOf(level, brief);
  const charts: Chart[] = [];
  const drawnExits = cellsHolding(level, isExit);
  const bare = movesToExits(own, size, []);
  const passed = room.filter((cell) => bare[cell] < Infinity);
  const spots = passed.length > lack.crystals.length ? passed : room;
  const walls = lack.exit && isSolid(lack.exit) ? bareWalls(level).filter((cell) => bare[cell] < Infinity) : [];
  const doors = walls.length > 0 ? walls : spots;

  let best = { exits: drawnExits, crystals: [] as number[], moves: Infinity, miss: Infinity };
  for (let tried = 0; tried < (lack.crystals.length > 0 ? CRYSTAL_LAYOUTS : 1) && best.miss > 0; tried++) {
    const crystals = shuffled(spots, random).slice(0, lack.crystals.length);
    const fewest = movesToExits(own, size, crystals);
    const choices = lack.exit ? doors.filter((cell) => !crystals.includes(cell)).map((cell) => [cell]) : [drawnExits];
    const options = shuffled(choices, random)
      .map((exits) => ({ exits, crystals, moves: least(fewest, exits) }))
      .sort((a, b) => Math.abs(a.moves - aim.best) - Math.abs(b.moves - aim.best) || 0);
    const without: number[][] = [];
    for (const option of options) {
      const { exits, moves } = option;
      let miss = Math.min(Math.abs(moves - clamp(moves, aim.low, aim.high)), Number.MAX_SAFE_INTEGER);
      // A contrast is charted only once an option is good enough for it to matter.
      const isLengthRight = miss === 0;
      const met = contrasts.findIndex((contrast, index) => {
        if (!isLengthRight) return true;
        charts[index] ??= chart(contrast);
        without[index] ??= movesToExits(charts[index], size, crystals);
        return !isFelt(contrast, moves, Math.min(least(without[index], exits), charts[index].horizon + 1));
      });
      if (met >= 0) miss += (contrasts.length - met) * MISSED_DEMAND;
      if (miss < best.miss) best = { ...option, miss };
      if (miss === 0) break;
    }
  }
  const studded = lack.crystals.length > 0 ? withTile(level, lack.crystals[0], best.crystals) : level;
  const { exit } = lack;
  const whole = exit
    ? edited(studded, (stack, cell) =>
        best.exits.includes(cell) ? [exit, ...stack.filter((it) => !isSolid(it))] : stack,
      )
    : studded;
  return { level: whole, studded, moves: best.moves, miss: best.miss };
}

/** The cells with nothing but a wall that never changes. An exit in its place leaves every slide as it was. */
function bareWalls(level: Level): number[] {
  const isPlain = (tile: Tile): boolean => tile.sort === 'wall' && isSolid(tile) && coloursOf([tile]).length === 0;
  return cellsHolding(level, isPlain).filter((cell) => level.cells[cell].length === 1);
}

function aimOf({ conditions }: Brief, random: Random): Aim {
  const ranges = conditions.flatMap((it) => (it.kind === 'measure' && it.measure === 'moves' ? it : []));
  const floor = Math.ceil(Math.max(...ranges.map(({ low }) => low)));
  const ceiling = Math.floor(Math.min(...ranges.map(({ high }) => high)));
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

/** A win would end the chart before the crystals that are yet to be placed have had their say. */
function withExitsShut(level: Level): Level {
  if (!level.tiles.some(isExit)) return level;
  return edited(level, (stack) => stack.map((tile) => (isExit(tile) ? { ...tile, collect: 'no' } : tile)));
}

function least(fewest: readonly number[], cells: readonly number[]): number {
  return Math.min(...cells.map((cell) => fewest[cell]));
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}
