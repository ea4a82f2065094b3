// One file while it is being read: its lines, and what has been found wrong with them.
import { type Diagnostic, InputError, type Source, type SourceRange } from '../../../grid/diagnostics.js';
import { decodeCharacters } from '../../../grid/text.js';
import type { Setting, SettingFault } from '../../../grid/vocabulary.js';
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

/** A few bytes can ask for a huge map or replay. This is the most cells and moves that one file may hold. */
const MAX_FILE_LOAD = 100_000_000;
const MAX_DIAGNOSTICS = 1000;

export class Reading {
  readonly lines: readonly Line[];
  /** Whether a character beyond ASCII stands for several bytes, and so for several cells of a map. */
  readonly multiByte: boolean;
  /** Whether an error has been found. */
  failed = false;
  private readonly source: Source;
  private readonly found = new Map<string, Diagnostic & { readonly range: SourceRange }>();
  private load = 0;

  constructor(bytes: Uint8Array, name: string) {
    const { text, encoding } = decodeCharacters(bytes);
    const end = text.includes('\0') ? text.indexOf('\0') : text.length;
    this.source = { name, text: unifyLineEnds(text.slice(0, end)) };
    this.multiByte = encoding !== 'windows-1252';
    this.lines = this.source.text.split('\n').map((text, index) => ({ text, number: index + 1, column: 1 }));
    if (/[^\0]/.test(text.slice(end))) {
      this.warn(this.lines[this.lines.length - 1], 'a NUL byte ends the text here; the rest of the file is not read');
    }
  }

  warn(line: Line, message: string, hint?: string): void {
    this.add('warning', line, message, hint);
  }

  /** Reading goes on, so that one run shows every error. */
  fail(line: Line, message: string, hint?: string): void {
    this.failed = true;
    this.add('error', line, message, hint);
  }

  readonly warnOfSetting = (attribute: AttributeLine, { part, message, hint }: SettingFault): void => {
    const { line, name, value } = attribute;
    const start = part === 'name' ? 0 : line.text.length - value.length;
    this.warn(partOf(line, start, part === 'name' ? name.length : undefined), message, hint);
  };

  complainOf(attribute: AttributeLine): Complain {
    return (message, hint) => this.warnOfSetting(attribute, { part: 'value', message, hint });
  }

  /** Counts cells or moves that are about to be held or drawn. */
  spend(line: Line, amount: number): void {
    this.load += amount;
    if (this.load <= MAX_FILE_LOAD) return;
    this.fail(line, `the file is too large: it may hold at most ${MAX_FILE_LOAD} cells and moves`);
    this.finish();
  }

  /** The warnings, in the order of their lines. Throws an `InputError` if there were errors. */
  finish(): Diagnostic[] {
    const all = [...this.found.values()].sort((a, b) => a.range.start.line - b.range.start.line);
    if (!this.failed) return abridged(all);
    // A warning that the file is cut off may explain the errors, and stands on the last line.
    const lastLine = this.lines.findLast(({ text }) => text.trim() !== '')?.number;
    throw new InputError(
      abridged(all.filter((each) => each.severity === 'error' || each.range.start.line === lastLine)),
    );
  }

  private add(severity: Diagnostic['severity'], { text, number, column }: Line, message: string, hint?: string): void {
    const start = { line: number, column };
    const range = { source: this.source, start, end: { line: number, column: column + text.length } };
    // A line of [game] is looked at again for every cave.
    this.found.set(`${number}:${column}:${message}`, { severity, message, range, hint });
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

/** Splits `Name=value`. A text keeps what looks like a trailing comment. */
export function splitAttribute(whole: Line, isText: (name: string) => boolean): AttributeLine | undefined {
  const bare = uncommented(whole);
  // XDC writes three attributes with a space for the `=`.
  const cut = bare.text.search(/=|(?<=^EnemyDirectionProperties\.\w+) /i);
  if (cut < 0) return undefined;
  const name = bare.text.slice(0, cut);
  const line = isText(name) ? whole : bare;
  return { name, value: line.text.slice(cut + 1), line };
}

/** GDash deletes every CR. Only where CRs are the usual line end, as on an old Mac, does a lone one end a line. */
function unifyLineEnds(text: string): string {
  // DOS editors end a file with Ctrl-Z.
  const content = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  const loneReturns = content.match(/\r(?![\r\n])/g)?.length ?? 0;
  const isMac = loneReturns > 0 && loneReturns >= content.split('\n').length;
  return isMac ? content.replace(/\r\n?/g, '\n') : content.replaceAll('\r', '');
}

function abridged(all: Diagnostic[]): Diagnostic[] {
  if (all.length <= MAX_DIAGNOSTICS) return all;
  const message = `${all.length - MAX_DIAGNOSTICS} more messages are not shown`;
  return [...all.slice(0, MAX_DIAGNOSTICS - 1), { severity: 'warning', message }, ...all.slice(-1)];
}
