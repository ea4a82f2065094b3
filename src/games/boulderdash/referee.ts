// Holds a game to what a request forbids, and notes which of its subgoals have been met.
import { type Box, contains } from '../../grid/geometry.js';
import type { El } from './element-ids.js';
import { PLAIN } from './elements.js';
import { wakeAll } from './engine/cells.js';
import { ACTS, type EventKind } from './engine/event-kinds.js';
import type { Referee, State } from './engine/state.js';

/** Any event of one of these kinds. It may be narrowed to some elements, in their unmarked forms, and to some places. */
export interface EventPattern {
  readonly kinds: readonly EventKind[];
  readonly elements?: readonly El[];
  readonly boxes?: readonly Box[];
}

/**
 * A player who does a banned act has lost. A banned occurrence does not happen: the boulder lands on the fly, and the
 * wall gives nothing. So one that would come about whatever the player does is no reason for a search to fail.
 */
export interface Ban extends EventPattern {
  /** The ban is lifted once this has happened. */
  readonly until?: EventPattern;
}

/** The bit of `State.notes` for a banned act. The others tell which of the awaited patterns have happened. */
export const FOUL = 1;
const MOST_AWAITED = 29;
const IS_ACT: ReadonlySet<EventKind> = new Set(ACTS);

export function isMatch(
  { kinds, elements, boxes }: EventPattern,
  width: number,
  kind: EventKind,
  cell: number,
  element: El,
): boolean {
  return (
    kinds.includes(kind) &&
    (elements?.includes(PLAIN[element]) ?? true) &&
    (boxes?.some((box) => contains(box, cell % width, Math.floor(cell / width))) ?? true)
  );
}

export class RequestReferee implements Referee {
  private readonly awaited: readonly EventPattern[];
  private readonly heeded: ReadonlySet<EventKind>;

  constructor(
    readonly bans: readonly Ban[],
    readonly subgoals: readonly EventPattern[],
  ) {
    const awaited = [...bans.flatMap(({ until }) => until ?? []), ...subgoals];
    this.awaited = awaited.slice(0, MOST_AWAITED);
    this.heeded = new Set([...bans, ...awaited].flatMap(({ kinds }) => kinds));
  }

  allows(state: State, kind: EventKind, cell: number, element: El): boolean {
    if (!this.heeded.has(kind)) return true;
    if (this.forbids(state, kind, cell, element)) {
      if (IS_ACT.has(kind)) state.notes |= FOUL;
      return false;
    }
    for (const pattern of this.awaited) {
      if (this.hasMet(state, pattern) || !isMatch(pattern, state.width, kind, cell, element)) continue;
      state.notes |= this.bitOf(pattern);
      // What a ban has held in place may move now.
      if (this.bans.some(({ until }) => until === pattern)) wakeAll(state);
    }
    return true;
  }

  forbids(state: State, kind: EventKind, cell: number, element: El): boolean {
    for (const ban of this.bans) {
      if (isMatch(ban, state.width, kind, cell, element) && !(ban.until && this.hasMet(state, ban.until))) return true;
    }
    return false;
  }

  forbidsForGood(width: number, kind: EventKind, cell: number, element: El): boolean {
    for (const ban of this.bans) if (!ban.until && isMatch(ban, width, kind, cell, element)) return true;
    return false;
  }

  hasMet(state: State, pattern: EventPattern): boolean {
    return (state.notes & this.bitOf(pattern)) !== 0;
  }

  private bitOf(pattern: EventPattern): number {
    const index = this.awaited.indexOf(pattern);
    return index < 0 ? 0 : (FOUL << 1) << index;
  }
}
