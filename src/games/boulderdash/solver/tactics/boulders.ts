// Getting a boulder out of the way, or into it.
import { opposite } from '../../engine/directions.js';
import type { Run, Tactic } from '../run.js';
import { Kind } from '../terrain.js';
import { blockedGoal, hasBlockedGoal } from './goals.js';
import { fumbleAbout } from './wander.js';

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

function push(run: Run, boulder: number): boolean {
  const { random, field } = run;
  let way = run.anySide();
  if (!field.isFree(run.state, run.next(boulder, opposite(way)))) way = opposite(way);
  const behind = run.next(boulder, opposite(way));
  const beyond = run.next(boulder, way);
  if (!run.mayPush || !field.isFree(run.state, behind) || !run.isWalkable(beyond)) return false;
  if (run.isDirt(beyond)) run.goTo(beyond, random.chance(0.3));
  if (!run.goTo(behind)) return true;
  if (random.chance(0.15)) run.snap(way);
  else run.go(way, random.chance(0.5) ? 1 : random.between(2, 8));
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
  weight: (run) => (run.finds(Kind.Boulder).free > 0 ? 14 : 0),
  play(run) {
    const boulders = run.finds(Kind.Boulder);
    shift(run, run.pickNear(boulders, boulders.free, 4));
  },
};
