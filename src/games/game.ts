import type { Diagnostic } from '../diagnostics/diagnostics.js';
import type { Condition, Demand } from '../graph/conditions.js';
import type { Drawing } from '../graph/drawing.js';
import type { Setting, SettingFault, Vocabulary } from '../graph/vocabulary.js';
import type { Point, Size } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';
import type { Scene } from '../pixels/picture.js';
import type { Random } from '../random/random.js';
import type { GameEvent } from './events.js';
import type { CaveSet, Format } from './format.js';
import type { Mended, MendRequest } from './mending.js';
import type { Campaign, Conventions, Playing, Recording } from './playing.js';

export const MAX_PLAY_SEED = 65534;
/** Simulated frames for solving one level, unless the user says otherwise. */
export const DEFAULT_BUDGET = 2_000_000;

/**
 * All that shared code knows of a game. `Cave` and `Header` are the game's own types; they are plain data, so that
 * they can be sent between threads. Levels count from 1. A step drops a candidate by throwing a `Rejection`.
 */
export interface Game<Cave = unknown, Header = unknown> {
  /** As in `@game boulderdash`. */
  readonly name: string;
  readonly conventions: Conventions;
  readonly vocabulary: Vocabulary;
  /** The first is the default. */
  readonly formats: readonly Format<Cave, Header>[];
  /** How many levels of difficulty a generated cave has. */
  readonly levels: number;

  /** The header of a new set, with as much of this as it has a place for. */
  newHeader(name: string, author?: string): Header;
  /** Present if a whole set can name its author. */
  authorOfSet?(header: Header): string;
  /** The header with one more line, such as `Lives=5`. Absent if it holds no more than `newHeader` gives it. */
  headerWith?(header: Header, line: Setting): { header: Header; fault?: SettingFault };
  /** Makes a cave of what was drawn, supplying what it cannot do without. It may search for the best place for that. */
  furnish(candidate: Candidate): Cave;
  /** Where `furnish` puts a drawing of this size on the map, if not at its corner. */
  cornerOf?(drawn: Size): Point;
  /** Rejects, cheaply, a cave that is not worth solving. */
  screen(cave: Cave, design: Design): void;
  /** Solves the cave, fits what its generator left unset, and attaches the replays. */
  prove(cave: Cave, design: Design): Proof<Cave>;
  /** Rejects a proven cave that is unfair or dull. */
  judge(cave: Cave, design: Design): void;
  /** Rejects a proven cave if a solution misses a demand, or if a level can be won in spite of one. */
  confirm(cave: Cave, design: Design): Confirmation[];
  /** Present if `furnish` gives a form that only the steps above take: the cave in the form that files hold. */
  store?(cave: Cave, design: Design): Cave;

  /** The same cave with new random ground and no replays, or undefined if nothing in it is random. */
  reroll?(cave: Cave, random: Random): Cave | undefined;
  /** A generator of caves like this one. The header's author is credited if the cave names none. May throw an `InputError`. */
  learn?(cave: Cave, header: Header | undefined, sample: Sampler): Learnt;
  /** The same cave with maps in place of drawing commands. */
  flatten?(cave: Cave): { cave: Cave; losses: string[] };
  relabel(cave: Cave, label: Label): Cave;
  /** The cave with one more line of `@cave`, in which nothing is rolled. Absent if only its name can be changed. */
  caveWith?(cave: Cave, line: Setting): { cave: Cave; fault?: SettingFault };
  /** The cave itself if its colours are unlike those of its neighbours, else the same cave in others. */
  recolor?(cave: Cave, neighbours: readonly Neighbour<Cave>[], random: Random): Cave;

  describe(cave: Cave): CaveFacts;
  /** Why the engine does not play this cave, if it does not. Such a cave can still be drawn and converted. */
  refusal?(cave: Cave): Diagnostic | undefined;
  /** What the level asks of a player, such as its quota and its time, by name. */
  terms(cave: Cave, level: number): Record<string, string>;
  /** Those of a `Proof`'s measures that the level's first winning replay gives. None without one. */
  measure(cave: Cave, level: number, random: Random): Record<string, number>;
  /** The level's map as rows of map codes. */
  mapRows(cave: Cave, level: number): string[];
  scene(cave: Cave, level: number): Scene;
  /** Present if a cave brings elements of its own, so that `vocabulary` cannot name the cells of its scene. */
  elementMap?(cave: Cave, level: number): ElementMap;
  /** `seed` is the play seed: a whole number from 0 to `MAX_PLAY_SEED`. */
  play(cave: Cave, level: number, seed: number): Playing<Cave>;
  campaign(set: CaveSet<Cave, Header>): Campaign;
  /** The first stored replay that wins the level. */
  recording(cave: Cave, level: number): Recording<Cave> | undefined;
  /** What happens in that replay, in order. Nothing without one. */
  events(cave: Cave, level: number): GameEvent[];
  /** Plays each stored replay from a fresh start. */
  verify(cave: Cave): ReplayResult[];
  /** `budget` counts simulated frames. */
  solve(cave: Cave, level: number, options: { readonly budget: number }): Solved<Cave>;
  /** Present if the game can change a cave so that it is won. It leaves the given cave as it is. */
  mend?(cave: Cave, request: MendRequest): Mended<Cave>;
}

export interface ElementMap {
  readonly grid: Grid;
  readonly vocabulary: Vocabulary;
}

/** Draws some maps from the text of a structure file, the same each time. */
export type Sampler = (source: string) => Grid[];

export interface Learnt {
  /** The text of a structure file, which imports nothing. */
  readonly source: string;
  /** The original and its author, as its caves name them. */
  readonly credit: string;
  /** What the player has to do, in a sentence. */
  readonly idea: string;
  /** What the cave was found to be made of, a phrase each. */
  readonly findings: readonly string[];
}

export interface Label {
  readonly name: string;
  /** For a generated cave, how to draw it again. */
  readonly remark: string;
}

/** What a generator made, and asks for, besides the cave itself. */
export interface Design {
  /** The source of all that the game has to choose. Each step splits its own stream off it. */
  readonly random: Random;
  /** One per level; none if the cave was re-rolled, not drawn. Levels that share a map may share its grid. */
  readonly drawings: readonly Drawing[];
  readonly conditions: readonly Condition[];
  /** What the elements of the drawings and conditions mean, where `@tiles` may have added to the game's own. */
  readonly vocabulary?: Vocabulary;
}

/** One try at a cave. Its name stands unless the generator gives one. */
export interface Candidate extends Design, Label {}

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

export interface Proof<Cave> {
  readonly cave: Cave;
  /** Figures of level 1 and its solution, by name. */
  readonly measures: Readonly<Record<string, number>>;
  /** Whether its generator has left the colours open. */
  readonly mayRecolor?: boolean;
}

/** A cave, or something of it, so many places from another in its set. */
export interface Neighbour<Item> {
  readonly item: Item;
  /** 1 for the cave just before or after. */
  readonly distance: number;
}

/** That one way round a demand is shut, on one level. */
export interface Confirmation {
  readonly demand: Demand;
  readonly level: number;
  /** The simulated frames that a search was given, which found no win. Absent if there is a proof. */
  readonly budget?: number;
}

export interface CaveFacts extends Label {
  readonly author: string;
  readonly levels: number;
}

export interface ReplayResult {
  readonly level: number;
  readonly won: boolean;
  /** The frame in which it was won or lost. */
  readonly frame: number;
  /** Why it lost, such as "the time ran out". */
  readonly cause?: string;
}
