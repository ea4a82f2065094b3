// One cave file of text while it is being read, for readers that know places as offsets.
import { type Diagnostic, InputError, type Source, type SourceRange } from '../diagnostics/diagnostics.js';
import { LIMITS, type Limit, overLimit } from '../diagnostics/limits.js';
import { Report } from '../diagnostics/report.js';
import { checkPlainText, decodeText } from './decode.js';

/** A piece of one line, and its offset in the text. */
export interface Word {
  readonly text: string;
  readonly at: number;
}

/** Decodes a cave file, once it is known to be of a size that can be read quickly. */
export function openSource(name: string, bytes: Uint8Array): Source {
  checkTextFile(name, bytes);
  const source = { name, text: decodeText(bytes) };
  checkLineCount(source);
  return source;
}

export function checkTextFile(name: string, bytes: Uint8Array): void {
  checkPlainText(name, bytes);
  const { most } = LIMITS.textBytes;
  if (bytes.length > most) throw new InputError(`${name}: byte ${most}: ${overLimit('textBytes').message}`);
}

export function checkLineCount({ name, text }: Source): void {
  const { most } = LIMITS.fileLines;
  const excess = lineStartsOf(text, most + 1).at(most) ?? Infinity;
  // The error names the line without quoting it, since that would mean splitting the whole oversized text.
  if (excess < text.length) throw new InputError(`${name}:${most + 1}: ${overLimit('fileLines').message}`);
}

export class Reading {
  readonly report = new Report();
  /** What a written file will lack. */
  unkept: string | undefined;
  private firstDoubt: string | undefined;
  private lineStarts: number[] | undefined;

  constructor(readonly source: Source) {}

  error(place: Word, message: string, hint?: string): void {
    this.report.error(this.rangeOf(place), message, hint);
  }

  warn(place: Word, message: string, hint?: string): void {
    this.report.warn(this.rangeOf(place), message, hint);
  }

  /** A warning that the cave may not be read as it was meant. */
  doubt(place: Word, message: string): void {
    this.warn(place, message);
    this.firstDoubt ??= message;
  }

  /** The first since this was last asked. */
  takeDoubt(): string | undefined {
    const doubt = this.firstDoubt;
    this.firstDoubt = undefined;
    return doubt;
  }

  spend(limit: Limit, amount: number, place: Word): void {
    this.report.spend(limit, amount, () => this.rangeOf(place));
  }

  /** For a grammar, which calls it for each piece that it puts into its tree. */
  readonly countWord = (at: number): void => this.spend('fileWords', 1, { text: '', at });

  /** The value of a run of digits. If it is too large, that is reported and 0 stands in. */
  number(digits: Word, most: number, what: string): number {
    const value = Number(digits.text);
    if (value <= most) return value;
    this.error(digits, `${what} can be ${most} at most`);
    return 0;
  }

  /** Gives the warnings, or throws if there was an error. */
  finish(): Diagnostic[] {
    return this.report.finish();
  }

  rangeOf({ text, at }: Word): SourceRange {
    this.lineStarts ??= lineStartsOf(this.source.text);
    let [line, beyond] = [1, this.lineStarts.length + 1];
    while (beyond - line > 1) {
      const middle = (line + beyond) >> 1;
      if (this.lineStarts[middle - 1] <= at) line = middle;
      else beyond = middle;
    }
    const column = at - this.lineStarts[line - 1] + 1;
    return { source: this.source, start: { line, column }, end: { line, column: column + text.length } };
  }
}

/** The offset of each line, up to the `most`th. */
export function lineStartsOf(text: string, most = Infinity): number[] {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0 && starts.length < most; end = text.indexOf('\n', end + 1)) {
    starts.push(end + 1);
  }
  return starts;
}
