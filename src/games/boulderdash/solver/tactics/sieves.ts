// Magic walls and slime: making room below them, and bringing things down on them.
import { opposite } from '../../engine/directions.js';
import { MagicWall } from '../../engine/state.js';
import { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import { loadOnLids } from '../mills.js';
import type { Run, Tactic } from '../run.js';
import { nudge, standClear } from './boulders.js';
import { isShortOfDiamonds } from './goals.js';

const TALLEST_SHAFT = 16;
const SPOTS_TRIED = 20;
const LONGEST_DELIVERY = 12;
/** The share of the quota that a load must promise before the wall is started on purpose. */
const READY = 0.75;
const MOST_FAILURES = 3;

function weight(run: Run): number {
  return run.finds(Kind.Sieve).count > 0 && isShortOfDiamonds(run) ? 10 : 0;
}

function anySieve(run: Run): number {
  const sieves = run.finds(Kind.Sieve);
  return run.pickNear(sieves, sieves.free || sieves.count, 1);
}

function offset(run: Run, cell: number, direction: Direction, steps: number): number {
  return steps === 0 ? cell : offset(run, run.next(cell, direction), direction, steps - 1);
}

/** A random sieve's cells, from one end to the other. */
function anySpan(run: Run, way: Direction): { end: number; length: number } {
  const { width } = run.state;
  let end = anySieve(run);
  let length = 0;
  for (let i = 0; i < width && run.kindAt(run.next(end, opposite(way))) === Kind.Sieve; i++)
    end = run.next(end, opposite(way));
  for (let cell = end; length < width && run.kindAt(cell) === Kind.Sieve; cell = run.next(cell, way)) length++;
  return { end, length };
}

/** Runs the length of a sieve, a number of rows above it. Higher up, a wider sweep brings down more. */
function sweep(run: Run, rows: number): void {
  const way = run.anySide();
  const { end, length } = anySpan(run, way);
  const margin = run.random.below(rows + 1);
  const first = offset(run, offset(run, end, run.up, rows), opposite(way), margin);
  if (run.goTo(first) && run.go(way, length + 2 * margin)) run.wait(run.random.below(16));
}

/** Digs out the dirt in some rows on one side of a sieve, row by row outwards. */
function excavate(run: Run, outwards: Direction, firstRow: number, rows: number, margin: number): void {
  const way = run.anySide();
  const { end, length } = anySpan(run, way);
  const span = length + 2 * margin;
  const corner = offset(run, end, opposite(way), margin);
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) {
    const start = offset(run, corner, outwards, firstRow + row);
    const line = Array.from({ length: span }, (_, column) => offset(run, start, way, column));
    cells.push(...(row % 2 === 0 ? line : line.reverse()).filter((cell) => run.field.isFree(run.state, cell)));
  }
  let failures = 0;
  for (const cell of cells) if (run.isDirt(cell) && !run.goTo(cell) && ++failures > MOST_FAILURES) return;
}

export const clearOutlet: Tactic = {
  weight,
  play: (run) => excavate(run, run.down, 1, run.random.between(1, 6), run.random.below(2)),
};

/** Leaves the lowest row, so that the load gathers on it. */
export const clearAbove: Tactic = {
  weight,
  play: (run) => excavate(run, run.up, run.random.between(2, 4), run.random.between(1, 6), run.random.below(4)),
};

export const sweepAbove: Tactic = {
  weight,
  play: (run) => sweep(run, run.random.chance(0.4) ? 1 : run.random.between(2, 8)),
};

/** Digs up from a cell over a sieve, or from the top of the pile on it, to the first thing that will fall. */
function digUpFrom(run: Run, lowest: number): void {
  let foot = lowest;
  for (let i = 0; i < TALLEST_SHAFT && !run.isDirt(foot) && run.kindAt(foot) <= Kind.Boulder; i++)
    foot = run.next(foot, run.up);
  let height = 0;
  while (height < TALLEST_SHAFT && run.kindAt(offset(run, foot, run.up, height + 1)) === Kind.Ground) height++;
  if (run.sneakTo(foot) && run.go(run.up, height)) standClear(run);
}

/** It may leave the lowest cell, to gather a load on it. */
export const digShaft: Tactic = {
  weight,
  play: (run) => digUpFrom(run, offset(run, anySieve(run), run.up, run.random.between(1, 2))),
};

/** Pushes a boulder along until it is over a sieve, and brings it down. */
export const deliver: Tactic = {
  weight: (run) =>
    run.mayPush && run.down === Direction.Down && run.finds(Kind.Boulder).free > 0 ? 3 * weight(run) : 0,
  play(run) {
    const { width, magicWall } = run.state;
    const sieve = anySieve(run);
    const lowest = offset(run, sieve, run.up, magicWall === MagicWall.Dormant ? 2 : 1);
    const across = (cell: number): number => (sieve % width) - (cell % width);
    const isAbove = (cell: number): boolean => cell >= 0 && Math.floor(cell / width) <= Math.floor(lowest / width);
    const boulders = run.finds(Kind.Boulder);
    const near = Array.from({ length: SPOTS_TRIED }, () => boulders.cells[run.random.below(boulders.free)])
      .filter((cell) => isAbove(cell) && Math.abs(across(cell)) <= LONGEST_DELIVERY && !isOverSieve(run, cell))
      .sort((a, b) => Math.abs(across(a)) - Math.abs(across(b)));
    let at = near.length > 0 ? near[run.random.below(Math.min(near.length, 2))] : -1;
    while (isAbove(at) && across(at) !== 0) at = nudge(run, at, across(at) > 0 ? Direction.Right : Direction.Left);
    if (isAbove(at) && !isOverSieve(run, at)) digUpFrom(run, lowest);
  },
};

/** Whether a boulder is part of the load on a sieve: only other boulders and one cell of dirt lie between. */
function isOverSieve(run: Run, boulder: number): boolean {
  let cell = boulder;
  for (let i = 0; i < TALLEST_SHAFT && run.kindAt(cell) === Kind.Boulder; i++) cell = run.next(cell, run.down);
  const sieve = run.isDirt(cell) ? run.next(cell, run.down) : cell;
  return run.kindAt(sieve) === Kind.Sieve && run.isWalkable(run.next(sieve, run.down));
}

/** Takes the dirt off one sieve after another, once the load on them is nearly enough. */
export const liftLids: Tactic = {
  weight: (run) => (weight(run) > 0 && loadOnLids(run) + run.finds(Kind.Diamond).free >= READY * run.owed ? 50 : 0),
  play(run) {
    const sieves = run.finds(Kind.Sieve);
    const lids = Array.from(sieves.cells.subarray(0, sieves.count), (sieve) => run.next(sieve, run.up)).sort(
      (a, b) => a - b,
    );
    for (const lid of run.random.chance(0.5) ? lids : lids.reverse()) if (run.isDirt(lid)) run.goTo(lid, false, 0);
    standClear(run);
    run.wait(run.random.between(4, 20));
  },
};

/** Digs out some dirt under or beside the boulders that lie above a sieve. */
export const loosenAbove: Tactic = {
  weight,
  play(run) {
    const { random } = run;
    for (let tries = 0; tries < SPOTS_TRIED; tries++) {
      const rows = random.between(2, TALLEST_SHAFT);
      const spot = offset(run, offset(run, anySieve(run), run.up, rows), run.anySide(), random.below(rows + 2));
      const over = run.next(spot, run.up);
      const holdsBoulder =
        run.kindAt(over) === Kind.Boulder ||
        run.kindAt(run.next(random.chance(0.5) ? over : spot, run.anySide())) === Kind.Boulder;
      if (!run.isDirt(spot) || !holdsBoulder || !run.field.isFree(run.state, spot)) continue;
      if (run.goTo(spot, random.chance(0.3))) run.go(run.anySide(), random.between(1, 5));
      return;
    }
  },
};
