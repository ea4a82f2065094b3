import { type Diagnostic, formatDiagnostic, printable, type SourceRange } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import { writeOutput } from '../../node/saving/write-file.js';

/** A line of results, on standard output. */
export function print(line: string): Promise<void> {
  return writeOutput('-', `${printable(line)}\n`);
}

/** In one write, so that a reader that wants only the first few lines closes no pipe under us. */
export function printLines(lines: readonly string[]): Promise<void> {
  return writeOutput('-', lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: object): Promise<void> {
  // JSON leaves the upper control characters as they are; escaped, they stay data and cannot steer a terminal.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return print(JSON.stringify(value).replace(/\p{Cc}/gu, escaped));
}

/** A line about the run, on standard error. */
export function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function report(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) process.stderr.write(`${formatDiagnostic(diagnostic)}\n`);
}

export function warn(message: string): void {
  report([{ severity: 'warning', message }]);
}

/** The line that a range starts on, without its indent. */
export function lineAt({ source, start }: SourceRange): string {
  return source.text.split('\n')[start.line - 1].trim();
}

/** `cave 3 (Dens)` */
export function caveLabel({ noun }: Game, number: number, name: string): string {
  return `${noun} ${number}${name && ` (${name})`}`;
}

/** The lines of a table. The columns that hold numbers, given by index, are set to the right. */
export function aligned(rows: readonly (readonly string[])[], numeric: readonly number[] = []): string[] {
  const widths = rows[0]?.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    numeric.includes(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
