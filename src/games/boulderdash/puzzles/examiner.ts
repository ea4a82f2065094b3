// What each hardness asks of a chamber, and how near a chamber comes to that.
import { cellDistance } from '../../../grid/grid.js';
import { type Grade, Grader } from './grade.js';
import type { Room } from './layout.js';
import { States } from './states.js';

export interface Hardness extends Omit<Grade, 'reach'> {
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

/** Taken off the score for each unit that a chamber lacks of these, and for each doubling of its states. */
const PENALTY = { detours: 1.5, stretches: 1.5, pushes: 1.5, halvings: 0.5, reach: 0.3, barrier: 2, states: 0.5 };
/** A finished chamber may have this many times the states that the search allows. */
const DRESSING_ROOM = 4;

/** Doors that are fewer steps apart than this leave no room for anything between them. */
const ROOM_FOR_BARRIER = 5;

/** On a floor of more cells, a puzzle must reach a step further for every so many, or it would huddle in a corner. */
const ROOMY = 90;
const CELLS_PER_REACH = 11;

export interface Mark {
  readonly score: number;
  /** Whether it lacks nothing. */
  readonly passes: boolean;
}

export class Examiner {
  readonly states: States;
  readonly grader: Grader;
  /** A passage must be shut until the player has moved something. These are the goals that count for that. */
  readonly barredGoals: readonly number[];
  private leastReach: number;

  constructor(
    readonly room: Room,
    readonly hardness: Hardness,
  ) {
    this.states = new States(room, hardness.states * DRESSING_ROOM);
    this.grader = new Grader(this.states);
    const isFar = (goal: number): boolean => cellDistance(room.width, goal, room.entrance) >= ROOM_FOR_BARRIER;
    this.barredGoals = room.goals.filter((goal) => isFar(goal) && !room.linked.includes(goal));
    this.leastReach = Math.floor((room.floor.length - ROOMY) / CELLS_PER_REACH);
  }

  /**
   * A chamber must be won without snapping, but is graded as it plays with snapping allowed. Undefined if it cannot be
   * won, has too many states, or scores below `least`.
   */
  mark(tiles: Uint8Array, least: number, mostStates: number): Mark | undefined {
    const { states, grader } = this;
    if (!states.list(tiles, false, mostStates)) return undefined;
    const isOpen = this.barredGoals.length > 0 && !grader.isBarred();
    const plain = grader.grade();
    if (this.markOf(plain, isOpen).score < least || !states.list(tiles, true, mostStates)) return undefined;
    const mark = this.markOf({ ...grader.grade(), halvings: plain.halvings }, isOpen);
    return mark.score < least ? undefined : mark;
  }

  /**
   * Lets the puzzle spread over less of the floor. That is only for looks, so a search that has failed may give it up.
   */
  relent(): void {
    this.leastReach--;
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
      PENALTY.reach * Math.max(0, this.leastReach - grade.reach) +
      (isOpen ? PENALTY.barrier : 0);
    return { score: -lack - PENALTY.states * Math.log2(this.states.count), passes: lack === 0 };
  }
}
