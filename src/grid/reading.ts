// The mistakes found in one text source.
import { type Diagnostic, InputError, type Source, type SourceRange } from './diagnostics.js';

/** A piece of one line, and its offset in the text. */
export interface Word {
  readonly text: string;
  readonly at: number;
}

const MOST_REPORTED = 100;
const LONGEST_QUOTE = 40;

/** Also bounds the search for a near miss. */
export function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

export class Reading {
  private readonly found: Diagnostic[] = [];
  private errors = 0;
  private warnings = 0;

  constructor(private readonly source: Source) {}

  error(place: Word, message: string, hint?: string): void {
    this.found.push({ severity: 'error', message, range: this.rangeOf(place), hint });
    if (++this.errors < MOST_REPORTED) return;
    throw new InputError([...this.sorted(), { severity: 'error', message: `stopped after ${MOST_REPORTED} mistakes` }]);
  }

  warn(place: Word, message: string, hint?: string): void {
    if (this.warnings++ >= MOST_REPORTED) return;
    this.found.push({ severity: 'warning', message, range: this.rangeOf(place), hint });
  }

  /** The value of a run of digits. If it is too large, that is reported and 0 stands in. */
  number(digits: Word, most: number, what: string): number {
    const value = Number(digits.text);
    if (value <= most) return value;
    this.error(digits, `${what} can be ${most} at most`);
    return 0;
  }

  /** Gives the warnings, or throws if there was an error. */
  finish(): Diagnostic[] {
    if (this.errors > 0) throw new InputError(this.sorted());
    return this.sorted();
  }

  private sorted(): Diagnostic[] {
    return this.found.toSorted((a, b) => (a.range?.start.line ?? 0) - (b.range?.start.line ?? 0));
  }

  private rangeOf({ text, at }: Word): SourceRange {
    const { source } = this;
    let line = 1;
    let lineStart = 0;
    for (let end = source.text.indexOf('\n'); end >= 0 && end < at; end = source.text.indexOf('\n', end + 1)) {
      line++;
      lineStart = end + 1;
    }
    const column = at - lineStart + 1;
    return { source, start: { line, column }, end: { line, column: column + text.length } };
  }
}
