import { El } from './element-ids.js';
import { PLAIN } from './elements.js';
import { startPlay, step } from './engine/engine.js';
import type { EventKind } from './engine/event-kinds.js';
import type { Rules } from './engine/rules.js';
import type { Start } from './engine/start.js';
import type { State } from './engine/state.js';
import { Tape } from './engine/tape.js';
import type { Input } from './input.js';
import { Kind, kindsOf } from './kinds.js';
import { hasWon, type Opening, Pilot, type Script } from './pilot/pilot.js';
import { type Route, routeOf } from './pilot/route.js';

/** What a level can be tried with, in place of what its cave says. */
export interface Terms {
  readonly quota?: number;
  readonly timeMs?: number;
  /** A play seed that draws the same map. */
  readonly seed?: number;
}

export interface CaveEvent {
  readonly kind: EventKind;
  readonly frame: number;
  readonly cell: number;
  readonly element: El;
}

export interface Stock {
  /** Diamonds on the map. */
  readonly lying: number;
  /** Whether anything there can make more. */
  readonly canMake: boolean;
}

const OTHER_SOURCES = new Set([El.MAGICWALL, El.NUT, El.TRAPPEDDIAMOND, El.WALLED_DIAMOND]);

/** Frames that following a whole solution may waste on dodging, per move of it. */
const DODGING_PER_MOVE = 1;

/** One level, to be played over and over. It never changes: `with` gives the same level on other terms. */
export class Level {
  private constructor(
    private readonly root: State,
    /** Each element's `Kind`. */
    readonly kinds: Uint8Array,
    /** Scratch space, which holds nothing from one use to the next. */
    readonly pilot: Pilot,
  ) {}

  static of(start: Start): Level {
    const root = startPlay(start);
    const kinds = kindsOf(start.settings);
    return new Level(root, kinds, new Pilot(root, kinds));
  }

  with({ quota = this.quota, timeMs = this.timeMs, seed }: Terms): Level {
    const root = this.begin();
    root.diamondsNeeded = quota;
    root.timeMs = timeMs;
    if (seed !== undefined) root.tape = new Tape(seed);
    return new Level(root, this.kinds, this.pilot);
  }

  get rules(): Rules {
    return this.root.rules;
  }

  get start(): Start {
    return this.root.rules.start;
  }

  /** 0 or less if it is counted from the diamonds on the map. */
  get quota(): number {
    return this.root.diamondsNeeded;
  }

  get timeMs(): number {
    return this.root.timeMs;
  }

  get stock(): Stock {
    const { kinds } = this;
    const { cells } = this.root;
    return {
      lying: cells.reduce((count, element) => count + Number(kinds[element] === Kind.Diamond), 0),
      canMake: cells.some((element) => makesDiamonds(element, kinds)),
    };
  }

  /** A game before its first frame. */
  begin(): State {
    return this.root.clone();
  }

  /** The game after these moves, and once the player is born. Undefined if he is dead by then. */
  after(moves: readonly Input[]): Opening | undefined {
    return this.pilot.open(this.root, moves);
  }

  /** Plays moves from the first frame, up to a win, and shows `watch` the state after each. */
  play(moves: ArrayLike<Input>, watch?: (state: State) => void): State {
    return playOn(this.begin(), moves, watch);
  }

  /** All that happens when these moves are played, in order. */
  events(moves: ArrayLike<Input>): CaveEvent[] {
    const events: CaveEvent[] = [];
    const state = this.begin();
    state.referee = {
      allows({ frame }, kind, cell, element) {
        events.push({ kind, frame, cell, element: PLAIN[element] });
        return true;
      },
    };
    playOn(state, moves);
    return events;
  }

  /** The route of what moves do after an opening, with which they start. */
  routeAfter({ state, trail }: Opening, moves: readonly Input[]): Route {
    return routeOf(state.clone(), moves.slice(trail.moves.length), this.kinds);
  }

  /** Follows a script from an opening, retrying pushes and dodging, as far as that goes. */
  follow({ state, trail }: Opening, script: Script): Opening {
    this.pilot.load(state, [...trail.moves]);
    this.pilot.follow(script, script.inputs.length * DODGING_PER_MOVE);
    return this.pilot.opening();
  }
}

function playOn(state: State, moves: ArrayLike<Input>, watch?: (state: State) => void): State {
  for (let i = 0; i < moves.length && !hasWon(state); i++) {
    step(state, moves[i]);
    watch?.(state);
  }
  return state;
}

export function makesDiamonds(element: El, kinds: Uint8Array): boolean {
  return kinds[element] === Kind.Butterfly || kinds[element] === Kind.Amoeba || OTHER_SOURCES.has(element);
}

export function haveSameMap(a: Start, b: Start): boolean {
  const { cells } = b.grid;
  return a.grid.cells.every((element, cell) => element === cells[cell]);
}
