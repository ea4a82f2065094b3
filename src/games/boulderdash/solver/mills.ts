// What magic walls, and slime that works like them, may yet yield.
import { mix } from '../../../search/explorer.js';
import { El } from '../element-ids.js';
import { has, isOpen, look, write } from '../engine/cells.js';
import { anticlockwise, clockwise } from '../engine/directions.js';
import { step } from '../engine/engine.js';
import { sinksAs } from '../engine/machines.js';
import { MagicWall } from '../engine/state.js';
import { Flag } from '../flags.js';
import { Input } from '../input.js';
import { Kind } from '../kinds.js';
import type { Bot } from './bot.js';
import { Barrier } from './field.js';
import { type Prospects, Worth } from './worth.js';

/** So many cells of dirt, or steps sideways, halve a boulder's worth. */
const HALVING_DIGS = 8;
/** Counted as digs: an outlet whose diamonds the player could not get. */
const SHUT_OUTLET = 14;
/** Counted as digs: no room for the diamond below the wall. */
const NO_ROOM = 3;
/** A boulder that needs more digging than this will not fall in when the dirt on the wall is taken away. */
const MOST_DIGS_READY = 4;
const FRAMES_PER_DIG = 6;
const MOST_FRAMES_PER_BOULDER = 80;
const LONGEST_TRIAL = 70;
/** A trial ends after this many frames in which no diamond came or went. */
const QUIET_FRAMES = 5;
const MOST_ROOM = 120;
const MOST_TRIALS_KEPT = 50_000;

/** Whether a boulder that falls into this cell comes out as a diamond. */
function isMill({ state, kinds, limits }: Bot, cell: number): boolean {
  const { settings } = state.rules;
  const isWall = state.cells[cell] === El.MAGICWALL;
  if (!limits.everAllows(state, isWall ? 'milled' : 'seeped', cell, El.BOULDER)) return false;
  if (isWall) return state.magicWall !== MagicWall.Expired && kinds[settings.magicBoulderTo] === Kind.Diamond;
  return kinds[sinksAs(settings, El.BOULDER) ?? El.NONE] === Kind.Diamond;
}

/** Whether a diamond that falls from this cell is turned into a boulder. */
export function dropsIntoMagicWall(bot: Bot, from: number): boolean {
  const { cells } = bot.state;
  let floor = bot.next(from, bot.down);
  while (floor !== from && (isOpen(cells[floor]) || cells[floor] === El.DIAMONDf)) floor = bot.next(floor, bot.down);
  return cells[floor] === El.MAGICWALL;
}

export function millsOf(bot: Bot): number[] {
  const sieves = bot.finds(Kind.Sieve);
  const mills: number[] = [];
  for (let i = 0; i < sieves.count; i++) if (isMill(bot, sieves.cells[i])) mills.push(sieves.cells[i]);
  return mills;
}

/** Whether what comes out below a sieve can be had: it falls to where the player can go, or on a dummy that collects it. */
export function canGather(bot: Bot, sieve: number): boolean {
  const { cells, rules } = bot.state;
  let cell = bot.next(sieve, bot.down);
  if (!bot.isWalkable(cell)) return false;
  for (; cell !== sieve && !bot.isFree(cell); cell = bot.next(cell, bot.down)) {
    if (cells[cell] === El.DUMMY) return rules.settings.dummyCollects;
    if (!bot.isClear(cell) && bot.kindAt(cell) !== Kind.Diamond && cells[cell] !== El.SLIME) return false;
  }
  return true;
}

/** How many diamonds dormant magic walls would make of the boulders that lie ready above them. */
export function yieldOfLoad(bot: Bot, mills: readonly number[]): number {
  floodCatchment(bot, mills);
  return yieldOfLifting(bot, mills, roomBelow(bot, mills));
}

export function countMillings(bot: Bot, prospects: Prospects, canBlast: boolean): void {
  const { state, spread } = bot;
  const mayOpen = (mill: number): boolean =>
    canBlast || bot.field.barrier[bot.next(mill, bot.down)] < Barrier.Wall || canGather(bot, mill);
  const mills = millsOf(bot).filter(mayOpen);
  if (mills.length === 0) return;
  floodCatchment(bot, mills);
  const pit = roomBelow(bot, mills);
  let ready = state.magicWall === MagicWall.Dormant ? yieldOfLifting(bot, mills, pit) : 0;
  prospects[Worth.OnLid] += ready;
  let room = pit.size - ready;
  const running = state.magicWall === MagicWall.Active && state.magicWallMs > 0;
  let framesLeft = running ? state.magicWallMs / state.frameMs : Infinity;
  for (let i = 0; i < spread.count && framesLeft > 0; i++) {
    const cell = spread.cells[i];
    const digs = spread.depth[cell];
    if ((state.cells[cell] !== El.BOULDER && state.cells[cell] !== El.BOULDERf) || ready-- > 0) continue;
    const crowding = room-- > 0 ? 0 : NO_ROOM;
    const most = running && digs <= 1 ? Worth.OnLid : Worth.OverMill;
    prospects[Math.ceil((most * HALVING_DIGS) / (HALVING_DIGS + digs + crowding))]++;
    framesLeft -= digs <= 1 ? FRAMES_PER_DIG / 2 : Math.min((digs + 2) * FRAMES_PER_DIG, MOST_FRAMES_PER_BOULDER);
  }
}

/** The open cells that diamonds from the mills could fall or roll into. */
function roomBelow(bot: Bot, mills: readonly number[]): Set<number> {
  const room = new Set<number>();
  const add = (cell: number): void => {
    if (bot.isClear(cell) || bot.state.cells[cell] === El.DIAMONDf) room.add(cell);
  };
  for (const mill of mills) if (!dropsIntoMagicWall(bot, mill)) add(bot.next(mill, bot.down));
  for (const cell of room) {
    if (room.size > MOST_ROOM) break;
    const below = bot.next(cell, bot.down);
    add(below);
    for (const side of [clockwise(bot.down), anticlockwise(bot.down)])
      if (bot.isClear(bot.next(cell, side))) add(bot.next(below, side));
  }
  return room;
}

/** Floods upwards from the mills into `bot.spread`, with the digging that it takes to bring each cell's load down. */
function floodCatchment(bot: Bot, mills: readonly number[]): void {
  const { state, up, down } = bot;
  const spread = bot.spread.restart();
  const climb = (foot: number, digsBelow: number): void => {
    for (let cell = foot, digs = digsBelow; !spread.has(cell); cell = bot.next(cell, up)) {
      if (!bot.isWalkable(cell) && bot.kindAt(cell) !== Kind.Boulder) return;
      if (has(state.cells[cell], Flag.Dirt)) digs++;
      spread.add(cell, digs);
    }
  };
  const isOpenBelow = (mill: number): boolean => canGather(bot, mill) && !dropsIntoMagicWall(bot, mill);
  const start = (mill: number, access: number): void => {
    const outlet = bot.next(mill, down);
    if (bot.isWalkable(outlet)) climb(bot.next(mill, up), access + (isOpen(state.cells[outlet]) ? 0 : 1));
  };
  for (const mill of mills) if (isOpenBelow(mill)) start(mill, 0);
  for (const mill of mills) start(mill, SHUT_OUTLET);
  for (let i = 0; i < spread.count; i++) {
    const cell = spread.cells[i];
    // A boulder that is pushed onto the wall only lies there.
    if (state.cells[bot.next(cell, down)] === El.MAGICWALL) continue;
    for (let side = clockwise(down), turns = 0; turns < 2; side = anticlockwise(down), turns++) {
      const beside = bot.next(cell, side);
      const floor = look(state, beside, down);
      if (!isOpen(floor)) climb(beside, spread.depth[cell] + (has(floor, Flag.Round) ? 1 : 2));
    }
  }
}

/**
 * The diamonds that would come if the dirt on the walls were taken away now. Only playing it out tells how a heap
 * slides and when the outlets jam, so the result is kept for each look of the walls' surroundings.
 */
function yieldOfLifting(bot: Bot, mills: readonly number[], room: ReadonlySet<number>): number {
  const { spread, millTrials } = bot;
  let key = 0;
  let load = 0;
  for (let i = 0; i < spread.count; i++) {
    const cell = spread.cells[i];
    if (spread.depth[cell] > MOST_DIGS_READY || bot.kindAt(cell) !== Kind.Boulder) continue;
    key = mix(mix(key, cell), spread.depth[cell]);
    load++;
  }
  if (load === 0) return 0;
  for (const cell of room) key = mix(key, cell);
  const diamonds = millTrials.get(key) ?? tryLifting(bot, mills);
  if (millTrials.size < MOST_TRIALS_KEPT) millTrials.set(key, diamonds);
  return diamonds;
}

function tryLifting(bot: Bot, mills: readonly number[]): number {
  const trial = bot.bookmark.copyFrom(bot.state);
  write(trial, trial.player, El.SPACE);
  for (const mill of mills) {
    const lid = bot.next(mill, bot.up);
    if (bot.isDirt(lid)) write(trial, lid, El.SPACE);
  }
  const countDiamonds = (): number => {
    let count = 0;
    for (let cell = 0; cell < trial.cells.length; cell++) if (bot.kinds[trial.cells[cell]] === Kind.Diamond) count++;
    return count;
  };
  const before = countDiamonds();
  let count = before;
  for (
    let frames = 0, last = -1;
    count !== last && frames < LONGEST_TRIAL && bot.charge(QUIET_FRAMES);
    frames += QUIET_FRAMES
  ) {
    for (let i = 0; i < QUIET_FRAMES; i++) step(trial, Input.Idle);
    [last, count] = [count, countDiamonds()];
  }
  return Math.max(0, count - before);
}
