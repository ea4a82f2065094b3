// What a frame sounds like. It is read from the states before and after, so that the engine pays nothing for it.
import type { Cue } from '../playing.js';
import { El } from './element-ids.js';
import { isDiamond, PLAIN } from './elements.js';
import { type State, Status } from './engine/state.js';

/** The last seconds are counted out loud. */
export const HURRY_SECONDS = 10;

export function secondsLeft(state: State): number {
  return Math.ceil(state.timeMs / state.rules.second);
}

function belongings({ keys1, keys2, keys3, skeletons, hasSweet, hasHammer }: State): number {
  return keys1 + keys2 + keys3 + skeletons + Number(hasSweet) + Number(hasHammer);
}

export function cuesBetween(before: State, after: State): Cue[] {
  const cues = new Set<Cue>();
  if (after.hatched && !before.hatched) cues.add('start');
  if (after.gateOpen && !before.gateOpen) cues.add('open');
  if (after.diamonds > before.diamonds) cues.add('collect');
  else if (after.pushes > before.pushes) cues.add('push');
  else if (belongings(after) > belongings(before) || after.timeMs > before.timeMs) cues.add('pickup');
  else if (after.player !== before.player) cues.add(PLAIN[before.cells[after.player]] === El.SPACE ? 'step' : 'dig');
  if (secondsLeft(after) < Math.min(secondsLeft(before), HURRY_SECONDS + 1)) cues.add('hurry');
  const vanished = before.status === Status.Alive && before.absence === 0 && after.absence > 0;
  if (after.kills > before.kills || vanished) cues.add('blast');
  for (let at = 0; at < after.cells.length; at++) {
    if (after.cells[at] === before.cells[at]) continue;
    const was: El = PLAIN[before.cells[at]];
    const is: El = PLAIN[after.cells[at]];
    if (is === El.EXPLOSION1 || is === El.NITROEXPLOSION1) cues.add('blast');
    const landed = after.rules.fallers[was]?.falling === was && after.rules.fallers[is]?.falling === was;
    if (landed) cues.add(isDiamond(is) ? 'chime' : 'thud');
  }
  return [...cues];
}
