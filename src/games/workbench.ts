// What the studio needs of a format whose files it edits. The text is all that it holds, so each change is one to the
// text, and leaves the other lines as they are. Caves are counted from 0 and levels from 1.
import type { Point } from '../grid/geometry.js';
import type { Picture } from '../pixels/picture.js';

/** Only `scan` and `suggest` are asked of a text with errors. A change that cannot be made throws an `InputError`. */
export interface Workbench<Cave = unknown> {
  /** Whether people write such files by hand. The text is then shown from the start, and a save adds nothing to it. */
  readonly isHandWritten: boolean;
  /** What starts a comment. */
  readonly comment: string;
  /** What a stored win is called, in lower case. An "s" makes the plural. */
  readonly proof: string;
  /** For solving one level. */
  readonly budget: number;
  /** A smaller one, which is tried first. Caves that are neither open nor changed get no more. */
  readonly glance?: number;
  /** The brush that fills the place of cells that are moved away. */
  readonly ground: string;
  /** Present if the format takes other line ends than text in general does. */
  readonly codec?: Codec;

  /** A small file that works, to start a new one from. */
  starter(extension: string): string;
  /** `context` is what the line before left, and empty at the start. */
  scan(line: string, context: string): { readonly tokens: readonly Token[]; readonly context: string };
  /** What may stand at an offset, where a word starts. */
  suggest(text: string, offset: number): Suggestion[];

  /** The line on which each cave starts. */
  lines(text: string): number[];
  /** Reads one cave, in a time that hardly depends on the others. */
  caveAt(text: string, index: number): Cave;
  /** What a cave's map can be painted with. For a cave that is not there, what the file gives to all. */
  brushes(text: string, index: number): Brush[];
  /** Of two dabs on one cell, the later counts. */
  paint(text: string, index: number, dabs: readonly Dab[]): string;
  /** The text in which the cave is this one, as far as `adjust`, `withSolution`, a win or a mend has changed it. */
  revise(text: string, index: number, cave: Cave): string;

  fields(cave: Cave): FormField[];
  /** The cave with other values in one of its fields. */
  adjust(cave: Cave, field: string, values: readonly string[]): Cave;
  /** The cave in which the player starts at this cell. */
  startingAt(cave: Cave, level: number, cell: Point): Cave;
  /** All of the cave that bears on its picture or its play, as plain data. */
  puzzleOf(cave: Cave): unknown;
  /** The cave that holds this win of the level. Without one, it no longer claims any that it lacks. */
  withSolution(cave: Cave, level: number, solution?: RecordedSolution): Cave;

  /** A win without a search: by a stored replay or by one of `hints`. Absent if only the shortest win will do. */
  confirm?(cave: Cave, level: number, hints: readonly RecordedSolution[]): (RecordedSolution & Account) | undefined;
  /** A short search that goes on from the beginnings of those. */
  resume?(cave: Cave, level: number, hints: readonly RecordedSolution[]): RecordedSolution | undefined;
  /** The levels that play just as this one does, so that one search serves them all. */
  twinsOf?(cave: Cave, level: number): number[];
  /** Present if the solver finds the shortest win. */
  readonly shortest?: {
    solutionOf(cave: Cave): string | undefined;
    /** One sign for each move. */
    arrows(moves: string): string[];
  };
}

/** Between a file and the text in the editor, whose lines end in LF. */
export interface Codec {
  decode(bytes: Uint8Array): string;
  /** As `original` was saved. */
  encode(original: Uint8Array, text: string): Uint8Array;
}

export interface RecordedSolution {
  /** In the game's own notation. */
  readonly moves: string;
  /** The play seed, in a game that has one. */
  readonly seed?: number;
}

/** A win, in words. */
export interface Account {
  /** Follows "won". */
  readonly summary?: string;
  readonly plan?: string;
}

export type TokenKind = 'comment' | 'string' | 'number' | 'variable' | 'keyword' | 'structure' | 'element' | 'flag';

/** Starts where the one before it ends. */
export interface Token {
  readonly length: number;
  readonly kind?: TokenKind;
}

export interface Suggestion {
  readonly label: string;
  /** Set for a property or a block, as against a value. */
  readonly type?: 'keyword';
  readonly detail?: string;
  /** What is typed for it, if that is more than the label. */
  readonly apply?: string;
}

export interface Brush {
  /** As the cave's element map calls what it paints. */
  readonly name: string;
  /** What stands for it in the map, if anything does yet. */
  readonly character?: string;
  readonly description?: string;
  /** The heading under which a rare one is listed. */
  readonly group?: string;
  readonly picture: Picture;
}

export interface Dab extends Point {
  readonly brush: string;
  /** Without it, the cell is painted on every level. */
  readonly level?: number;
}

/** A setting of a cave, as a form shows it. */
export interface FormField {
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  /** A switch is `true` or `false`, and a colour `#rrggbb`. */
  readonly kind: 'text' | 'number' | 'switch' | 'colour';
  /** Whether each level has one of the values. */
  readonly isPerLevel?: boolean;
  readonly values: readonly string[];
  /** What each value is, if there are several and they are not the levels'. */
  readonly parts?: readonly string[];
}
