// After the scan: marks come off, and the player is found. Only the cells noted during the frame are looked at.
import { El } from '../element-ids.js';
import * as elements from '../elements.js';
import { Flag } from '../flags.js';
import * as cellAccess from './cells.js';
import { type State, Status, TRAIL_LENGTH } from './state.js';

// As module constants, for speed: see `cells.ts`.
const { has, unmark } = cellAccess;
const { PLAIN } = elements;

/** Returns the number of time penalties. */
export function settle(state: State): number {
  const { cells, rules, unsettled, settleAll } = state;
  const count = settleAll ? cells.length : state.unsettledCount;
  state.settleAll = false;
  let penalties = 0;
  let followed = -1;
  for (let i = 0; i < count; i++) {
    const at = settleAll ? i : unsettled[i];
    const element = PLAIN[cells[at]];
    if (element !== cells[at]) unmark(state, at, element);
    if (has(element, Flag.Player)) {
      if (followed < 0 || at < followed === rules.activeGuyIsFirst) followed = at;
      // No visit will note a player in a row that is not scanned.
      if (at < rules.scanStart || at >= rules.scanEnd) state.settleAll = true;
    } else if (has(element, Flag.FirstExplosionStage)) {
      if (rules.shortExplosions) cells[at] = element + 1;
    } else if (element === El.TIMEPENALTY) {
      cells[at] = El.GRAVESTONE;
      penalties++;
    }
  }
  if (followed >= 0 && state.status === Status.Alive) state.player = followed;
  state.trail[state.frame % TRAIL_LENGTH] = state.player;
  return penalties;
}
