// The tree that grammar/kouriku.peggy makes.
import type { SourceRange } from '../../../diagnostics/diagnostics.js';
import { LIMITS } from '../../../diagnostics/limits.js';
import type { Reading } from '../../../text/reading.js';
import { parse } from './kouriku.parser.js';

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

export interface LegendBlock extends Braced {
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

export type Statement = Property | Block | Rows | LegendBlock | Junk;

export interface Tree {
  readonly version: { readonly number: Token | null; readonly range: SourceRange } | null;
  readonly entries: readonly Statement[];
  /** Each with its `//`. */
  readonly comments: readonly string[];
}

export const VERSION = 1;
export const DEEPEST_STACK = 8;

/** Part of a token, which never spans lines. */
export function partOf({ range, quotes }: Token, offset: number, length: number): SourceRange {
  const { line } = range.start;
  const column = range.start.column + offset + (quotes ? 1 : 0);
  return { source: range.source, start: { line, column }, end: { line, column: column + length } };
}

export function parseTree(reading: Reading): Tree {
  // Counted beforehand too, since the grammar may look far ahead before it makes a token.
  let words = 0;
  for (const { index: at } of reading.source.text.matchAll(/\S{1,16}/g)) {
    if (++words > LIMITS.kourikuWords.most) reading.spend('kourikuWords', words, { text: '', at });
  }
  const token = (text: string, at: number, end: number): Token => {
    reading.spend('kourikuWords', 1, { text, at });
    return { text, range: reading.rangeOf({ text: reading.source.text.slice(at, end), at }) };
  };
  return parse(reading.source.text, { token }) as Tree;
}
