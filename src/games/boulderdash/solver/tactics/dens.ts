// Letting flies out.
import { isOpen } from '../../engine/cells.js';
import { opposite } from '../../engine/directions.js';
import type { Run, Tactic } from '../run.js';
import { Kind } from '../terrain.js';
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

/** Digs through to the space in which a fly moves. True if it is open now, or was already. */
export function openDen(run: Run, fly: number): boolean {
  const { state, field, random } = run;
  const den = run.spread.restart();
  const doors: number[] = [];
  den.add(fly);
  for (let i = 0; i < den.count; i++) {
    for (let direction = 0; direction < 8; direction += 2) {
      const cell = run.next(den.cells[i], direction);
      const kind = run.kindAt(cell);
      if (cell === state.player) return true;
      if (isOpen(state.cells[cell]) || kind === Kind.Fly || kind === Kind.Butterfly) den.add(cell);
      else if (field.isFree(state, cell)) doors.push(cell);
    }
  }
  const outside = doors.filter((door) => !den.has(field.from[door]));
  if (outside.length === 0) return false;
  const [first, second] = [random.pick(outside), random.pick(outside)];
  return run.goTo(field.steps[first] < field.steps[second] ? first : second, random.chance(0.6));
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
