// The compressed levels that a ROM and a fileset both hold.
import { type Diagnostic, InputError } from '../../../../diagnostics/diagnostics.js';
import type { Lose } from '../../../format.js';
import type { Header, Level } from '../../level.js';
import type { ByteReader } from '../bytes.js';
import { type LevelEntry, levelsOf, loseComments } from '../entry.js';
import { compress, expand, type Fail } from './compression.js';
import { decodeLevel, encodeLevel, obstacleIn } from './layout.js';
import { lossesOf } from './losses.js';
import { LAST_WRITTEN_SLOT } from './slots.js';

/** What fills a slot without a level: no rules, and a body of one byte. */
export const UNUSED_LEVEL = Uint8Array.of(0, 0, 1, 0, 0xff);

/** Reads all that is left in `source` as the level of a slot. Undefined if the slot is unused. */
export function readLevel(source: ByteReader, number: number, warnings: Diagnostic[]): Level | undefined {
  const start = source.offset;
  const bytes = source.take(source.left, 'the level');
  const fail: Fail = (offset, problem) => source.fail(problem, start + offset);
  const { data, origins, length } = expand(bytes, fail);
  if (length < bytes.length) {
    warnings.push({
      severity: 'warning',
      message: source.located('what follows the level is ignored', start + length),
    });
  }
  if (data.length === 1 && data[0] === UNUSED_LEVEL.at(-1)) return undefined;
  return decodeLevel(data, number, (offset, problem) => fail(origins[offset] ?? length, problem));
}

/** The compressed levels by their numbers. Throws, naming each, if there are levels that the Lynx cannot hold. */
export function storeLevels(header: Header, entries: Iterable<LevelEntry>, lose: Lose): Map<number, Uint8Array> {
  const stored = new Map<number, Uint8Array>();
  const errors: Diagnostic[] = [];
  // Nothing is lost by a set that is refused, so the losses wait.
  const losses =
    header.ruleset === 'lynx' ? [] : ['the MS ruleset is not kept: the levels are played by the Lynx rules'];
  loseComments(header, entries, (loss) => losses.push(loss));
  for (const level of levelsOf(header, entries, (loss) => losses.push(loss))) {
    const { number } = level;
    if (number < 1 || number > LAST_WRITTEN_SLOT) {
      losses.push(`level ${number}: it is left out, as the Lynx has levels 1 to ${LAST_WRITTEN_SLOT}`);
      continue;
    }
    // As in c4, the last one stays.
    if (stored.has(number)) losses.push(`level ${number}: an earlier level with this number is left out`);
    const obstacle = obstacleIn(level);
    if (obstacle) errors.push({ severity: 'error', message: `level ${number}: ${obstacle}` });
    if (errors.length > 0) continue;
    const data = encodeLevel(level);
    losses.push(...lossesOf(level, decodeLevel(data, number, unreadable)).map((loss) => `level ${number}: ${loss}`));
    stored.set(number, compress(data));
  }
  if (errors.length > 0) throw new InputError(errors);
  if (stored.size === 0) throw new InputError(`the set has no level with a number from 1 to ${LAST_WRITTEN_SLOT}`);
  for (const loss of losses) lose(loss);
  return stored;
}

function unreadable(offset: number, problem: string): never {
  throw new Error(`a level that was just encoded cannot be read at byte ${offset}: ${problem}`);
}
