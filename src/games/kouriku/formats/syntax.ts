// The tree that grammar/kouriku.peggy makes.
import type { SourceRange } from '../../../grid/diagnostics.js';

export interface Token {
  /** Of a string, what stands between its quotes, with the escapes as they were typed. */
  readonly text: string;
  readonly range: SourceRange;
  readonly quotes?: 'closed' | 'open';
}

export interface Property {
  readonly kind: 'property';
  readonly key: Token;
  readonly values: readonly Token[];
}

interface Braced {
  readonly keyword: Token;
  readonly isClosed: boolean;
}

export interface Block extends Braced {
  readonly kind: 'block';
  /** Between the keyword and the brace. */
  readonly words: readonly Token[];
  readonly entries: readonly Statement[];
}

/** A map or a sprite. */
export interface Rows extends Braced {
  readonly kind: 'rows';
  readonly rows: readonly Token[];
}

export interface Legend extends Braced {
  readonly kind: 'legend';
  readonly lines: readonly (Meaning | Junk)[];
}

export interface Meaning {
  readonly kind: 'meaning';
  readonly character: Token;
  readonly stack: readonly Token[];
}

export interface Junk extends Token {
  readonly kind: 'junk';
}

export type Statement = Property | Block | Rows | Legend | Junk;

export interface Tree {
  readonly version: { readonly number: Token | null; readonly range: SourceRange } | null;
  readonly entries: readonly Statement[];
}

export const VERSION = 1;
/** Of the tiles that a file defines for all its levels, that a level defines, and that a level uses. */
export const MOST_TILES = 256;
export const DEEPEST_STACK = 8;
