// What each hardness asks of a chamber, and how near a chamber comes to that.
import { type Grade, Grader } from './grade.js';
import type { Room } from './layout.js';
import { States } from './states.js';

export interface Hardness extends Grade {
  /** The search passes over a chamber with more states: they cost time, and add choices but no ideas. */
  readonly states: number;
  /** How many states one search may list. */
  readonly budget: number;
}

export const HARDNESSES: readonly Hardness[] = [
  { detours: 1, stretches: 1, pushes: 1, halvings: 2, states: 120, budget: 1_000_000 },
  { detours: 2, stretches: 1, pushes: 2, halvings: 4, states: 160, budget: 2_000_000 },
  { detours: 3, stretches: 2, pushes: 2, halvings: 6, states: 250, budget: 3_000_000 },
  { detours: 4, stretches: 2, pushes: 3, halvings: 7, states: 350, budget: 5_000_000 },
  { detours: 6, stretches: 3, pushes: 4, halvings: 9, states: 500, budget: 10_000_000 },
];

/** What is lost for each that a chamber lacks, and for each doubling of its states. */
const PENALTY = { detours: 1.5, stretches: 1.5, pushes: 1.5, halvings: 0.5, barrier: 2, states: 0.5 };
/** A finished chamber may have this many times the states that the search allows. */
const DRESSING_ROOM = 4;

export interface Mark {
  readonly score: number;
  /** Whether it lacks nothing. */
  readonly passes: boolean;
}

export class Examiner {
  readonly states: States;
  readonly grader: Grader;
  /** A passage must be shut until the player has moved something. */
  private readonly needsBarrier: boolean;

  constructor(
    readonly room: Room,
    readonly hardness: Hardness,
  ) {
    this.states = new States(room, hardness.states * DRESSING_ROOM);
    this.grader = new Grader(this.states);
    this.needsBarrier = room.goals.some((goal) => goal !== room.entrance && !room.linked.includes(goal));
  }

  /**
   * A chamber must be won without snapping, and is marked by what is left of it for a player who does snap.
   * Undefined if it cannot be won, has too many states, or scores below `least`.
   */
  mark(tiles: Uint8Array, least: number, mostStates: number): Mark | undefined {
    const { states, grader } = this;
    if (!states.list(tiles, false, mostStates)) return undefined;
    const isOpen = this.needsBarrier && !grader.isBarred();
    const plain = grader.grade();
    if (this.markOf(plain, isOpen).score < least || !states.list(tiles, true, mostStates)) return undefined;
    const mark = this.markOf({ ...grader.grade(), halvings: plain.halvings }, isOpen);
    return mark.score < least ? undefined : mark;
  }

  passes(tiles: Uint8Array): boolean {
    const { capacity } = this.states;
    return this.mark(tiles, -PENALTY.states * Math.log2(capacity), capacity)?.passes ?? false;
  }

  private markOf(grade: Grade, isOpen: boolean): Mark {
    const { hardness } = this;
    const lack =
      PENALTY.detours * Math.max(0, hardness.detours - grade.detours) +
      PENALTY.stretches * Math.max(0, hardness.stretches - grade.stretches) +
      PENALTY.pushes * Math.max(0, hardness.pushes - grade.pushes) +
      PENALTY.halvings * Math.max(0, hardness.halvings - grade.halvings) +
      (isOpen ? PENALTY.barrier : 0);
    return { score: -lack - PENALTY.states * Math.log2(this.states.count), passes: lack === 0 };
  }
}
