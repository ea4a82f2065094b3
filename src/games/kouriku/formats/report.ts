import { type Diagnostic, didYouMean, InputError, type SourceRange } from '../../../grid/diagnostics.js';
import type { Token } from './syntax.js';

/** Of errors, and of warnings. */
const MOST_REPORTS = 50;
const LONGEST_QUOTE = 40;

/** Gathers what is wrong with one file. */
export class Report {
  private readonly errors: Diagnostic[] = [];
  private readonly warnings: Diagnostic[] = [];

  get errorCount(): number {
    return this.errors.length;
  }

  error(range: SourceRange, message: string, hint?: string, notes?: Diagnostic['notes']): undefined {
    this.errors.push({ severity: 'error', message, range, ...(hint && { hint }), ...(notes && { notes }) });
    if (this.errors.length >= MOST_REPORTS) this.finish();
  }

  warn(range: SourceRange, message: string, hint: string): void {
    if (this.warnings.length < MOST_REPORTS) this.warnings.push({ severity: 'warning', message, range, hint });
  }

  unknown(what: string, { text, range }: Token, known: Iterable<string>, otherwise: string): undefined {
    const near = text.length <= LONGEST_QUOTE ? didYouMean(text, known) : undefined;
    return this.error(range, `unknown ${what} ${shortened(text)}`, near ?? otherwise);
  }

  twice(what: string, { range }: Token, first: Token, hint = 'remove one of the two'): undefined {
    return this.error(range, `${what} is given twice`, hint, [{ message: 'the first is here', range: first.range }]);
  }

  /** Gives the warnings, or throws if there are errors. */
  finish(): Diagnostic[] {
    if (this.errors.length === 0) return inOrder(this.warnings);
    const rest: Diagnostic = { severity: 'error', message: `reading stopped after ${MOST_REPORTS} errors` };
    throw new InputError([...inOrder(this.errors), ...(this.errors.length >= MOST_REPORTS ? [rest] : [])]);
  }
}

export function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Part of a token, which never spans lines. */
export function partOf({ range, quotes }: Token, offset: number, length: number): SourceRange {
  const { line } = range.start;
  const column = range.start.column + offset + (quotes ? 1 : 0);
  return { source: range.source, start: { line, column }, end: { line, column: column + length } };
}

function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const line = ({ range }: Diagnostic): number => range?.start.line ?? 0;
  const column = ({ range }: Diagnostic): number => range?.start.column ?? 0;
  return diagnostics.toSorted((a, b) => line(a) - line(b) || column(a) - column(b));
}
