// Letting flies out.
import { isOpen } from '../../engine/cells.js';
import { opposite } from '../../engine/directions.js';
import { isFly, Kind } from '../../kinds.js';
import type { Run, Tactic } from '../run.js';
import { isShortOfDiamonds } from './goals.js';

export function flyCount(run: Run): number {
  return run.finds(Kind.Fly).free + run.finds(Kind.Butterfly).free;
}

/** A fly that the player can get to: a butterfly if diamonds are short. There must be one. */
export function pickFly(run: Run): number {
  const butterflies = run.finds(Kind.Butterfly);
  const others = run.finds(Kind.Fly);
  const wanted = butterflies.free > 0 && (others.free === 0 || run.random.chance(isShortOfDiamonds(run) ? 0.85 : 0.4));
  const flies = wanted ? butterflies : others;
  return run.pickNear(flies, flies.free, 2);
}

/** Floods the open space round a cell into `run.spread`, and returns the cells that bound it. */
function floodSpace(run: Run, from: number): number[] {
  const space = run.spread.restart();
  const bounds: number[] = [];
  space.add(from);
  for (let i = 0; i < space.count; i++) {
    for (let direction = 0; direction < 8; direction += 2) {
      const cell = run.next(space.cells[i], direction);
      if (isOpen(run.state.cells[cell]) || isFly(run.kindAt(cell))) space.add(cell);
      else bounds.push(cell);
    }
  }
  return bounds;
}

/** Whether a fly moves in the open space that this cell is part of. */
export function hasFlyAbout(run: Run, cell: number): boolean {
  floodSpace(run, cell);
  return run.spread.cells.subarray(0, run.spread.count).some((it) => isFly(run.kindAt(it)));
}

/** Digs through to the space in which a fly moves. True if it is open now, or was already. */
export function openDen(run: Run, fly: number): boolean {
  const { state, field, random, spread: den } = run;
  const doors = floodSpace(run, fly).filter((cell) => field.isFree(state, cell));
  if (doors.includes(state.player)) return true;
  const outside = doors.filter((door) => !den.has(field.from[door]));
  if (outside.length === 0) return false;
  const [first, second] = [random.pick(outside), random.pick(outside)];
  return run.goTo(field.steps[first] < field.steps[second] ? first : second, random.chance(0.85), 0.7);
}

/** Opens a den and gets out of the way, which leaves the den unguarded. */
export const release: Tactic = {
  weight: (run) => (flyCount(run) > 0 ? 8 : 0),
  play(run) {
    if (!openDen(run, pickFly(run))) return;
    const side = run.anyDirection();
    if (!run.go(side, run.random.between(1, 4))) run.go(opposite(side), 2);
    run.wait(run.random.below(12));
  },
};
