import { distance } from 'fastest-levenshtein';

/** A text that was read, with the name that messages call it by. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** Lines and columns count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Has the shape of Peggy's `location()` when the parser's `grammarSource` is a `Source`. `end` is exclusive. */
export interface SourceRange {
  readonly source: Source;
  readonly start: Position;
  readonly end: Position;
}

export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly range?: SourceRange;
  /** What to do about it. */
  readonly hint?: string;
  /** Other places that matter, such as an earlier definition. */
  readonly notes?: readonly { readonly message: string; readonly range: SourceRange }[];
}

/** Input that cannot be used. Its message is ready to be shown to whoever wrote the input. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(problem: string | readonly Diagnostic[]) {
    const diagnostics: readonly Diagnostic[] =
      typeof problem === 'string' ? [{ severity: 'error', message: problem }] : problem;
    super(diagnostics.map(formatDiagnostic).join('\n'));
    this.diagnostics = diagnostics;
  }
}

/** `file:line:column` */
export function formatPlace({ source, start }: SourceRange): string {
  return `${source.name}:${start.line}:${start.column}`;
}

export function formatDiagnostic({ severity, message, range, hint, notes = [] }: Diagnostic): string {
  const lines = range ? located(range, `${severity}: ${message}`) : [`${severity}: ${message}`];
  if (hint) lines.push(`  hint: ${hint}`);
  for (const note of notes) lines.push(...located(note.range, `note: ${note.message}`));
  return lines.map(printable).join('\n');
}

/** Replaces control characters, so that a user's text cannot steer the terminal that shows it. */
export function printable(text: string): string {
  return text.replace(/\t/g, ' ').replace(/\p{Cc}/gu, '\uFFFD');
}

/** Words that people take for a name, in upper case, each with the name that they mean. */
export type Misnomers = ReadonlyMap<string, string>;

/** Fewer letters are part of too many names. */
const SHORTEST_PART = 4;

/** A hint that names the known word nearest to a misspelt one, if any is near. */
export function didYouMean(word: string, known: Iterable<string>, misnomers?: Misnomers): string | undefined {
  const meant = misnomers?.get(word.toUpperCase());
  if (meant) return `did you mean ${meant}?`;
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.ceil(word.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(word.length - candidate.length) >= bestDistance) continue;
    const edits = editsBetween(word.toLowerCase(), candidate.toLowerCase());
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best && `did you mean ${best}?`;
}

/** For names that are made of several words: the shortest that contains this one comes before any that is spelt alike. */
export function didYouMeanCompound(word: string, known: readonly string[]): string | undefined {
  const part = word.toLowerCase();
  const wholes = part.length < SHORTEST_PART ? [] : known.filter((name) => name.toLowerCase().includes(part));
  const [shortest] = wholes.sort((a, b) => a.length - b.length);
  return shortest ? `did you mean ${shortest}?` : didYouMean(word, known);
}

/** Two neighbouring letters that have changed places count as one slip, not two. */
function editsBetween(word: string, other: string): number {
  let at = 0;
  while (at < word.length && word[at] === other[at]) at++;
  const swapped = word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  return Math.min(distance(word, other), 1 + distance(swapped, other));
}

export const EXCERPT_WIDTH = 100;
const linesOfSource = new WeakMap<Source, string[]>();

/** Splits each source once. */
export function linesOf(source: Source): readonly string[] {
  const lines = linesOfSource.get(source) ?? source.text.split('\n');
  linesOfSource.set(source, lines);
  return lines;
}

function located(range: SourceRange, text: string): string[] {
  const { source, start, end } = range;
  const line = linesOf(source)[start.line - 1] ?? '';
  const skipped = start.column > EXCERPT_WIDTH ? start.column - EXCERPT_WIDTH / 2 : 0;
  const excerpt = line.slice(skipped, skipped + EXCERPT_WIDTH).trimEnd();
  const indent = start.column - 1 - skipped;
  const length = Math.min(end.line === start.line ? end.column - start.column : Infinity, excerpt.length - indent);
  return [
    `${formatPlace(range)}: ${text}`,
    `  ${excerpt}`,
    `  ${' '.repeat(indent)}${'^'.repeat(Math.max(1, length))}`,
  ];
}
