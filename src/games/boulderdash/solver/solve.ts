// The solver's entry: searches a level for a win, or for as many diamonds as can be had.
import { Random } from '../../../random/random.js';
import type { Start } from '../engine/start.js';
import type { Input } from '../input.js';
import { Level } from '../level.js';
import { hasWon, type Opening } from '../pilot/pilot.js';
import { proveImpossible } from '../proofs/proofs.js';
import { type Ban, type EventPattern, RequestReferee } from '../referee.js';
import { glean, harvest, type Playthrough } from './harvest.js';
import { leaveEarly } from './leave.js';
import { Search } from './search.js';
import { tidied } from './tidy.js';

export type Goal =
  /** Any win. With `tidy`, what is left of the budget goes into making it shorter. */
  | { readonly kind: 'win'; readonly tidy?: boolean }
  /** A short win that follows the first opening until the quota is met. */
  | { readonly kind: 'leave' }
  /** As many diamonds as walking from each to the nearest gets, up to the quota, with the exit still in reach. */
  | { readonly kind: 'glean' }
  /** The same by search. Once it has `atLeast`, it ends after `patience` frames without a better harvest. */
  | { readonly kind: 'harvest'; readonly atLeast: number; readonly patience: number };

export interface Request {
  readonly level: Level;
  readonly goal: Goal;
  /** What the maker of the cave expects to happen on the way, in order. They guide the search, and do not bind it. */
  readonly subgoals?: readonly EventPattern[];
  /** With a ban on an occurrence, the moves that are found need not win the real game. */
  readonly forbidden?: readonly Ban[];
  /** Simulated frames. */
  readonly budget: number;
  /** Moves to go on from, each from the first frame. Without any, it starts at the player's birth. */
  readonly openings?: readonly (readonly Input[])[];
  readonly random?: Random;
}

export interface Answer {
  readonly solution?: Playthrough;
  /** Frames of the budget that were spent. */
  readonly simulated: number;
  /** False if no opening left a living player to move. */
  readonly hadPlayer: boolean;
}

export function solve(request: Request): Answer {
  const { level, goal, subgoals = [], forbidden = [], budget, openings = [[]] } = request;
  const search = new Search(level, new RequestReferee(forbidden, subgoals), request.random ?? new Random('solver'));
  search.stopAt(budget);
  const starts = (goal.kind === 'leave' ? [[]] : openings).flatMap((moves) => search.open(moves) ?? []);
  const solution = starts.length > 0 ? pursue(search, starts, request) : undefined;
  return { solution, simulated: search.spent, hadPlayer: starts.length > 0 || search.spent >= budget };
}

function pursue(
  search: Search,
  starts: Opening[],
  { level, goal, budget, openings }: Request,
): Playthrough | undefined {
  if (goal.kind === 'glean') return glean(search.bot, starts[0]);
  if (goal.kind === 'harvest') return harvest(search, starts, { ...goal, limit: budget });
  const found =
    goal.kind === 'leave'
      ? leaveEarly(search, openings?.[0] ?? [], budget)
      : (starts.find(({ state }) => hasWon(state))?.trail.moves.slice() ?? search.win(starts, budget));
  if (!found) return undefined;
  const moves = goal.kind === 'win' && goal.tidy ? tidied(search, [], found, budget) : found;
  return { moves, diamonds: level.play(moves).diamonds };
}

type Verdict =
  | { readonly verdict: 'won'; readonly moves: Input[]; readonly simulated: number }
  | { readonly verdict: 'impossible' | 'unknown'; readonly reason: string; readonly simulated: number };

/** A proof that the level cannot be won, or else a search for a tidy win. */
export function solveLevel(start: Start, options: Pick<Request, 'budget' | 'random'>): Verdict {
  const proof = proveImpossible(start);
  if (proof) return { verdict: 'impossible', reason: proof.reason, simulated: 0 };
  const { solution, simulated, hadPlayer } = solve({
    level: Level.of(start),
    goal: { kind: 'win', tidy: true },
    ...options,
  });
  if (solution) return { verdict: 'won', moves: solution.moves, simulated };
  const reason = hadPlayer ? `no win was found in ${simulated} frames` : 'the solver found no living player to move';
  return { verdict: 'unknown', reason, simulated };
}
