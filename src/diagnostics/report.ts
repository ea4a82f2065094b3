// Gathers what is wrong with a file and those that it names, so that one run can tell all of it.
import { type Diagnostic, didYouMean, InputError, type Source, type SourceRange } from './diagnostics.js';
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
const LONGEST_MESSAGE = 500;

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
  /** In the order in which they were first spoken of. Undefined stands for what has no place. */
  private readonly sources = new Set<Source | undefined>();

  get errorCount(): number {
    return this.errors.length;
  }

  /** Reading goes on, up to a point. */
  add(diagnostic: Diagnostic): void {
    const { severity, range, message } = diagnostic;
    this.sources.add(range?.source);
    if (severity === 'error') {
      if (this.errors.push(clipped(diagnostic)) >= MOST_SHOWN) this.finish();
      return;
    }
    if (range) this.spend('warnings', 1, range);
    this.warnings.set(
      [range?.source.name, range?.start.line, range?.start.column, message].join(),
      clipped(diagnostic),
    );
  }

  error(range: SourceRange | undefined, message: string, hint?: string, notes?: Diagnostic['notes']): undefined {
    this.add({ severity: 'error', message, range, hint, notes });
  }

  warn(range: SourceRange, message: string, hint?: string, notes?: Diagnostic['notes']): void {
    this.add({ severity: 'warning', message, range, hint, notes });
  }

  /** A warning that may explain all else, and so is never left out, not even beside errors. */
  warnOfCause(range: SourceRange, message: string, hint?: string): void {
    this.sources.add(range.source);
    this.causes.push(clipped({ severity: 'warning', message, range, hint }));
  }

  unknown(what: string, { text, range }: Excerpt, known: Iterable<string>, otherwise: string): undefined {
    return this.error(range, `unknown ${what} ${shortened(text)}`, didYouMean(text, known) ?? otherwise);
  }

  twice(what: string, { range }: Excerpt, first: Excerpt, hint = 'remove one of the two'): undefined {
    return this.error(range, `${what} is given twice`, hint, [{ message: 'the first is here', range: first.range }]);
  }

  /** Whether a line of this range has an error already. A later check then keeps quiet about what may follow from it. */
  touches({ source, start, end }: SourceRange): boolean {
    return this.errors.some(
      ({ range }) => range?.source === source && range.start.line >= start.line && range.start.line <= end.line,
    );
  }

  /** Counts towards a limit of the whole file. Past it, reading ends. */
  spend(limit: Limit, amount: number, place: SourceRange | (() => SourceRange)): void {
    const spent = (this.spent.get(limit) ?? 0) + amount;
    this.spent.set(limit, spent);
    if (spent <= LIMITS[limit].most) return;
    const fault = overLimit(limit, typeof place === 'function' ? place() : place);
    // The first of too many warnings shows what they are about.
    const sample = limit === 'warnings' ? this.inOrder(this.warnings.values()).slice(0, 1) : [];
    throw new InputError([...this.inOrder([...this.errors, ...this.causes, ...sample]), fault]);
  }

  /** The errors and the warnings, in the order of the text. */
  all(): Diagnostic[] {
    const warnings = this.inOrder(this.warnings.values()).slice(0, MOST_SHOWN);
    const shown = this.inOrder([...this.errors, ...warnings, ...this.causes]);
    const rest = this.warnings.size - MOST_SHOWN;
    return rest > 0 ? [...shown, { severity: 'warning', message: `and ${counted(rest, 'more warning')}` }] : shown;
  }

  /** Gives the warnings, or throws an `InputError` with the errors if there are any. */
  finish(): Diagnostic[] {
    if (this.errors.length === 0) return this.all();
    const stop: Diagnostic = { severity: 'error', message: `reading stopped after ${MOST_SHOWN} errors` };
    const errors = this.inOrder([...this.errors, ...this.causes]);
    throw new InputError(this.errors.length >= MOST_SHOWN ? [...errors, stop] : errors);
  }

  private inOrder(diagnostics: Iterable<Diagnostic>): Diagnostic[] {
    const sources = [...this.sources];
    return [...diagnostics].sort(
      ({ range: a }, { range: b }) =>
        sources.indexOf(a?.source) - sources.indexOf(b?.source) ||
        (a && b ? a.start.line - b.start.line || a.start.column - b.start.column : 0),
    );
  }
}

/** A message may quote a word of any length, and a hint may list all the names in a file. */
function clipped({ severity, message, range, hint, notes }: Diagnostic): Diagnostic {
  return {
    severity,
    message: shortened(message, LONGEST_MESSAGE),
    ...(range && { range }),
    ...(hint && { hint: shortened(hint, LONGEST_MESSAGE) }),
    ...(notes && { notes }),
  };
}
