// What the engine tells of a game in progress. With no referee, each event costs one comparison.
import type { El } from '../element-ids.js';
import type { State } from './state.js';

/** What the player does. Each comes with the cell that he acts on, and the element that was there. */
export const ACTS = ['entered', 'dug', 'collected', 'took', 'unlocked', 'operated', 'pushed'] as const;

/** What the cave does. Each comes with the cell where it happens, and the element that it happens to. */
export const OCCURRENCES = [
  /** Something at rest begins to fall or to roll. */
  'dropped',
  /** A fly, a nut or a nitro pack is hit from above. */
  'crushed',
  /** A fly touches an amoeba. */
  'fed',
  /** A blast takes a cell, whatever is in it. */
  'blasted',
  /** Something comes out of a magic wall. The cell is the wall's, and the element what went in. */
  'milled',
  /** The same, for slime. */
  'seeped',
  /** A diamond falls on a dummy that collects it. */
  'delivered',
  /** These two come once for each cell of the amoeba. */
  'sealed',
  'overgrown',
  /** An expanding wall, or water, takes a cell. */
  'grew',
] as const;

export type Act = (typeof ACTS)[number];
export type Occurrence = (typeof OCCURRENCES)[number];
export type EventKind = Act | Occurrence;

/** Hears of every event as it is about to happen. Copies of a state share their referee. */
export interface Referee {
  /** False keeps an occurrence from happening. An act happens anyway. */
  allows(state: State, kind: EventKind, cell: number, element: El): boolean;
}

export function tell(state: State, act: Act, cell: number, element: El): void {
  state.referee?.allows(state, act, cell, element);
}

/** Reports an occurrence, and says whether it goes ahead. */
export function happens(state: State, occurrence: Occurrence, cell: number, element: El): boolean {
  return state.referee === undefined || state.referee.allows(state, occurrence, cell, element);
}
