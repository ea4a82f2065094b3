// Most monsters take no notice of Chip. So they are played once without him, and his way between them is then
// looked up in that timetable, which is many times cheaper than trying each move in the engine.
import { Heap } from '../../../search/heap.js';
import { type Intention, NOWHERE, STAY } from '../engine/compass.js';
import { step } from '../engine/engine.js';
import { Life, Mark, type State } from '../engine/state.js';
import { CELLS, Input } from '../level.js';
import { Tile } from '../tiles.js';
import { WALK_TICKS } from './board.js';
import { FAR, type Leg } from './field.js';
import { GROUND, Ground } from './ground.js';
import { INTENTIONS, type Pilot } from './pilot.js';

interface Step {
  readonly before?: Step;
  readonly intention: Intention;
  /** Where Chip is after it, and how many ticks after the start. */
  readonly cell: number;
  readonly time: number;
  readonly steps: number;
  readonly isLast: boolean;
}

const HORIZON = 1024;
const GREED = 1.5;
/** For the budget: about how many cells could be looked at in the time of one step. */
const STEP_WORK = 14;

/** The marks of the cells before each tick. */
const timetable = new Uint8Array(HORIZON * CELLS);

/** Ways to make the leg that the timetable allows, the quickest first. The board must show `start`. */
export function* forecastRoutes(
  pilot: Pilot,
  start: State,
  leg: Leg,
  ticksLeft: Int32Array,
  mostSteps: number,
): Generator<Intention[]> {
  const { board } = pilot;
  const world = withoutChip(start);
  let known = 0;
  const isFree = (cell: number, first: number, last: number): boolean => {
    for (; known <= last; known++) {
      timetable.set(world.marks, known * CELLS);
      step(world, Input.None);
      pilot.chargeTick(world);
    }
    for (let time = first; time <= last; time++) if (timetable[time * CELLS + cell] & Mark.Claimed) return false;
    return true;
  };

  const open = new Heap<Step>();
  const seen = new Set<number>();
  open.push({ intention: STAY, cell: board.chip, time: 0, steps: 0, isLast: false }, 0);
  for (let before = open.pop(); before && seen.size < mostSteps && !pilot.isSpent; before = open.pop()) {
    if (before.isLast) {
      yield intentionsOf(before);
      continue;
    }
    board.work += STEP_WORK;
    const { cell: here, time: now } = before;
    if (!isFree(here, now + 1, now + 1)) continue;
    for (const intention of INTENTIONS) {
      const stays = intention === STAY;
      if (stays && GROUND[board.terrain[here]] & Ground.Force && !board.has(Tile.ForceBoots)) continue;
      const cell = stays ? here : board.travel(here, intention);
      const time = now + (stays ? WALK_TICKS : board.ticks);
      const isLast = !stays && cell === leg.cell && (leg.heading ?? board.heading) === board.heading;
      if (cell === NOWHERE || time + 1 >= HORIZON || (!isLast && ticksLeft[cell] === FAR)) continue;
      if (!isLast && seen.has(time * CELLS + cell)) continue;
      if (!board.blocks[cell] && !isFree(cell, Math.max(now, time - WALK_TICKS), time)) continue;
      seen.add(time * CELLS + cell);
      const steps = before.steps + Number(!stays);
      open.push(
        { before, intention, cell, time, steps, isLast },
        time + steps + (isLast ? 0 : GREED * ticksLeft[cell]),
      );
    }
  }
}

/**
 * The state without Chip, and without the teeth, which would follow him. Each becomes an endless splash, so that the
 * order of the other actors stays.
 */
function withoutChip(start: State): State {
  const world = start.clone();
  for (const actor of world.actors) {
    if (actor.life !== Life.Alive || (actor.kind !== Tile.Chip && actor.kind !== Tile.Teeth)) continue;
    world.marks[actor.cell] &= ~Mark.Claimed;
    actor.life = Life.Splash;
    actor.splashTicks = 2 * HORIZON;
    actor.cell = NOWHERE;
  }
  return world;
}

function intentionsOf(last: Step): Intention[] {
  const intentions: Intention[] = [];
  for (let at = last; at.before; at = at.before) intentions.push(at.intention);
  return intentions.reverse();
}
