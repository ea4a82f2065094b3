import { type Diagnostic, InputError, type Source, type SourceRange } from '../grid/diagnostics.js';

type Notes = Diagnostic['notes'];

/** Of errors, and of warnings. */
const MOST_REPORTED = 100;
/** A message may quote a word of the file, or list its names. */
const LONGEST_TEXT = 500;

/** Collects what the checks find. A flood of errors ends them with an `InputError`. */
export class Report {
  private readonly diagnostics: Diagnostic[] = [];
  private readonly faultyLines = new Map<Source, Set<number>>();
  private errors = 0;
  private warnings = 0;

  get errorCount(): number {
    return this.errors;
  }

  add(diagnostic: Diagnostic): void {
    if (diagnostic.severity !== 'error') {
      if (this.warnings++ < MOST_REPORTED) this.diagnostics.push(clipped(diagnostic));
      return;
    }
    this.diagnostics.push(clipped(diagnostic));
    if (++this.errors >= MOST_REPORTED) {
      throw new InputError([
        ...this.sorted(),
        { severity: 'error', message: `reading stopped after ${MOST_REPORTED} errors` },
      ]);
    }
    if (!diagnostic.range) return;
    const { source, start } = diagnostic.range;
    this.faultyLines.set(source, (this.faultyLines.get(source) ?? new Set<number>()).add(start.line));
  }

  error(range: SourceRange | undefined, message: string, hint?: string, notes?: Notes): void {
    this.add({ severity: 'error', message, range, hint, notes });
  }

  warn(range: SourceRange, message: string, hint?: string, notes?: Notes): void {
    this.add({ severity: 'warning', message, range, hint, notes });
  }

  /** Whether a line of this range has an error already. A later check then keeps quiet about what may follow from it. */
  touches({ source, start, end }: SourceRange): boolean {
    const lines = this.faultyLines.get(source);
    for (let line = start.line; line <= end.line; line++) if (lines?.has(line)) return true;
    return false;
  }

  /** In the order of the text, file by file. */
  sorted(): Diagnostic[] {
    const sources = [...new Set(this.diagnostics.map(({ range }) => range?.source))];
    return this.diagnostics.toSorted(
      ({ range: a }, { range: b }) =>
        sources.indexOf(a?.source) - sources.indexOf(b?.source) ||
        (a && b ? a.start.line - b.start.line || a.start.column - b.start.column : 0),
    );
  }
}

function clipped(diagnostic: Diagnostic): Diagnostic {
  const clip = (text: string): string => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);
  const { message, hint } = diagnostic;
  return { ...diagnostic, message: clip(message), hint: hint && clip(hint) };
}
