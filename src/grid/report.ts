// Gathers what is wrong with one file, so that one run can tell all of it.
import { type Diagnostic, didYouMean, InputError, type SourceRange } from './diagnostics.js';
import { LIMITS, type Limit, overLimit } from './limits.js';
import { counted } from './words.js';

/** A piece of the text that is spoken of. */
interface Excerpt {
  readonly text: string;
  readonly range: SourceRange;
}

/** Of errors, and of warnings. */
const MOST_SHOWN = 100;
const LONGEST_QUOTE = 40;
const LONGEST_MESSAGE = 300;

export function shortened(text: string, longest = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

export class Report {
  private readonly errors: Diagnostic[] = [];
  /** By place and message, since a line may be looked at more than once. */
  private readonly warnings = new Map<string, Diagnostic>();
  private readonly causes: Diagnostic[] = [];
  private readonly spent = new Map<Limit, number>();

  get errorCount(): number {
    return this.errors.length;
  }

  /** Reading goes on, up to a point. */
  error(range: SourceRange, message: string, hint?: string, notes?: Diagnostic['notes']): undefined {
    this.errors.push(diagnosticOf('error', range, message, hint, notes));
    if (this.errors.length >= MOST_SHOWN) this.finish();
  }

  warn(range: SourceRange, message: string, hint?: string, notes?: Diagnostic['notes']): void {
    this.spend('warnings', 1, range);
    const { line, column } = range.start;
    this.warnings.set(`${line}:${column}:${message}`, diagnosticOf('warning', range, message, hint, notes));
  }

  /** A warning that may explain all else, and so is never left out, not even beside errors. */
  warnOfCause(range: SourceRange, message: string, hint?: string): void {
    this.causes.push(diagnosticOf('warning', range, message, hint));
  }

  unknown(what: string, { text, range }: Excerpt, known: Iterable<string>, otherwise: string): undefined {
    return this.error(range, `unknown ${what} ${shortened(text)}`, didYouMean(text, known) ?? otherwise);
  }

  twice(what: string, { range }: Excerpt, first: Excerpt, hint = 'remove one of the two'): undefined {
    return this.error(range, `${what} is given twice`, hint, [{ message: 'the first is here', range: first.range }]);
  }

  /** Counts towards a limit of the whole file. Past it, reading ends. */
  spend(limit: Limit, amount: number, place: SourceRange | (() => SourceRange)): void {
    const spent = (this.spent.get(limit) ?? 0) + amount;
    this.spent.set(limit, spent);
    if (spent <= LIMITS[limit].most) return;
    const fault = overLimit(limit, typeof place === 'function' ? place() : place);
    // The first of too many warnings shows what they are about.
    const sample = limit === 'warnings' ? inOrder([...this.warnings.values()]).slice(0, 1) : [];
    throw new InputError([...inOrder([...this.errors, ...this.causes, ...sample]), fault]);
  }

  /** Gives the warnings in the order of the text, or throws an `InputError` if there are errors. */
  finish(): Diagnostic[] {
    if (this.errors.length > 0) {
      const stop: Diagnostic = { severity: 'error', message: `reading stopped after ${MOST_SHOWN} errors` };
      const all = inOrder([...this.errors, ...this.causes]);
      throw new InputError(this.errors.length >= MOST_SHOWN ? [...all, stop] : all);
    }
    const shown = inOrder([...inOrder([...this.warnings.values()]).slice(0, MOST_SHOWN), ...this.causes]);
    const rest = this.warnings.size - MOST_SHOWN;
    return rest > 0 ? [...shown, { severity: 'warning', message: `and ${counted(rest, 'more warning')}` }] : shown;
  }
}

function diagnosticOf(
  severity: Diagnostic['severity'],
  range: SourceRange,
  message: string,
  hint?: string,
  notes?: Diagnostic['notes'],
): Diagnostic {
  // A message may quote a word of any length.
  return {
    severity,
    message: shortened(message, LONGEST_MESSAGE),
    range,
    ...(hint && { hint }),
    ...(notes && { notes }),
  };
}

function inOrder(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const line = ({ range }: Diagnostic): number => range?.start.line ?? 0;
  const column = ({ range }: Diagnostic): number => range?.start.column ?? 0;
  return diagnostics.toSorted((a, b) => line(a) - line(b) || column(a) - column(b));
}
