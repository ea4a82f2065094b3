// One file while it is being read: its lines, and what has been found wrong with them.
import type { Diagnostic, Source, SourceRange } from '../../../diagnostics/diagnostics.js';
import type { Limit } from '../../../diagnostics/limits.js';
import { Report } from '../../../diagnostics/report.js';
import type { Setting, SettingFault } from '../../../graph/vocabulary.js';
import { checkLineCount, checkTextFile } from '../../../text/reading.js';
import { decodeLines } from './decode.js';
import type { Complain } from './values.js';

/** A line of the file, or a part of one. */
export interface Line {
  readonly text: string;
  readonly number: number;
  readonly column: number;
}

export interface AttributeLine extends Setting {
  readonly line: Line;
}

/** The cells that are drawn for one file just to compare checksums. Later replays are taken on trust. */
const CHECKED_CELLS = 10_000_000;

export class Reading {
  readonly lines: readonly Line[];
  /** Whether a character beyond ASCII stands for several bytes, and so for several cells of a map. */
  readonly multiByte: boolean;
  private readonly source: Source;
  private readonly report = new Report();
  private checkedCells = 0;
  /** By line: the first warning that may bear on play. */
  readonly doubts = new Map<number, string>();
  /** The numbers of the lines of which something is in no cave. */
  readonly dropped = new Set<number>();
  /** What a written file will lack, since not even a comment holds it. */
  readonly unkept = new Set<string>();

  constructor(bytes: Uint8Array, name: string) {
    checkTextFile(name, bytes);
    const { text, multiByte, isCutByNul, joinedLine } = decodeLines(bytes);
    this.source = { name, text };
    checkLineCount(this.source);
    this.multiByte = multiByte;
    this.lines = text.split('\n').map((text, index) => ({ text, number: index + 1, column: 1 }));
    if (isCutByNul) {
      this.warnOfEnd(
        'a NUL byte ends the text here; the rest of the file is not read',
        this.lines[this.lines.length - 1],
      );
      this.unkept.add('what follows its NUL byte');
    }
    if (joinedLine !== undefined) {
      const message = 'this line has a lone CR, which GDash drops, so it does not end the line';
      this.report.warnOfCause(this.rangeOf(this.lines[joinedLine]), message, 'save the file with one kind of line end');
    }
  }

  get failed(): boolean {
    return this.report.errorCount > 0;
  }

  /** A warning that leaves no doubt of how the cave plays. */
  note(line: Line, message: string, hint?: string): void {
    this.report.warn(this.rangeOf(line), message, hint);
  }

  warn(line: Line, message: string, hint?: string): void {
    this.note(line, message, hint);
    if (!this.doubts.has(line.number)) this.doubts.set(line.number, message);
  }

  /** A warning of a line that is left out, or a part of it. It lives on as a comment. */
  drop(line: Line, message: string, hint?: string): void {
    this.warn(line, message, hint);
    this.dropped.add(line.number);
  }

  warnOfEnd(message: string, line: Line, hint?: string): void {
    this.doubts.set(line.number, message);
    this.report.warnOfCause(this.rangeOf(line), message, hint);
  }

  /** Reading goes on, so that one run shows every error. */
  fail(line: Line, message: string, hint?: string): void {
    this.report.error(this.rangeOf(line), message, hint);
  }

  readonly warnOfSetting = (attribute: AttributeLine, { part, message, hint }: SettingFault): void => {
    const { line, name, value } = attribute;
    // A setting whose name is at fault is kept as it is.
    if (part === 'name') this.warn(partOf(line, 0, name.length), message, hint);
    else this.drop(partOf(line, line.text.length - value.length), message, hint);
  };

  complainOf(attribute: AttributeLine): Complain {
    return (message, hint) => this.warnOfSetting(attribute, { part: 'value', message, hint });
  }

  spend(limit: Limit, amount: number, line: Line): void {
    this.report.spend(limit, amount, () => this.rangeOf(line));
  }

  /** Whether this many cells may still be drawn for a checksum. */
  mayCheck(cells: number): boolean {
    this.checkedCells += cells;
    return this.checkedCells <= CHECKED_CELLS;
  }

  /** The warnings, in the order of their lines. Throws an `InputError` if there were errors. */
  finish(): Diagnostic[] {
    return this.report.finish();
  }

  private rangeOf({ text, number: line, column }: Line): SourceRange {
    return { source: this.source, start: { line, column }, end: { line, column: column + text.length } };
  }
}

export function partOf(line: Line, start: number, length = line.text.length - start): Line {
  return { text: line.text.slice(start, start + length), number: line.number, column: line.column + start };
}

/** Without indentation and final spaces. Final tabs stay, as they do in GDash's texts. */
export function trimmed(line: Line): Line {
  const start = line.text.length - line.text.trimStart().length;
  let end = line.text.length;
  while (end > start && line.text[end - 1] === ' ') end--;
  return start === 0 && end === line.text.length ? line : partOf(line, start, end - start);
}

/** Without the trailing comment that XDC allows. */
export function uncommented(line: Line): Line {
  const comment = line.text.search(/[ \t];/);
  return { ...line, text: (comment < 0 ? line.text : line.text.slice(0, comment)).trimEnd() };
}

/** What follows the `;` of a trailing comment. */
export function trailingComment({ text }: Line): string | undefined {
  const comment = text.search(/[ \t];/);
  return comment < 0 ? undefined : text.slice(comment + 2).trimEnd();
}

/** Splits `Name=value`. A text keeps what looks like a trailing comment. */
export function splitAttribute(whole: Line, isText: (name: string) => boolean): AttributeLine | undefined {
  const bare = uncommented(whole);
  // XDC writes three attributes with a space for the `=`.
  const cut = bare.text.search(/=| (?<=^EnemyDirectionProperties\.\w+ )/i);
  if (cut < 0) return undefined;
  const name = bare.text.slice(0, cut);
  const line = isText(name) ? whole : bare;
  return { name, value: line.text.slice(cut + 1), line };
}
