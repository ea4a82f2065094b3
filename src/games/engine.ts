import { type Diagnostic, InputError } from '../diagnostics/diagnostics.js';
import type { Random } from '../random/random.js';
import type { CaveSet } from './format.js';
import type { Campaign, Conventions, Playing, Recording } from './playing.js';

export const MAX_PLAY_SEED = 65534;
/** Simulated frames for solving one level, unless the user says otherwise. */
export const DEFAULT_BUDGET = 2_000_000;

/** All that needs a game's rules: playing, replays and solving. */
export interface Engine<Cave = unknown, Header = unknown> {
  readonly conventions: Conventions;
  /** Why it does not play this cave, if it does not. Such a cave can still be drawn and converted. */
  refusal?(cave: Cave): Diagnostic | undefined;
  /** `seed` is the play seed: a whole number from 0 to `MAX_PLAY_SEED`. */
  play(cave: Cave, level: number, seed: number): Playing<Cave>;
  campaign(set: CaveSet<Cave, Header>): Campaign;
  /** The first stored replay that wins the level. */
  recording(cave: Cave, level: number): Recording<Cave> | undefined;
  /** Plays each stored replay from a fresh start. */
  verify(cave: Cave): ReplayResult[];
  /** Those of a `Proof`'s measures that the level's first winning replay gives. None without one. */
  measure(cave: Cave, level: number, random: Random): Record<string, number>;
  /** `budget` counts simulated frames. */
  solve(cave: Cave, level: number, options: { readonly budget: number }): Solved<Cave>;
}

export interface Solved<Cave> {
  readonly verdict: 'won' | 'impossible' | 'unknown';
  /** The proof of `impossible`, or why the search gave up. */
  readonly reason?: string;
  /** The play seed that the moves win under. */
  readonly seed?: number;
  /** In the game's own notation. */
  readonly moves?: string;
  /** What a person wants to know of the win, if that is more than the work that it took. It follows "won". */
  readonly summary?: string;
  /** What the winning moves do, in a line or two. */
  readonly plan?: string;
  /** Frames of the budget that were spent. */
  readonly simulated: number;
  /** If won, the cave with the new replay, unless that adds nothing to those that it has. */
  readonly cave?: Cave;
}

export interface ReplayResult {
  readonly level: number;
  readonly won: boolean;
  /** The frame in which it was won or lost. */
  readonly frame: number;
  /** Why it lost, such as "the time ran out". */
  readonly cause?: string;
}

/** The part of a `Game` that tells whether it can be played. */
interface EngineHolder<Cave = unknown, Header = unknown> {
  readonly name: string;
  readonly noun: string;
  readonly engine?: Engine<Cave, Header>;
}

/** Throws an `InputError` if the game has none. */
export function engineOf<Cave, Header>(game: EngineHolder<Cave, Header>): Engine<Cave, Header> {
  if (game.engine) return game.engine;
  throw new InputError([lackOfEngine(game)]);
}

/** Why this cave cannot be played, if it cannot. */
export function refusalOf(game: EngineHolder, cave: unknown): Diagnostic | undefined {
  return game.engine ? game.engine.refusal?.(cave) : lackOfEngine(game);
}

function lackOfEngine({ name, noun }: Pick<EngineHolder, 'name' | 'noun'>): Diagnostic {
  return {
    severity: 'error',
    message: `${name} has no engine, so its ${noun}s cannot be played, solved or verified`,
    hint: 'they can be generated, drawn and converted',
  };
}
