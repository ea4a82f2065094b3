// The diamonds that a state may yet yield, each with a worth out of 100 that says how near it is to being had.
import { El } from '../element-ids.js';
import { has, isOpen, look } from '../engine/cells.js';
import { anticlockwise, clockwise } from '../engine/directions.js';
import { sinksAs } from '../engine/machines.js';
import { Growth, MagicWall } from '../engine/state.js';
import { Flag } from '../flags.js';
import { Barrier } from './field.js';
import type { Run } from './run.js';
import { Kind } from './terrain.js';

export const enum Worth {
  Collected = 100,
  InReach = 70,
  /** In an amoeba that has no way out. */
  Sealed = 60,
  /** A boulder that has only to drop into a magic wall. */
  OverSieve = 48,
  InButterfly = 22,
  Remote = 6,
}

const DIAMONDS_PER_BUTTERFLY = 6;
/** What one cell of dirt or one step sideways takes off a boulder's worth. */
const WORTH_PER_DIG = 5;
const FRAMES_PER_DIG = 12;

/** How many diamonds there are at each worth. */
export type Prospects = Int32Array;

export function countProspects(run: Run, prospects: Prospects): void {
  prospects.fill(0);
  const { barrier } = run.field;
  const canBlast = hasExplosives(run);
  const diamonds = run.finds(Kind.Diamond);
  for (let i = 0; i < diamonds.count; i++) prospects[behind(barrier[diamonds.cells[i]], Worth.InReach, canBlast)]++;
  if (diamonds.free >= run.owed) return;
  const butterflies = run.finds(Kind.Butterfly);
  for (let i = 0; i < butterflies.count; i++) {
    prospects[behind(barrier[butterflies.cells[i]], Worth.InButterfly, canBlast)] += DIAMONDS_PER_BUTTERFLY;
  }
  if (run.finds(Kind.Sieve).count > 0) countMillings(run, prospects);
  if (amoebaMayYield(run)) countAmoeba(run, prospects);
}

export function hasExplosives(run: Run): boolean {
  const { state } = run;
  return (
    run.finds(Kind.Fly).count + run.finds(Kind.Butterfly).count > 0 ||
    state.hasHammer ||
    state.cells[state.player] !== El.GUY
  );
}

function behind(barrier: Barrier, worth: number, canBlast: boolean): number {
  if (barrier === Barrier.None) return worth;
  if (barrier >= Barrier.Wall && !canBlast) return 1;
  return Math.ceil((worth * 11) / (12 + barrier));
}

/** Whether a boulder that falls into this cell comes out as a diamond. */
export function isMill(run: Run, cell: number): boolean {
  const { state, kinds } = run;
  const { settings } = state.rules;
  if (state.cells[cell] === El.MAGICWALL)
    return state.magicWall !== MagicWall.Expired && kinds[settings.magicBoulderTo] === Kind.Diamond;
  return kinds[sinksAs(settings, El.BOULDER) ?? El.NONE] === Kind.Diamond;
}

/** Floods upwards from the mills, counting the digging that it would take to bring each boulder down to them. */
function countMillings(run: Run, prospects: Prospects): void {
  const { state, up, down } = run;
  const sieves = run.finds(Kind.Sieve);
  const spread = run.spread.restart();
  const climb = (foot: number, digsBelow: number): void => {
    for (let cell = foot, digs = digsBelow; !spread.has(cell); cell = run.next(cell, up)) {
      if (!run.isWalkable(cell) && run.kindAt(cell) !== Kind.Boulder) return;
      if (has(state.cells[cell], Flag.Dirt)) digs++;
      spread.add(cell, digs);
    }
  };
  for (let i = 0; i < sieves.count; i++) {
    const sieve = sieves.cells[i];
    const outlet = run.next(sieve, down);
    if (!isMill(run, sieve) || !run.isWalkable(outlet)) continue;
    const access = run.field.barrier[outlet] === Barrier.None ? 0 : 3;
    climb(run.next(sieve, up), access + (isOpen(state.cells[outlet]) ? 0 : 1));
  }
  const running = state.magicWall === MagicWall.Active && state.magicWallMs > 0;
  let framesLeft = running ? state.magicWallMs / state.frameMs : Infinity;
  for (let i = 0; i < spread.count && framesLeft > 0; i++) {
    const cell = spread.cells[i];
    const digs = spread.depth[cell];
    if (state.cells[cell] === El.BOULDER || state.cells[cell] === El.BOULDERf) {
      prospects[Math.max(Worth.Remote, Worth.OverSieve - WORTH_PER_DIG * digs)]++;
      framesLeft -= Math.min(digs * 3, FRAMES_PER_DIG);
    }
    for (let side = clockwise(down), turns = 0; turns < 2; side = anticlockwise(down), turns++) {
      const beside = run.next(cell, side);
      climb(beside, digs + (has(look(state, beside, down), Flag.Round) ? 1 : 2));
    }
  }
}

export function amoebaMayYield(run: Run): boolean {
  const { amoeba } = run.state;
  return amoeba.size > 0 && amoeba.growth !== Growth.TooBig && run.kinds[amoeba.rules.enclosed] === Kind.Diamond;
}

/**
 * Floods the room that the amoeba could grow into before it is too big, into `run.spread`, and returns the width of
 * the narrowest front on the way: 0 if it is shut in. `plug` is a cell to treat as shut, in place of the player's.
 */
export function narrowestFront(run: Run, plug: number): number {
  const { state } = run;
  const { limit } = state.amoeba.rules;
  const amoebas = run.finds(Kind.Amoeba);
  const spread = run.spread.restart();
  for (let i = 0; i < amoebas.count; i++) spread.add(amoebas.cells[i]);
  let narrowest = Infinity;
  for (let head = 0; head < spread.count && spread.count < limit; ) {
    const frontStart = spread.count;
    for (; head < frontStart; head++) {
      for (let direction = 0; direction < 8; direction += 2) {
        const cell = run.next(spread.cells[head], direction);
        if (cell !== plug && (cell === state.player || has(state.cells[cell], Flag.AmoebaFood))) spread.add(cell);
      }
    }
    narrowest = Math.min(narrowest, spread.count - frontStart);
  }
  return narrowest;
}

function countAmoeba(run: Run, prospects: Prospects): void {
  const { amoeba, player } = run.state;
  if (amoeba.growth === Growth.Enclosed) {
    prospects[Worth.Sealed] += amoeba.size;
    return;
  }
  const front = narrowestFront(run, player);
  if (front === 0) {
    prospects[Worth.Sealed] += amoeba.size;
    prospects[Worth.Sealed - 15] += run.spread.count - amoeba.size;
  } else prospects[Math.max(Worth.Remote, 36 - 5 * Math.min(front, 9))] += amoeba.rules.limit >> 1;
}
