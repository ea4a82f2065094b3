// The diamonds that a state may yet yield, each with a worth out of 100 that says how near it is to being had.
import { El } from '../element-ids.js';
import { has } from '../engine/cells.js';
import { Growth, MagicWall } from '../engine/state.js';
import { Flag } from '../flags.js';
import { Kind } from '../kinds.js';
import { Barrier } from './field.js';
import { canGather, countMillings, dropsIntoMagicWall } from './mills.js';
import type { Run } from './run.js';
import { type Prospects, Worth } from './worth.js';

/** Diamonds. */
const [LIKELY_PER_BUTTERFLY, MOST_PER_BUTTERFLY] = [6, 9];
/** What each fly on the way to a diamond takes off its worth. Only a cave with few diamonds is worth the tracing. */
const WORTH_PER_GUARD = 6;
const MOST_GUARDS = 5;
const ROUTES_TRACED = 24;

export function countProspects(run: Run, prospects: Prospects): void {
  const { barrier } = run.field;
  const canBlast = hasExplosives(run);
  const diamonds = run.finds(Kind.Diamond);
  const guarded = run.finds(Kind.Fly).count > 0 && diamonds.count <= ROUTES_TRACED;
  const hasSieves = run.finds(Kind.Sieve).count > 0;
  const milling = run.state.magicWall === MagicWall.Active;
  for (let i = 0; i < diamonds.count; i++) {
    const cell = diamonds.cells[i];
    const lost = milling && run.state.cells[cell] === El.DIAMONDf && dropsIntoMagicWall(run, cell);
    const guards = guarded ? Math.min(MOST_GUARDS, fliesOnRoute(run, cell)) : 0;
    const worth = behind(run.barrierAt(cell), Worth.InReach - guards * WORTH_PER_GUARD, canBlast);
    if (!lost) prospects[hasSieves && worth < Worth.OnSlime && drains(run, cell) ? Worth.OnSlime : worth]++;
  }
  if (diamonds.free >= run.owed) return;
  const butterflies = run.finds(Kind.Butterfly);
  for (let i = 0; i < butterflies.count; i++) {
    prospects[behind(barrier[butterflies.cells[i]], Worth.InButterfly, canBlast)] += LIKELY_PER_BUTTERFLY;
    prospects[behind(barrier[butterflies.cells[i]], Worth.InButterfly / 2, canBlast)] +=
      MOST_PER_BUTTERFLY - LIKELY_PER_BUTTERFLY;
  }
  if (run.finds(Kind.Sieve).count > 0) countMillings(run, prospects, canBlast);
  if (amoebaMayYield(run)) countAmoeba(run, prospects);
}

/** Whether a diamond lies in a heap on slime that lets it through to the player. */
function drains(run: Run, diamond: number): boolean {
  let floor = run.next(diamond, run.down);
  while (floor !== diamond && (run.kindAt(floor) === Kind.Diamond || run.kindAt(floor) === Kind.Boulder))
    floor = run.next(floor, run.down);
  return (
    run.state.cells[floor] === El.SLIME &&
    canGather(run, floor) &&
    run.limits.everAllows(run.state, 'seeped', floor, El.DIAMOND)
  );
}

function fliesOnRoute(run: Run, cell: number): number {
  const { from } = run.field;
  let flies = 0;
  for (let at = cell; at !== run.state.player; at = from[at]) if (run.kindAt(at) === Kind.Fly) flies++;
  return flies;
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
  if (barrier >= Barrier.Wall && !canBlast) return Worth.None;
  return Math.ceil((worth * 11) / (12 + barrier));
}

export function amoebaMayYield(run: Run): boolean {
  const { amoeba } = run.state;
  return (
    amoeba.size > 0 &&
    run.limits.everAllows(run.state, 'sealed', run.finds(Kind.Amoeba).cells[0], El.AMOEBA) &&
    amoeba.growth !== Growth.TooBig &&
    run.kinds[amoeba.rules.enclosed] === Kind.Diamond
  );
}

/**
 * Floods the room that the amoeba could grow into before it is too big, into `run.spread`, and returns the width of
 * the narrowest front on the way: 0 if it is shut in. `plug` is a cell to treat as shut, in place of the player's.
 */
function narrowestFront(run: Run, plug: number): number {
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
