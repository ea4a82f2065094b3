// Gives a file new replays without rewriting it, so that all else stays byte for byte, even what no reader knows.

import { InputError } from '../../diagnostics/diagnostics.js';
import type { Editing, TextEdit } from '../../games/editing.js';
import { engineOf } from '../../games/engine.js';
import type { CaveSet, Format } from '../../games/format.js';
import { decodeCharacters, decodeText } from '../../text/decode.js';
import { encodeCharactersLike, encodeLike } from '../../text/encode.js';
import type { GameFormat } from './formats.js';

/**
 * The file, changed so that it holds `set`, which is what it held but for its replays. Undefined if that cannot be done
 * without loss.
 */
export function amend(
  file: Uint8Array,
  set: CaveSet,
  { game, format }: GameFormat,
  name = 'file',
): Uint8Array | undefined {
  const read = (bytes: Uint8Array): CaveSet => format.read(bytes, name).set;
  const wins = ({ caves }: CaveSet): number =>
    caves.flatMap((it) => engineOf(game).verify(it)).filter(({ won }) => won).length;
  try {
    const held = read(file);
    if (held.caves.length !== set.caves.length) return undefined;
    // A header may hold the very text of an editable file, which may have changed since the set was read.
    const written = (it: CaveSet): Uint8Array =>
      format.write(format.editing ? { ...it, header: held.header } : it).bytes;
    const bytes = format.editing ? withSolutions(file, held, set, format.editing) : withReplays(file, set, format);
    const limit = format.limit?.bytes ?? Infinity;
    if (!bytes || (bytes.length > limit && file.length <= limit)) return undefined;
    const amended = read(bytes);
    return isSame(written(amended), written(set)) && wins(amended) === wins(set) ? bytes : undefined;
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
  if (solutions.size === 0) return file;
  const text = decodeText(file);
  return encodeLike(file, edited(text, editing.store(text, solutions)));
}

/** Undefined for a file whose bytes would not come back from its text, such as one that is cut off inside a character. */
function withReplays(file: Uint8Array, set: CaveSet, { replayEdits }: Format): Uint8Array | undefined {
  if (!replayEdits) return undefined;
  const { text } = decodeCharacters(file);
  if (!isSame(encodeCharactersLike(file, text), file)) return undefined;
  return encodeCharactersLike(file, edited(text, replayEdits(file, text, set)));
}

function edited(text: string, edits: readonly TextEdit[]): string {
  let next = 0;
  const pieces = edits
    .toSorted((a, b) => a.from - b.from)
    .map(({ from, to, insert }) => {
      const piece = text.slice(next, from) + insert;
      next = to;
      return piece;
    });
  return pieces.join('') + text.slice(next);
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}
