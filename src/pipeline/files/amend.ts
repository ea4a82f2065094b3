// Gives a file new replays without rewriting it, so that all else stays byte for byte, even what no reader knows.

import { InputError } from '../../diagnostics/diagnostics.js';
import { engineOf } from '../../games/engine.js';
import type { CaveSet } from '../../games/format.js';
import { isSameBytes } from '../../games/writing.js';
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
    const written = ({ caves }: CaveSet): Uint8Array => format.write({ header: held.header, caves }).bytes;
    const bytes = format.editing?.withReplays(file, set, held);
    const limit = format.limit?.bytes ?? Infinity;
    if (!bytes || (bytes.length > limit && file.length <= limit)) return undefined;
    const amended = read(bytes);
    return isSameBytes(written(amended), written(set)) && wins(amended) === wins(set) ? bytes : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
