// For a command whose output is its input.
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../diagnostics/diagnostics.js';
import type { CaveSet } from '../../games/format.js';
import { amend } from '../../pipeline/files/amend.js';
import type { GameFormat } from '../../pipeline/files/formats.js';
import { type CaveFile, openCaveFile } from '../reading/inputs.js';
import { saveFiles } from './saver.js';

/** `-` as the input keeps the file out of the ledger, so that no later run replaces it without a backup. */
const OWN_WORK = { command: 'amend', inputs: ['-'], warn: (): void => {} };

/**
 * Changes only the replays of the file, which must still hold `bytes`. False if the set differs from it in more than
 * those, or they cannot be added without harm.
 */
export async function amendFile(path: string, bytes: Uint8Array, set: CaveSet, found: GameFormat): Promise<boolean> {
  const content = amend(bytes, set, found, path);
  if (content && Buffer.compare(content, bytes) !== 0) {
    await saveFiles([{ path, content, basis: { bytes, isKept: true } }], OWN_WORK);
  }
  return content !== undefined;
}

/**
 * The file as it is by now, with our changes to its caves. Undefined if another program has changed one of the same
 * caves, or the file can no longer be read.
 */
export async function rebased(before: CaveFile, caves: readonly unknown[]): Promise<CaveFile | undefined> {
  let now: CaveFile;
  try {
    now = await openCaveFile(before.path, before.format.name);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const merged = [...now.set.caves];
  for (const [index, cave] of caves.entries()) {
    const old = before.set.caves[index];
    if (isDeepStrictEqual(cave, old) || isDeepStrictEqual(cave, merged[index])) continue;
    const place = isDeepStrictEqual(merged[index], old) ? index : merged.findIndex((it) => isDeepStrictEqual(it, old));
    if (place < 0) return undefined;
    merged[place] = cave;
  }
  return { ...now, set: { ...now.set, caves: merged } };
}
