import type { Input } from '../input.js';
import type { Level } from '../level.js';
import { hasWon, isSafe } from '../pilot/pilot.js';
import type { Playthrough } from '../solver/harvest.js';
import { type Request, solve } from '../solver/solve.js';

/** Setting a level up, or proving something of it, takes about as long as this many frames. */
export const enum Overhead {
  Game = 20,
  Search = 200,
}

/** A line of play may have gone wrong this many frames before it ends. */
const REWIND = 12;

/** A budget of simulated frames, which all steps of one level's mend draw on. */
export class Effort {
  spent = 0;

  constructor(public limit: number) {}

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  solve(request: Request): Playthrough | undefined {
    if (this.isSpent) return undefined;
    const { solution, simulated } = solve({ ...request, budget: Math.min(request.budget, this.limit - this.spent) });
    this.spent += simulated + Overhead.Search;
    return solution;
  }

  wins(level: Level, moves: readonly Input[]): boolean {
    this.spent += moves.length;
    return hasWon(level.play(moves));
  }

  /** Moves that were made for another level or an earlier map, up to shortly before they go wrong here. */
  openingOf(level: Level, moves: readonly Input[]): readonly Input[] {
    let lived = 0;
    this.spent += moves.length;
    const end = level.play(moves, (state) => {
      if (isSafe(state)) lived = state.frame;
    });
    return isSafe(end) ? moves.slice(0, end.frame) : moves.slice(0, Math.max(0, lived - REWIND));
  }
}
