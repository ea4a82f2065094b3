import type { Random } from '../../../grid/random.js';
import type { Start as SearchStart } from '../../../search/explorer.js';
import { El } from '../element-ids.js';
import { startPlay, step } from '../engine/engine.js';
import type { Start } from '../engine/start.js';
import type { State } from '../engine/state.js';
import type { Input } from '../input.js';
import { hasWon, type Script } from '../solver/pilot.js';
import { type Plan, planOf } from '../solver/script.js';
import { Search } from '../solver/search.js';
import { Kind } from '../solver/terrain.js';

/** A game in progress, with the moves that led to it from the first frame. */
export type Opening = SearchStart<State>;

export interface Stock {
  /** Diamonds on the map. */
  readonly lying: number;
  /** Whether anything there can make more. */
  readonly canMake: boolean;
}

const OTHER_SOURCES = new Set([El.MAGICWALL, El.NUT, El.TRAPPEDDIAMOND, El.WALLED_DIAMOND]);

/** Frames that following a whole solution may waste on dodging, per move of it. */
const DODGING_PER_MOVE = 1;

/** One level of a candidate, to be played over and over. */
export class Level {
  /** The state before frame 1. Its quota, clock and tape may be changed between games. */
  readonly root: State;
  private lazySearch: Search | undefined;

  constructor(
    readonly start: Start,
    private readonly random: Random,
  ) {
    this.root = startPlay(start);
  }

  get search(): Search {
    this.lazySearch ??= new Search(this.root, this.random);
    return this.lazySearch;
  }

  get stock(): Stock {
    const { kinds } = this.search.run;
    const { cells } = this.root;
    return {
      lying: cells.reduce((count, element) => count + Number(kinds[element] === Kind.Diamond), 0),
      canMake: cells.some((element) => makesDiamonds(element, kinds)),
    };
  }

  /** The game after these moves, and once the player is born. Undefined if he is dead by then. */
  after(moves: readonly Input[]): Opening | undefined {
    return this.search.startAfter(moves, Infinity);
  }

  /** The game that the pilot is in. */
  here(): Opening {
    const { search } = this;
    return { state: search.save(), trail: { before: undefined, moves: search.takeMoves() } };
  }

  /** Plays moves from the first frame, up to a win, and shows `watch` the state after each. */
  play(moves: ArrayLike<Input>, watch?: (state: State) => void): State {
    const state = this.root.clone();
    for (let i = 0; i < moves.length && !hasWon(state); i++) {
      step(state, moves[i]);
      watch?.(state);
    }
    return state;
  }

  /** The plan of what moves do after an opening, with which they start. */
  planAfter({ state, trail }: Opening, moves: readonly Input[]): Plan {
    const { bookmark, kinds } = this.search.run;
    return planOf(bookmark.copyFrom(state), moves.slice(trail.moves.length), kinds);
  }

  /** Follows a script from an opening, retrying pushes and dodging, as far as that goes. */
  follow({ state, trail }: Opening, script: Script): Opening {
    const { run } = this.search;
    run.load(state, [...trail.moves]);
    run.pilot.follow(script, script.inputs.length * DODGING_PER_MOVE);
    return this.here();
  }

  /** Searches on from any of the openings, for this many frames. */
  winFrom(openings: readonly (Opening | undefined)[], budget: number): Input[] | undefined {
    const starts = openings.filter((opening) => opening !== undefined);
    return starts.length > 0 ? this.search.win(starts, this.search.spent + budget) : undefined;
  }
}

export function makesDiamonds(element: El, kinds: Uint8Array): boolean {
  return kinds[element] === Kind.Butterfly || kinds[element] === Kind.Amoeba || OTHER_SOURCES.has(element);
}

export function haveSameMap(a: Start, b: Start): boolean {
  const { cells } = b.grid;
  return a.grid.cells.every((element, cell) => element === cells[cell]);
}
