import { El } from '../element-ids.js';
import { ELEMENT_COUNT, elementRange, PLAIN } from '../elements.js';
import { atLevel, PRODUCT_SETTINGS, type Settings } from '../settings.js';
import { type Faller, fallersOf } from './faller-table.js';
import { type Schedule, scheduleOf } from './schedule.js';
import type { Start } from './start.js';
import { type Topology, topologyOf } from './topology.js';

/** One of the two amoebas, as a level sets it up. */
export interface AmoebaRules {
  readonly element: El;
  readonly limit: number;
  readonly slowMs: number;
  readonly slowChance: number;
  readonly fastChance: number;
  readonly tooBig: El;
  readonly enclosed: El;
}

/**
 * What stays the same throughout a game, shared by all its states. Whatever every frame reads is copied out of
 * `settings`, which is too large an object for fast access.
 */
export class Rules {
  readonly settings: Settings;
  readonly topology: Topology;
  /** The scan visits the cells from `scanStart` up to, but not including, `scanEnd`. */
  readonly scanStart: number;
  readonly scanEnd: number;
  /** The length of a second, in ms. */
  readonly second: number;
  readonly schedule: Schedule;
  /** By element, in its resting and its falling form. */
  readonly fallers: (Faller | undefined)[] = new Array(ELEMENT_COUNT).fill(undefined);
  readonly amoeba: AmoebaRules;
  readonly amoeba2: AmoebaRules;
  /** Without it, a frame can skip all that concerns the amoebas. */
  readonly mayHaveAmoeba: boolean;
  readonly amoebaStartsAtOnce: boolean;
  readonly diagonalMovement: boolean;
  readonly shortExplosions: boolean;
  readonly activeGuyIsFirst: boolean;
  readonly slimePredictable: boolean;
  readonly slimeChance: number;
  readonly slimeMask: number;
  readonly replicatorDelay: number;

  constructor(readonly start: Start) {
    const { settings, level, grid } = start;
    const unscanned = settings.scanBorder ? 0 : grid.width;
    this.settings = settings;
    this.topology = topologyOf(grid, settings.lineShift);
    this.scanStart = unscanned;
    this.scanEnd = grid.cells.length - unscanned;
    this.second = settings.palTiming ? 1200 : 1000;
    this.schedule = scheduleOf(settings, level, animationLoad(grid.cells));
    for (const faller of fallersOf(settings)) this.fallers[faller.resting] = this.fallers[faller.falling] = faller;
    this.amoeba = {
      element: El.AMOEBA,
      limit: atLevel(settings.amoebaLimit, level),
      slowMs: this.toMs(settings.amoebaTime),
      slowChance: settings.amoebaSlowChance,
      fastChance: settings.amoebaFastChance,
      tooBig: settings.amoebaTooBig,
      enclosed: settings.amoebaEnclosed,
    };
    this.amoeba2 = {
      element: El.AMOEBA2,
      limit: atLevel(settings.amoeba2Limit, level),
      slowMs: this.toMs(settings.amoeba2Time),
      slowChance: settings.amoeba2SlowChance,
      fastChance: settings.amoeba2FastChance,
      tooBig: settings.amoeba2TooBig,
      enclosed: settings.amoeba2Enclosed,
    };
    this.mayHaveAmoeba = grid.cells.some(isAmoeba) || PRODUCT_SETTINGS.some((key) => isAmoeba(settings[key] as El));
    this.amoebaStartsAtOnce = settings.amoebaStartsAtOnce;
    this.diagonalMovement = settings.diagonalMovement;
    this.shortExplosions = settings.shortExplosions;
    this.activeGuyIsFirst = settings.activeGuyIsFirst;
    this.slimePredictable = settings.slimePredictable;
    this.slimeChance = atLevel(settings.slimeChance, level);
    this.slimeMask = atLevel(settings.slimeMask, level);
    this.replicatorDelay = settings.replicatorDelay;
  }

  /** A setting in seconds, for this level if it has a value per level. Wraps at 32 bits, as GDash's clocks do. */
  toMs(seconds: number | readonly number[]): number {
    return Math.imul(typeof seconds === 'number' ? seconds : atLevel(seconds, this.start.level), this.second);
  }
}

function isAmoeba(element: El): boolean {
  return PLAIN[element] === El.AMOEBA || PLAIN[element] === El.AMOEBA2;
}

const ANIMATIONS = [
  { elements: elementRange(El.FIREFLYl, El.FIREFLYd), microseconds: 2600 },
  { elements: elementRange(El.BUTTERFLYl, El.BUTTERFLYd), microseconds: 2600 },
  { elements: [El.AMOEBA], microseconds: 5200 },
];

/** The time per frame that a C64 spent animating the kinds of creature on the start map. */
function animationLoad(cells: Uint16Array): number {
  const shown = ANIMATIONS.filter(({ elements }) => elements.some((element) => cells.includes(element)));
  return shown.reduce((sum, { microseconds }) => sum + microseconds, 0);
}
