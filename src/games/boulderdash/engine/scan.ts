import { ELEMENT_COUNT, PLAIN } from '../elements.js';
import { AMOEBA_BEHAVIOURS } from './amoeba.js';
import { BLADDER_BEHAVIOURS } from './bladders.js';
import * as cellAccess from './cells.js';
import { CREATURE_BEHAVIOURS } from './creatures.js';
import { EXPLOSION_BEHAVIOURS } from './explosions.js';
import { FALLER_BEHAVIOURS } from './fallers.js';
import { FLY_BEHAVIOURS } from './flies.js';
import { HAMMER_BEHAVIOURS } from './hammer.js';
import { MACHINE_BEHAVIOURS } from './machines.js';
import { PICKUP_BEHAVIOURS } from './pickups.js';
import { PLAYER_BEHAVIOURS } from './player.js';
import { SPREADER_BEHAVIOURS } from './spreaders.js';
import type { Behaviour, State } from './state.js';

// As module constants, for speed: see `cells.ts`.
const { deactivate, unmark } = cellAccess;

const BEHAVIOURS = Array.from(
  { length: ELEMENT_COUNT },
  (_, element): Behaviour => (PLAIN[element] === element ? deactivate : unmark),
);

for (const [elements, behaviour] of [
  ...AMOEBA_BEHAVIOURS,
  ...BLADDER_BEHAVIOURS,
  ...CREATURE_BEHAVIOURS,
  ...EXPLOSION_BEHAVIOURS,
  ...FALLER_BEHAVIOURS,
  ...FLY_BEHAVIOURS,
  ...HAMMER_BEHAVIOURS,
  ...MACHINE_BEHAVIOURS,
  ...PICKUP_BEHAVIOURS,
  ...PLAYER_BEHAVIOURS,
  ...SPREADER_BEHAVIOURS,
]) {
  for (const element of elements) BEHAVIOURS[element] = behaviour;
}

/** Whether a visit to this element never does anything. */
export function isInert(element: number): boolean {
  return BEHAVIOURS[element] === deactivate;
}

/** Visits the active cells in reading order. */
export function scan(state: State): void {
  const { active, cells } = state;
  for (let word = 0; word < active.length; word++) {
    let waiting = active[word];
    while (waiting !== 0) {
      const bit = 31 - Math.clz32(waiting & -waiting);
      const at = word * 32 + bit;
      const element = cells[at];
      state.cursor = at;
      const behaviour = BEHAVIOURS[element];
      // A call through the table cannot be inlined, and every other step of a fly or a boulder ends in this one.
      if (behaviour === unmark) unmark(state, at, element);
      else behaviour(state, at, element);
      // Read again: the visit may have woken later cells of this word.
      waiting = active[word] & (-2 << bit);
    }
  }
}
