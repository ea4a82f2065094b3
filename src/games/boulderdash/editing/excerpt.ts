// One cave of a file's text, with all that the file says of every cave. It reads as it does among the others.
import { lineStartsOf } from '../../../text/reading.js';
import { edited, type TextEdit } from '../../editing.js';
import type { CaveSet } from '../../format.js';
import type { Cave, Header } from '../cave.js';
import { readBdcff } from '../formats/read.js';
import { type Line, Reading } from '../formats/reading.js';
import { type FileSections, splitSections } from '../formats/sections.js';

/** The lines that begin or end a cave. */
const BOUNDS = /^[^\S\n]*\[(\/?)(cave|game|BDCFF)\](?:[ \t]+;.*|[^\S\n]*)$\n?/gim;

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Where each cave stands, from its `[cave]` to its `[/cave]` or to whatever else ends it. */
export function spansOf(text: string): Span[] {
  const bounds = [...text.matchAll(BOUNDS)];
  const isCave = ([, slash, name]: RegExpExecArray, sign: string): boolean => slash === sign && /cave/i.test(name);
  return bounds.flatMap((bound, index) => {
    if (!isCave(bound, '')) return [];
    const next = bounds.at(index + 1);
    return { from: bound.index, to: next ? next.index + (isCave(next, '/') ? next[0].length : 0) : text.length };
  });
}

export class Excerpt {
  readonly text: string;
  readonly bytes: Uint8Array;
  private known: { set?: CaveSet<Cave, Header>; reading?: Reading; file?: FileSections; starts?: number[] } = {};

  private constructor(
    /** What stands before and after the cave: in the file, and here. */
    private readonly around: Readonly<Record<'before' | 'after' | 'head' | 'tail', string>>,
    private readonly own: string,
  ) {
    this.text = around.head + own + around.tail;
    this.bytes = new TextEncoder().encode(this.text);
  }

  static of(whole: string, index: number): Excerpt {
    const spans = spansOf(whole);
    const { from, to } = spans[index];
    const gaps = [...spans, { from: whole.length }].map((span, at) => whole.slice(spans[at - 1]?.to ?? 0, span.from));
    const [head, tail] = [gaps.slice(0, index + 1).join(''), gaps.slice(index + 1).join('')];
    return new Excerpt({ before: whole.slice(0, from), after: whole.slice(to), head, tail }, whole.slice(from, to));
  }

  /** The text of the file, with this cave in its place. */
  get whole(): string {
    return this.around.before + this.own + this.around.after;
  }

  get set(): CaveSet<Cave, Header> {
    this.known.set ??= readBdcff(this.bytes, 'the file').set;
    return this.known.set;
  }

  get cave(): Cave {
    return this.set.caves[0];
  }

  get reading(): Reading {
    this.known.reading ??= new Reading(this.bytes, 'the file');
    return this.known.reading;
  }

  get file(): FileSections {
    this.known.file ??= splitSections(this.reading);
    return this.known.file;
  }

  get sections(): FileSections['caves'][number] {
    return this.file.caves[0];
  }

  /** The cave's own, from its tag on. */
  get lines(): readonly Line[] {
    return this.reading.lines.slice(this.sections.tag.number - 1, this.sections.end - 1);
  }

  /** The edits lie within the cave. */
  with(edits: readonly TextEdit[]): Excerpt {
    if (edits.length === 0) return this;
    const { head, tail } = this.around;
    const text = edited(this.text, edits);
    return new Excerpt(this.around, text.slice(head.length, text.length - tail.length));
  }

  /** The edit that puts a text in the place of a line, or of a part of one. */
  replacing({ number, column, text }: Line, insert: string): TextEdit {
    const from = this.startOf(number) + column - 1;
    return { from, to: from + text.length, insert };
  }

  /** The edit that puts lines in the place of those from `first` to before `end`. */
  splicing(first: number, end: number, lines: readonly string[]): TextEdit {
    const [from, to] = [this.startOf(first), this.startOf(end)];
    const opening = this.text[from - 1] === '\n' || lines.length === 0 ? '' : '\n';
    return { from, to, insert: opening + lines.map((line) => `${line}\n`).join('') };
  }

  private startOf(number: number): number {
    this.known.starts ??= lineStartsOf(this.text);
    return this.known.starts[number - 1] ?? this.text.length;
  }
}
