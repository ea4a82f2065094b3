import type { Condition } from '../graph/conditions.js';
import type { Drawing } from '../graph/drawing.js';
import type { Diagnostic } from '../grid/diagnostics.js';
import type { Grid } from '../grid/grid.js';
import type { Scene } from '../grid/picture.js';
import type { Random } from '../grid/random.js';
import type { Vocabulary } from '../grid/vocabulary.js';
import type { Editing } from './editing.js';
import type { Campaign, Customs, Playing, Recording } from './playing.js';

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
  readonly customs: Customs;
  readonly vocabulary: Vocabulary;
  /** The first is the default. */
  readonly formats: readonly Format<Cave, Header>[];
  /** How many levels of difficulty a generated cave has. */
  readonly levels: number;

  /** The header of a new set. */
  newHeader(name: string): Header;
  /** Makes a cave of what was drawn, supplying what it cannot do without. It may search for the best place for that. */
  furnish(candidate: Candidate): Cave;
  /** Rejects, cheaply, a cave that is not worth solving. */
  screen(cave: Cave, brief: Brief): void;
  /** Solves the cave, fits what its generator left unset, and attaches the replays. */
  prove(cave: Cave, brief: Brief): Proof<Cave>;
  /** Rejects a proven cave that is unfair or dull. */
  judge(cave: Cave, brief: Brief): void;

  /** The same cave with new random ground and no replays, or undefined if nothing in it is random. */
  reroll?(cave: Cave, random: Random): Cave | undefined;
  /** The same cave with maps in place of drawing commands. */
  flatten?(cave: Cave): { cave: Cave; losses: string[] };
  relabel(cave: Cave, label: Label): Cave;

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
  /** Plays each stored replay from a fresh start. */
  verify(cave: Cave): ReplayResult[];
  /** `budget` counts simulated frames. */
  solve(cave: Cave, level: number, options: { readonly budget: number }): Solved<Cave>;
}

export interface ElementMap {
  readonly grid: Grid;
  readonly vocabulary: Vocabulary;
}

export interface Label {
  readonly name: string;
  /** For a generated cave, how to draw it again. */
  readonly remark: string;
}

/** What a generator made, and asks for, besides the cave itself. */
export interface Brief {
  /** The source of all that the game has to choose. Each step splits its own stream off it. */
  readonly random: Random;
  /** One per level; none if the cave was re-rolled, not drawn. Levels that share a map may share its grid. */
  readonly drawings: readonly Drawing[];
  readonly conditions: readonly Condition[];
  /** What the elements of the drawings and conditions mean, where `@tiles` may have added to the game's own. */
  readonly vocabulary?: Vocabulary;
}

/** One try at a cave. Its name stands unless the generator gives one. */
export interface Candidate extends Brief, Label {}

export interface Solved<Cave> {
  readonly verdict: 'won' | 'impossible' | 'unknown';
  /** The proof of `impossible`, or why the search gave up. */
  readonly reason?: string;
  /** The play seed that the moves win under. */
  readonly seed?: number;
  /** In the game's own notation. */
  readonly moves?: string;
  /** Frames of the budget that were spent. */
  readonly simulated: number;
  /** If won, the cave with the new replay added. */
  readonly cave?: Cave;
}

export interface Proof<Cave> {
  readonly cave: Cave;
  /** Figures of level 1 and its solution, by name. */
  readonly measures: Readonly<Record<string, number>>;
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

export interface CaveSet<Cave = unknown, Header = unknown> {
  readonly header: Header;
  readonly caves: readonly Cave[];
}

/** A cave as a format has packed it: plain data, to which each format adds what it needs. */
export interface Entry {
  /** May be replaced before the entry is assembled. */
  readonly name: string;
  /** It comes from another set than the one that it is written into. */
  readonly isJoined?: boolean;
  /** The fewest bytes that it adds to a file. */
  readonly size: number;
}

export interface Written {
  readonly bytes: Uint8Array;
  /** All that the format could not hold. */
  readonly losses: string[];
}

export interface NamedFile {
  /** What messages call it. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Reading<Cave = unknown, Header = unknown> {
  readonly set: CaveSet<Cave, Header>;
  readonly warnings: readonly Diagnostic[];
}

/** Finds a file of one folder by its name, in any letter case. */
export type FindFile = (name: string) => NamedFile | undefined;

/** Is told of all that a format cannot hold. */
export type Lose = (what: string) => void;

/** The file that is about to be written. */
export interface Target {
  /** Without its folder. */
  readonly name: string;
  /** What it holds now. Given only to a format that `patches`, or holds `solutions`. */
  readonly existing?: NamedFile;
}

export interface Format<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  /** As in `--to bdcff`. */
  readonly name: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Whether the game's own program gives its files no extension, so that one may bear that of another format. */
  readonly hasAnyName?: boolean;
  /** Whether a file's content looks like this format. */
  recognises(bytes: Uint8Array): boolean;
  /** Throws an `InputError` if the file cannot be used. `beside` is absent where the file has no folder. */
  read(bytes: Uint8Array, fileName: string, beside?: FindFile): Reading<Cave, Header>;
  /** A whole set as one file: the same as packing its caves and assembling them. */
  write(set: CaveSet<Cave, Header>): Written;
  /** Does the work of writing that depends on one cave alone, so that any thread can do it. */
  pack(cave: Cave): Packed;
  /**
   * A file, piece by piece. `entries` may be too many to hold, but can be gone through more than once: first for what
   * the start of the file must tell, such as a count. Throws an `InputError` if no sound file can be made.
   */
  assemble(header: Header, entries: Iterable<Packed>, lose: Lose, target?: Target): Iterable<Uint8Array>;
  /** The largest file that the game's own program opens. A larger set is split. */
  readonly limit?: { readonly bytes: number; readonly program: string };
  /** Files that are written with this one, all or none. Those that hold solutions are also read with it. */
  readonly companions?: readonly Companion<Cave, Header, Packed>[];
  /** Present if the format changes how caves play: the cave that a reader would get back. That one is then solved. */
  adapt?(cave: Cave): { cave: Cave; losses: string[] };
  /** Why `adapt` would spoil the design of this cave, if it would. A generator of such caves is refused. */
  obstacle?(cave: Cave): Obstacle | undefined;
  /** Whether the output must exist, and is changed. Given no such file, `assemble` starts from a blank one. */
  readonly patches?: boolean;
  /** Present if a set is a folder of files. The members above then serve one such file by itself. */
  readonly folder?: Folder<Cave, Header, Packed>;
  /** Present if a file holds nothing but solutions to another file's caves. For none, `assemble` gives no bytes. */
  readonly solutions?: Solutions<Cave, Header, Packed>;
  /** Present if the studio edits such files. */
  readonly editing?: Editing<Cave>;
}

export interface Obstacle {
  /** Goes on from the format's name: "has no KEY1". */
  readonly cause: string;
  /** Absent if the cave as a whole is at fault. */
  readonly cell?: { readonly level: number; readonly x: number; readonly y: number };
}

export interface Companion<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  readonly format: Format<Cave, Header, Packed>;
  /** What it may be called beside a file of this name, best first. It is written under the first. */
  names(fileName: string): string[];
  /** What to tell a user who finds no solutions for the file at this path. */
  advice?(path: string): string;
}

export interface Folder<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  /** Every name that a file of a set can have. Writing a set removes the files that it leaves unused. */
  readonly names: readonly string[];
  read(find: FindFile, folderName: string): Reading<Cave, Header>;
  assemble(header: Header, entries: Iterable<Packed>, lose: Lose): Iterable<NamedFile>;
}

export interface Solutions<Cave = unknown, Header = unknown, Packed extends Entry = Entry> {
  /** Gives each cave its solution from the file. */
  attach(set: CaveSet<Cave, Header>, file: NamedFile): Reading<Cave, Header>;
  /** Whether assembling over this file keeps, or betters, every solution in it. */
  keepsAll(header: Header, entries: Iterable<Packed>, existing: NamedFile): boolean;
}
