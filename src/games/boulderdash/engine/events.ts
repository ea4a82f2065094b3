// What the engine tells of a game in progress. With no referee, each event costs one comparison.
import type { El } from '../element-ids.js';
import type { Act, Occurrence } from './event-kinds.js';
import type { State } from './state.js';

export function tell(state: State, act: Act, cell: number, element: El): void {
  state.referee?.allows(state, act, cell, element);
}

/** Reports an occurrence, and says whether it goes ahead. */
export function happens(state: State, occurrence: Occurrence, cell: number, element: El): boolean {
  return state.referee === undefined || state.referee.allows(state, occurrence, cell, element);
}
