// The types that the package promises. All that implements them may change.

import type { Diagnostic } from '../diagnostics/diagnostics.js';
import type { PlayEvent } from '../games/playing.js';
import type { DrawnStage } from '../graph/drawing.js';
import type { Point, Size } from '../grid/geometry.js';
import type { Finding } from '../pipeline/candidates/findings.js';
import type { CaveData } from '../pipeline/files/cave-data.js';
import type { Picture } from '../pixels/picture.js';

/** A file's bytes, or its text. */
export type Content = Uint8Array | string;

export interface GeneratorOptions {
  /** Values for `@param`s, written as in a structure file: `{ guards: 3, rocks: '10~20' }`. */
  readonly params?: Readonly<Record<string, string | number>> | undefined;
  /** The name of the root structure. */
  readonly structure?: string | undefined;
  /** What the root's percentages refer to. */
  readonly size?: Size | undefined;
}

export interface ParseOptions extends GeneratorOptions {
  /** The file name for messages. It also names caves that have no name of their own. */
  readonly name?: string | undefined;
  /** What `@import`, `@tiles` and `@set` may name besides the bundled files, by paths that start where `name` does. */
  readonly files?: Readonly<Record<string, Content>> | undefined;
}

export interface BundledGenerator {
  /** What `bundledGenerator` takes. */
  readonly name: string;
  /** As in `@game`. */
  readonly game: string;
  readonly description: string;
  /** Each `default` is written as in a structure file. */
  readonly params: readonly { readonly name: string; readonly default: string; readonly description: string }[];
}

export interface GenerateOptions {
  /** How many caves to keep: 20 by default, or all that a `@set` lists. */
  readonly count?: number | undefined;
  /** The same seed gives the same caves. By default one is picked. */
  readonly seed?: string | number | undefined;
  /** The most candidates to draw, for each line of a `@set`. By default 50 a cave, and at least 200. */
  readonly attempts?: number | undefined;
  /** The format in which the caves must still be won once they are written. By default the game's first. */
  readonly format?: string | undefined;
  /** Makes the iterator throw the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Is called after each candidate. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Progress {
  readonly drawn: number;
  readonly kept: number;
  readonly wanted: number;
}

export interface KeptCave {
  /** From 1. */
  readonly index: number;
  /** With this, `draw` gives the same map. */
  readonly seed: string;
  /** It holds a winning replay for each level. */
  readonly cave: Cave;
  /** Figures of level 1 and its solution, by name. */
  readonly measures: Readonly<Record<string, number>>;
  /** How each of its conditions is known to hold. */
  readonly conditions: readonly Finding[];
  /** The stages of its missions, in order. */
  readonly stages: readonly DrawnStage[];
}

export interface CaveGenerator<Options extends GenerateOptions = GenerateOptions> {
  /** As in `@game`. */
  readonly game: string;
  readonly warnings: readonly Diagnostic[];
  /** The caves that are won and fair. After the last, throws a `ShortfallError` if there were too few. */
  generate(options?: Options): AsyncGenerator<KeptCave, void>;
  /** One candidate, unfiltered and without replays. Throws a `RejectionError` if this seed gives none. */
  draw(seed: string | number): Cave;
}

export interface LevelOptions {
  /** From 1, which is the default. */
  readonly level?: number | undefined;
}

/** A cave or level of any game. It never changes. */
export interface Cave {
  /** As in `@game`. */
  readonly game: string;
  readonly name: string;
  /** Its own, or else that of its set. */
  readonly author: string;
  /** For a generated cave, the command that draws it again. */
  readonly remark: string;
  /** How many levels of difficulty it has. */
  readonly levels: number;
  /** Rows of map codes, as `cavewright draw` prints them. */
  map(options?: LevelOptions): string[];
  /** Rows of element names, as a structure file writes them. */
  elements(options?: LevelOptions): string[][];
  /** What the level asks of a player, such as its quota and its time, by name. */
  terms(options?: LevelOptions): Record<string, string>;
  /** With `route`, the way of a stored win is drawn over it. */
  render(options?: LevelOptions & { readonly route?: boolean | undefined }): Picture;
  /** Starts a game. `seed`, from 0 to 65534, decides all that is random in it, and is 1 by default. */
  play(options?: LevelOptions & { readonly seed?: number | undefined }): Play;
  /** The first stored replay that wins the level. */
  replay(options?: LevelOptions): Replay | undefined;
  /** Plays each stored replay from a fresh start. */
  verify(): ReplayResult[];
  /** Blocks until it has a verdict. */
  solve(options?: SolveOptions): SolveResult;
  /** The whole cave as plain data, which `readCave` takes. */
  toJSON(): CaveData;
}

export interface SolveOptions extends LevelOptions {
  /** Simulated frames: 2,000,000 by default. */
  readonly budget?: number | undefined;
}

export interface ReplayResult {
  readonly level: number;
  readonly won: boolean;
  /** The frame in which it was won or lost. In Kouriku Snow, the move. */
  readonly frame: number;
  /** Why it lost. */
  readonly cause?: string;
}

export type SolveResult = { readonly simulated: number } & (
  | {
      readonly verdict: 'won';
      /** In the game's own notation. */
      readonly moves: string;
      /** The play seed that the moves win under, in a game that has one. */
      readonly seed?: number | undefined;
      /** The same cave, holding a replay that wins the level. */
      readonly cave: Cave;
    }
  | {
      readonly verdict: 'impossible' | 'unknown';
      /** The proof, or why the search gave up. */
      readonly reason: string;
    }
);

/** What a player asks for in one frame. x grows to the right and y downwards. */
export interface Input {
  readonly dx?: -1 | 0 | 1;
  readonly dy?: -1 | 0 | 1;
  readonly fire?: boolean;
}

/** One level, being played. */
export interface Play extends Size {
  readonly status: 'playing' | 'won' | 'lost';
  /** Once it is lost, why. */
  readonly cause: string | undefined;
  /** Frames played so far. */
  readonly frame: number;
  /** How long the last frame lasts at the level's own speed. In Boulder Dash it is 0 before the first. */
  readonly frameMs: number;
  /** Whether the player is under way, and so cannot start another move. */
  readonly busy: boolean;
  /** With the bonus for the time left, once it is won. */
  readonly score: number;
  /** Diamonds, chips or crystals. */
  readonly collected: number;
  /** How many open the way out. A quota of "all" is undefined until the player is born. */
  readonly needed: number | undefined;
  /** In whole seconds. Undefined in a level that is not timed. */
  readonly timeLeft: number | undefined;
  /** What happened in the last `step`, in order. */
  readonly events: readonly PlayEvent[];
  /** The player's cell. */
  readonly player: Point;
  /** The name of what the cell holds now. */
  elementAt(x: number, y: number): string;
  /** Plays one frame, unless the game is over. */
  step(input?: Input): void;
  clone(): Play;
  render(): Picture;
}

export interface Replay {
  /** The level at its start, under the replay's own seed. Each call of `replay` gives a new one. */
  readonly play: Play;
  /** One for each frame. */
  readonly inputs: readonly Input[];
  /** The play seed, in a game that has one. */
  readonly seed?: number | undefined;
}

export interface CaveSet {
  /** As in `@game`. */
  readonly game: string;
  /** The format that it was read from. */
  readonly format: string;
  readonly caves: readonly Cave[];
  readonly warnings: readonly Diagnostic[];
}

export interface ReadOptions {
  /** The file name for messages. Its extension helps to tell the format. */
  readonly name?: string | undefined;
  /** By default it is told from the content and the name. */
  readonly format?: string | undefined;
  /** The files that lie beside it, such as its solutions, by name. */
  readonly files?: Readonly<Record<string, Content>> | undefined;
}

export interface WriteOptions {
  /** The file name that the set is meant to have. Its companions are named after it. */
  readonly name?: string | undefined;
  /** By default the one that the name's extension stands for, or else the game's first. */
  readonly format?: string | undefined;
}

export interface WrittenSet {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The files that belong beside it, such as its solutions, by name. */
  readonly files: Readonly<Record<string, Uint8Array<ArrayBuffer>>>;
  /** All that the format could not hold. */
  readonly losses: readonly string[];
}
