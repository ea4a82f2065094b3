// Adds new replays to a file without rewriting it, so that all else stays byte for byte, even what no reader knows.
import type { Editing } from '../games/editing.js';
import type { CaveSet } from '../games/format.js';
import { InputError } from '../grid/diagnostics.js';
import { encodeCharactersLike, encodeLike } from '../grid/encoding.js';
import { decodeCharacters, decodeText } from '../grid/text.js';
import type { GameFormat } from './formats.js';

/** Lines to go before the `occurrence`th line that reads as `anchor` does. */
interface Insertion {
  readonly lines: readonly string[];
  readonly anchor: string;
  readonly occurrence: number;
}

/**
 * The file, changed so that it holds `set`, which is what it held with something added. Undefined if that cannot be done
 * without loss. Unless the format can edit its own text, the lines are those by which the writer's two outputs differ.
 */
export function amend(
  file: Uint8Array,
  set: CaveSet,
  { game, format }: GameFormat,
  name = 'file',
): Uint8Array | undefined {
  const read = (bytes: Uint8Array): CaveSet => format.read(bytes, name).set;
  // A header may hold the very text of an editable file, which may have changed since the set was read.
  const written = (it: CaveSet): string =>
    decodeCharacters(format.write(format.editing ? { ...it, header: held.header } : it).bytes).text;
  const wins = ({ caves }: CaveSet): number => caves.flatMap((it) => game.verify(it)).filter(({ won }) => won).length;
  const held = read(file);
  const [before, after] = [written(held), written(set)];
  const bytes = format.editing ? withSolutions(file, held, set, format.editing) : withNewLines(file, before, after);
  if (!bytes) return undefined;
  const limit = format.limit?.bytes ?? Infinity;
  if (bytes.length > limit && file.length <= limit) return undefined;
  try {
    const amended = read(bytes);
    return written(amended) === after && wins(amended) === wins(set) ? bytes : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function withSolutions(file: Uint8Array, held: CaveSet, set: CaveSet, editing: Editing): Uint8Array {
  const solutions = new Map<number, string>();
  for (const [index, cave] of set.caves.entries()) {
    const moves = editing.solutionOf(cave);
    if (moves !== undefined && moves !== editing.solutionOf(held.caves[index])) solutions.set(index, moves);
  }
  const text = decodeText(file);
  const edits = editing.store(text, solutions).toSorted((a, b) => b.from - a.from);
  return encodeLike(
    file,
    edits.reduce((it, { from, to, insert }) => it.slice(0, from) + insert + it.slice(to), text),
  );
}

/** Undefined for a file whose bytes would not come back from its text, such as one that is cut off inside a character. */
function withNewLines(file: Uint8Array, before: string, after: string): Uint8Array | undefined {
  const { text } = decodeCharacters(file);
  const again = encodeCharactersLike(file, text);
  if (again.length !== file.length || again.some((byte, index) => byte !== file[index])) return undefined;
  return encodeCharactersLike(file, text === before ? after : insert(text, insertionsBetween(before, after)));
}

function insertionsBetween(before: string, after: string): Insertion[] {
  const [oldLines, newLines] = [before, after].map((text) => text.split(/[\r\n]+/));
  const count = counter();
  let next = 0;
  return oldLines.flatMap((line) => {
    const first = next;
    while (next < newLines.length && newLines[next] !== line) next++;
    const lines = newLines.slice(first, next++);
    const anchor = keyOf(line);
    const occurrence = count(anchor);
    return lines.length > 0 ? [{ lines, anchor, occurrence }] : [];
  });
}

function insert(text: string, insertions: readonly Insertion[]): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const count = counter();
  return text.replace(/[^\r\n]+/g, (line) => {
    const key = keyOf(line);
    const occurrence = count(key);
    const here = insertions.find((it) => it.anchor === key && it.occurrence === occurrence);
    return [...(here?.lines ?? []), line].join(lineEnd);
  });
}

/** A line's first word, whatever its case, its indent and the comment after it. */
function keyOf(line: string): string {
  return /[^\s;]+|;/.exec(line)?.[0].toLowerCase() ?? '';
}

/** Tells how often it has been given this key. */
function counter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count;
  };
}
