// What is fuzzed, and what counts as a fault.
import { type Diagnostic, formatDiagnostic, InputError, type SourceRange } from '../../dist/diagnostics/diagnostics.js';

/** A folder's worth of files, by name. */
export type Files = Readonly<Record<string, Uint8Array>>;

export interface Input {
  /** The file that a user would name. */
  readonly opened: string;
  /** The file that is mutated: the same, or one that it draws in. */
  readonly subject: string;
  readonly files: Files;
}

export interface Target {
  readonly name: string;
  /** For a short run, those that are slow to make are left out. */
  samples(isShort: boolean): Input[];
  /** Throws an `InputError`, or gives what puts the result to use. Anything else that either throws is a fault. */
  read(opened: string, files: Files): () => void;
}

export interface Fault {
  /** The same for all inputs that fail in the same way. */
  readonly kind: string;
  readonly detail: string;
}

export type Outcome = { readonly isRead: boolean; readonly refusal?: string; readonly fault?: Fault };

const FRAMES_COMPARED = 3;

export function alone(name: string, content: string | Uint8Array): Input {
  return { opened: name, subject: name, files: { [name]: Buffer.from(content) } };
}

export function withSubject(input: Input, bytes: Uint8Array): Input {
  return { ...input, files: { ...input.files, [input.subject]: bytes } };
}

export function attempt(target: Target, { opened, files }: Input): Outcome {
  let isRead = false;
  try {
    const use = unlessRefused(() => target.read(opened, files));
    if (use instanceof InputError) return { isRead, refusal: use.diagnostics[0].message };
    isRead = true;
    use();
    return { isRead };
  } catch (error) {
    return { isRead, fault: faultOf(error) };
  }
}

/** The result, or else the refusal, whose diagnostics are checked. */
export function unlessRefused<Result>(action: () => Result): Result | InputError {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!error.diagnostics.some(({ severity }) => severity === 'error')) throw new Error('a refusal names no error');
    checkDiagnostics(error.diagnostics);
    return error;
  }
}

export function checkDiagnostics(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) {
    const text = formatDiagnostic(diagnostic);
    if (/^$|\bNaN\b|\[object \w+\]/.test(diagnostic.message)) throw new Error(`a diagnostic is garbled:\n${text}`);
    for (const { range } of [diagnostic, ...(diagnostic.notes ?? [])]) {
      if (range && !isWithinFile(range)) throw new Error(`a diagnostic lies outside its file:\n${text}`);
    }
  }
}

/** A range may start just after the last character of a line, to show what is missing there. */
function isWithinFile({ source, start, end }: SourceRange): boolean {
  const lines = source.text.split('\n');
  const isInOrder = start.line < end.line || (start.line === end.line && start.column <= end.column);
  const isOnLine = start.column >= 1 && start.column <= (lines[start.line - 1]?.length ?? -1) + 1;
  return isInOrder && isOnLine && end.line <= lines.length;
}

function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { kind: 'not an Error', detail: String(error) };
  const detail = error.stack ?? error.message;
  // Where a stack overflows is a matter of chance.
  if (/call stack size/.test(error.message)) return { kind: error.message, detail };
  const frames = detail.split('\n').filter((line) => /^ {4}at /.test(line));
  const own = frames.findIndex((frame) => frame.includes('at attempt '));
  const compared = frames.slice(0, own < 0 ? undefined : own).slice(0, FRAMES_COMPARED);
  const cause = error.cause instanceof InputError ? gistOf(error.cause.diagnostics[0].message) : '';
  return { kind: [error.name, cause, ...compared].join('\n'), detail };
}

/** A message without most of what it quotes from the input. */
export function gistOf(message: string): string {
  const words = message.replace(/".*"/s, '').split(' ');
  return words.filter((word) => /^[a-z]{2,}$/.test(word)).join(' ');
}
