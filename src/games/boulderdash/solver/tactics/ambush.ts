// Dropping a boulder on a fly: for the diamonds of a butterfly, to be rid of it, or to blast a wall.
import { cellDistance } from '../../../../grid/grid.js';
import { isOpen } from '../../engine/cells.js';
import { opposite } from '../../engine/directions.js';
import { type Direction, Input } from '../../input.js';
import type { Run, Tactic } from '../run.js';
import { Kind } from '../terrain.js';
import { flyCount, openDen, pickFly } from './dens.js';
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
const LONGEST_WATCH = 90;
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

/** Digs the shaft from below and stands under the boulder. Returns the inputs that spring the trap. */
function standUnder(run: Run, trap: Trap, side: Direction): Input[] | undefined {
  if (!run.goTo(trap.foot) || !run.go(run.up, trap.depth)) return undefined;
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
  if (lowestDirt >= 0 && !(run.goTo(lowestDirt) && run.go(run.up, height) && run.go(side, 1))) return undefined;
  if (!run.goTo(run.next(trap.prop, side))) return undefined;
  return [opposite(side) | Input.Fire, side as number];
}

function isFlyNear(run: Run, trap: Trap): boolean {
  const { cells, active } = run.state;
  for (let word = 0; word < active.length; word++) {
    for (let bits = active[word]; bits !== 0; bits &= bits - 1) {
      const cell = word * 32 + 31 - Math.clz32(bits & -bits);
      const kind = run.kinds[cells[cell]];
      if ((kind === Kind.Fly || kind === Kind.Butterfly) && distance(run, cell, trap.foot) <= trap.depth + 3)
        return true;
    }
  }
  return false;
}

/** Waits, and whenever a fly is near tries what springing the trap would do. */
function watch(run: Run, trap: Trap, spring: readonly Input[]): void {
  const { pilot, bookmark } = run;
  for (let frames = 0; frames < LONGEST_WATCH && pilot.canPlay; frames++) {
    if (isFlyNear(run, trap)) {
      const played = pilot.moves.length;
      bookmark.copyFrom(run.state);
      let alive = true;
      for (let frame = 0; alive && frame < trap.depth + 3; frame++) alive = pilot.press(spring[frame] ?? Input.Idle);
      const hit = trap.wall === undefined ? run.state.kills > bookmark.kills : run.kindAt(trap.wall) !== Kind.Wall;
      if (alive && hit) {
        run.wait(BLAST_FRAMES);
        return;
      }
      pilot.moves.length = played;
      run.load(bookmark, pilot.moves);
    }
    if (!pilot.press(Input.Idle)) return;
  }
}

function ambush(run: Run, trap: Trap | undefined, fly: number): void {
  if (!trap) return;
  let side = run.anySide();
  if (!run.isWalkable(run.next(trap.prop, side))) side = opposite(side);
  if (run.random.chance(0.7) && !openDen(run, fly)) return;
  const spring = (run.random.chance(0.5) ? standUnder : standBeside)(run, trap, side);
  if (spring) watch(run, trap, spring);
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
  weight: (run) => (flyCount(run) > 0 && run.finds(Kind.Wall).free > 0 && hasBlockedGoal(run) ? 20 : 0),
  play(run) {
    const obstacle = run.field.firstObstacle(blockedGoal(run));
    if (run.kindAt(obstacle) >= Kind.Sieve) ambush(run, trapAtWall(run, obstacle), pickFly(run));
  },
};
