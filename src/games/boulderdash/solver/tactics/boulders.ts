// Getting a boulder out of the way, or into it.
import { isOpen, look } from '../../engine/cells.js';
import { opposite } from '../../engine/directions.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Run, Tactic } from '../run.js';
import { blockedGoal, hasBlockedGoal, isShortOfDiamonds } from './goals.js';
import { fumbleAbout } from './wander.js';

const LONGEST_DROP = 8;
const LONGEST_PUSH = 12;
/** Other boulders may be needed where they are. */
const CARE = 0.8;

/** Empties a cell, by snapping or by walking through it. */
function dig(run: Run, cell: number): boolean {
  return run.isWalkable(cell) && run.goTo(cell, run.random.chance(0.5));
}

/** Steps out from under whatever is above, and lets it fall. */
export function standClear(run: Run): void {
  const side = run.anySide();
  if (run.kindAt(run.next(run.state.player, run.up)) === Kind.Boulder && !run.go(side, 1)) run.go(opposite(side), 1);
  run.wait(run.random.below(4));
}

/** Pushes a boulder one cell, clearing the dirt before it first. Returns where it comes to rest, or -1. */
export function nudge(run: Run, boulder: number, way: Direction): number {
  const beyond = run.next(boulder, way);
  if (run.isDirt(beyond) && !run.goTo(beyond, run.random.chance(0.3), CARE)) return -1;
  if (!run.goTo(run.next(boulder, opposite(way)), false, CARE) || run.kindAt(boulder) !== Kind.Boulder) return -1;
  if (!(run.random.chance(0.08) ? run.snap(way) : run.go(way, 1))) return -1;
  let rest = beyond;
  for (let drop = 0; drop < LONGEST_DROP && isOpen(look(run.state, rest, run.down)); drop++) {
    if (!run.wait(1)) return -1;
    rest = run.next(rest, run.down);
  }
  if (run.kindAt(rest) !== Kind.Boulder && !run.wait(1)) return -1;
  return run.kindAt(rest) === Kind.Boulder ? rest : -1;
}

/** Pushes a boulder some way along, following it down where it drops. */
function push(run: Run, boulder: number): boolean {
  const { random, field } = run;
  let way = run.anySide();
  if (!field.isFree(run.state, run.next(boulder, opposite(way)))) way = opposite(way);
  if (
    !run.mayPush ||
    !field.isFree(run.state, run.next(boulder, opposite(way))) ||
    !run.isWalkable(run.next(boulder, way))
  )
    return false;
  // Either a few cells through anything that can be dug, or on until something stops it.
  const digs = random.chance(0.6);
  let at = nudge(run, boulder, way);
  for (let more = digs ? random.below(5) : LONGEST_PUSH; at >= 0 && more > 0; more--) {
    if (!(digs ? run.isWalkable(run.next(at, way)) : isOpen(look(run.state, at, way)))) break;
    at = nudge(run, at, way);
  }
  return true;
}

function undermine(run: Run, boulder: number): boolean {
  const below = run.next(boulder, run.down);
  if (!run.field.isFree(run.state, below)) return false;
  // A deeper hole takes the boulder right out of a passage.
  const deeper = run.next(below, run.down);
  if (run.random.chance(0.4) && run.isWalkable(deeper)) run.goTo(deeper);
  if (dig(run, below)) standClear(run);
  return true;
}

function roll(run: Run, boulder: number): boolean {
  const beside = run.next(boulder, run.anySide());
  const landing = run.next(beside, run.down);
  if (!run.isWalkable(beside) || !run.field.isFree(run.state, landing)) return false;
  if (dig(run, landing) && dig(run, beside)) fumbleAbout(run);
  return true;
}

const WAYS = [push, undermine, roll];

function shift(run: Run, boulder: number): void {
  const first = run.random.below(WAYS.length);
  for (let i = 0; i < WAYS.length; i++) if (WAYS[(first + i) % WAYS.length](run, boulder)) return;
  if (run.goTo(run.field.from[boulder])) fumbleAbout(run);
}

/** Goes for the first obstacle on the way to something that is needed. */
export const breach: Tactic = {
  weight: (run) => (hasBlockedGoal(run) ? 40 : 0),
  play(run) {
    const obstacle = run.field.firstObstacle(blockedGoal(run));
    if (obstacle === run.state.player) return;
    if (run.kindAt(obstacle) === Kind.Boulder && run.random.chance(0.8)) shift(run, obstacle);
    else if ((run.kindAt(obstacle) < Kind.Sieve || run.random.chance(0.2)) && run.goTo(run.field.from[obstacle]))
      fumbleAbout(run);
  },
};

export const shiftBoulder: Tactic = {
  weight(run) {
    if (run.finds(Kind.Boulder).free === 0) return 0;
    return isShortOfDiamonds(run) ? 30 : 14;
  },
  play(run) {
    const boulders = run.finds(Kind.Boulder);
    shift(run, run.pickNear(boulders, boulders.free, boulders.free > 12 ? 4 : 1.5));
  },
};
