// Dropping a boulder on a fly: for the diamonds of a butterfly, to be rid of it, or to blast a wall.
import { cellDistance } from '../../../../grid/grid.js';
import { isOpen } from '../../engine/cells.js';
import { opposite } from '../../engine/directions.js';
import { type Direction, Input } from '../../input.js';
import { isFly, Kind } from '../../kinds.js';
import type { Run, Tactic } from '../run.js';
import { flyCount, hasFlyAbout, openDen, pickFly } from './dens.js';
import { blockedGoal, hasBlockedGoal, isShortOfDiamonds } from './goals.js';

/** A boulder with a shaft of ground below it. */
interface Trap {
  /** The cell that holds the boulder up. */
  readonly prop: number;
  /** The lowest cell that must be dug. */
  readonly foot: number;
  readonly depth: number;
  /** The wall that the blast must take, if any. */
  readonly wall?: number;
}

const DEEPEST = 12;
const SHORT_WATCH = 40;
const LONG_WATCH = 220;
const TRIALS = 6;
const WALLS_TRIED = 12;
const GOALS_TRIED = 3;
const BLAST_FRAMES = 6;

function distance(run: Run, a: number, b: number): number {
  return cellDistance(run.state.rules.topology.width, a, b);
}

/** The trap that would drop something on this cell, if there is anything above it to drop. */
function trapOver(run: Run, foot: number, wall?: number): Trap | undefined {
  for (let prop = foot, depth = 0; depth < DEEPEST && run.field.isFree(run.state, prop); depth++) {
    const above = run.next(prop, run.up);
    const kind = run.kindAt(above);
    if (depth > 0 && (kind === Kind.Boulder || kind === Kind.Diamond)) return { prop, foot, depth, wall };
    prop = above;
  }
  return undefined;
}

function trapNear(run: Run, fly: number): Trap | undefined {
  const { random } = run;
  const boulders = run.finds(Kind.Boulder);
  let best: Trap | undefined;
  for (let tries = random.between(2, 16); tries > 0 && boulders.free > 0; tries--) {
    let foot = run.next(boulders.cells[random.below(boulders.free)], run.down);
    if (!run.isWalkable(foot)) continue;
    for (let depth = random.between(2, 6); depth > 0 && run.isWalkable(run.next(foot, run.down)); depth--)
      foot = run.next(foot, run.down);
    const trap = trapOver(run, foot);
    if (trap && (!best || distance(run, trap.foot, fly) < distance(run, best.foot, fly))) best = trap;
  }
  return best;
}

/** A trap beside the wall that bars the way, or beside another part of the same wall. */
function trapAtWall(run: Run, obstacle: number): Trap | undefined {
  const wall = run.spread.restart();
  const traps: Trap[] = [];
  const reach = run.random.between(1, 24);
  wall.add(obstacle);
  for (let i = 0; i < wall.count && (i < reach || traps.length === 0); i++) {
    for (let direction = 0; direction < 8; direction++) {
      const cell = run.next(wall.cells[i], direction);
      if (run.kindAt(cell) === Kind.Wall) wall.add(cell);
      const trap = trapOver(run, cell, wall.cells[i]);
      if (trap) traps.push(trap);
    }
  }
  return traps.length > 0 ? run.random.pick(traps) : undefined;
}

/** A wall that the player can get to, near a goal. It may be the better way in even if a route goes round it. */
function wallNear(run: Run, goal: number): number {
  const walls = run.finds(Kind.Wall);
  let nearest = walls.cells[0];
  for (let tries = 0; tries < WALLS_TRIED; tries++) {
    const wall = walls.cells[run.random.below(walls.free)];
    if (distance(run, wall, goal) < distance(run, nearest, goal)) nearest = wall;
  }
  return nearest;
}

/** Digs the shaft from below and stands under the boulder. Returns the inputs that spring the trap. */
function standUnder(run: Run, trap: Trap, side: Direction): Input[] | undefined {
  if (!run.sneakTo(trap.foot) || !run.go(run.up, trap.depth)) return undefined;
  return [side as number, side as number];
}

/** Digs the shaft up to the prop and stands beside that, out of the fly's way. */
function standBeside(run: Run, trap: Trap, side: Direction): Input[] | undefined {
  let lowestDirt = -1;
  let height = 0;
  for (let cell = trap.foot; cell !== trap.prop; cell = run.next(cell, run.up)) {
    if (lowestDirt >= 0) height++;
    else if (!isOpen(run.state.cells[cell])) lowestDirt = cell;
  }
  if (lowestDirt >= 0 && !(run.sneakTo(lowestDirt) && run.go(run.up, height) && run.go(side, 1))) return undefined;
  if (!run.sneakTo(run.next(trap.prop, side))) return undefined;
  return [opposite(side) | Input.Fire, side as number];
}

/** How many cells below the prop a fly is, where a blast would do what the trap is for; 0 if there is none. */
function depthOfFly(run: Run, trap: Trap): number {
  for (
    let cell = run.next(trap.prop, run.down), depth = 1;
    depth <= DEEPEST;
    cell = run.next(cell, run.down), depth++
  ) {
    const kind = run.kindAt(cell);
    if (isFly(kind)) return trap.wall === undefined || wallsAround(run, cell) > 0 ? depth : 0;
    if (!isOpen(run.state.cells[cell])) break;
  }
  return 0;
}

function spring(run: Run, trap: Trap, inputs: readonly Input[], depth: number): boolean {
  const { pilot } = run;
  const { kills } = run.state;
  const walls = wallsByShaft(run, trap);
  for (let frame = 0; frame < depth + 2; frame++) if (!pilot.press(inputs[frame] ?? Input.Idle)) return false;
  return run.state.kills > kills && (trap.wall === undefined || wallsByShaft(run, trap) < walls);
}

function wallsAround(run: Run, cell: number): number {
  let walls = 0;
  for (let direction = 0; direction < 8; direction++) if (run.kindAt(run.next(cell, direction)) === Kind.Wall) walls++;
  return walls;
}

function wallsByShaft(run: Run, { prop, depth }: Trap): number {
  let walls = 0;
  for (let i = 0, cell = prop; i <= depth + 1; i++, cell = run.next(cell, run.down)) walls += wallsAround(run, cell);
  return walls;
}

/** Waits until a fly is in the shaft, then goes back to when the boulder should have been let go. */
function watch(run: Run, trap: Trap, inputs: readonly Input[], frames: number): void {
  const { pilot, bookmark } = run;
  for (let waited = 1, trials = 0; waited <= frames && trials < TRIALS; waited++) {
    if (!pilot.pressUndoably(Input.Idle)) return;
    const depth = depthOfFly(run, trap);
    if (depth === 0) continue;
    const moves = [...pilot.moves];
    bookmark.copyFrom(run.state);
    if (waited > depth) pilot.undo(depth + 1);
    if (spring(run, trap, inputs, depth)) {
      run.wait(BLAST_FRAMES);
      return;
    }
    run.load(bookmark, moves);
    // The frames before the bookmark can no longer be taken back.
    [frames, waited] = [frames - waited, 0];
    trials++;
  }
}

/** The fly that is now nearest to where one was. */
function nearestFly(run: Run, was: number): number {
  const flies = [Kind.Fly, Kind.Butterfly].flatMap((kind) => [
    ...run.finds(kind).cells.subarray(0, run.finds(kind).free),
  ]);
  return flies.reduce((best, fly) => (distance(run, fly, was) < distance(run, best, was) ? fly : best));
}

function ambush(run: Run, trap: Trap | undefined, fly: number): void {
  if (!trap) return;
  let side = run.anySide();
  if (!run.isWalkable(run.next(trap.prop, side))) side = opposite(side);
  // With the shaft dug first, the fly has a short way to it and the player a head start.
  const digsFirst = run.random.chance(0.5);
  if (digsFirst && !(standUnder(run, { ...trap, depth: trap.depth - 1 }, side) && run.sneakTo(trap.foot))) return;
  if (flyCount(run) === 0 || !openDen(run, digsFirst ? nearestFly(run, fly) : fly)) return;
  const inputs = (run.random.chance(0.5) ? standUnder : standBeside)(run, trap, side);
  if (inputs && hasFlyAbout(run, run.next(trap.prop, run.down)))
    watch(
      run,
      trap,
      inputs,
      run.random.chance(trap.wall === undefined ? 0.3 : 0.6) ? LONG_WATCH : SHORT_WATCH + distance(run, fly, trap.foot),
    );
}

export const crushFly: Tactic = {
  weight(run) {
    if (run.finds(Kind.Butterfly).free > 0 && isShortOfDiamonds(run)) return 30;
    return flyCount(run) > 0 ? 2 : 0;
  },
  play(run) {
    const fly = pickFly(run);
    ambush(run, trapNear(run, fly), fly);
  },
};

export const blastWall: Tactic = {
  weight: (run) => (flyCount(run) > 0 && run.finds(Kind.Wall).free > 0 && hasBlockedGoal(run) ? 40 : 0),
  play(run) {
    for (let tries = 0; tries < GOALS_TRIED; tries++) {
      const goal = blockedGoal(run);
      const inTheWay = run.field.firstWall(run.state, goal);
      const trap = trapAtWall(run, inTheWay >= 0 && run.random.chance(0.7) ? inTheWay : wallNear(run, goal));
      if (!trap) continue;
      const [first, second] = [pickFly(run), pickFly(run)];
      ambush(run, trap, distance(run, first, trap.foot) < distance(run, second, trap.foot) ? first : second);
      return;
    }
  },
};
