// What the studio needs of a format whose files people write by hand. Caves are counted from 0, in the file's order.
import type { Point } from '../grid/geometry.js';
import type { Picture } from '../grid/picture.js';

/** The game's solver must be exact: what it finds is shown as the shortest solution. */
export interface Editing<Cave = unknown> {
  /** What starts a comment. */
  readonly comment: string;
  /** For solving one cave. */
  readonly budget: number;

  /** A small file that works, to start a new one from. */
  starter(extension: string): string;
  /** `context` is what the line before left, and empty at the start. Takes any text, however wrong. */
  scan(line: string, context: string): { readonly tokens: readonly Token[]; readonly context: string };
  /** What may stand at an offset, where a word starts. Takes any text. */
  suggest(text: string, offset: number): Suggestion[];

  /** The line on which each cave starts. This and the edits are only asked of a text that can be read. */
  lines(text: string): number[];
  /** The edits that store moves as the solutions of caves, by the caves' numbers. */
  store(text: string, solutions: ReadonlyMap<number, string>): TextEdit[];
  /** What a cave's map can be painted with. For a cave that is not there, what the file gives to all. */
  brushes(text: string, cave: number): Brush[];
  paint(text: string, cave: number, cell: Point, brush: string): TextEdit[];

  /** The cave without its solution, its name and all else that has no bearing on its picture or its play. */
  puzzleOf(cave: Cave): Cave;
  solutionOf(cave: Cave): string | undefined;
  withSolution(cave: Cave, moves: string): Cave;
  /** One sign for each move. */
  arrows(moves: string): string[];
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

/** Offsets are those of the text before any edit. */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export interface Brush {
  readonly name: string;
  /** What stands for it in the map, if anything does yet. */
  readonly character?: string;
  readonly description?: string;
  readonly picture: Picture;
}
