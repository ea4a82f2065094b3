// Saves what `solve` has found into the file that it came from.
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import { freeNameBeside } from '../../node/reading/folders.js';
import type { CaveFile } from '../../node/reading/inputs.js';
import { amendFile, rebased } from '../../node/saving/in-place.js';
import { untilUnchanged } from '../../node/saving/saver.js';
import { amend } from '../../pipeline/files/amend.js';
import { tell } from '../messages/output.js';
import { type RunFacts, saveFile, saveSet } from './save.js';

/** The solutions are added to the user's own, so no later run may take the file for ours. */
const FACTS: RunFacts = { command: 'solve', inputs: ['-'] };

/** For a set whose solutions go in a file beside it. */
export async function saveSolutions(
  file: CaveFile,
  caves: readonly unknown[],
  { path, format }: { readonly path: string; readonly format: Format },
  losses: readonly string[],
): Promise<void> {
  const set = (await rebased(file, caves))?.set ?? { ...file.set, caves };
  const entries = set.caves.map((cave) => format.pack(cave));
  await saveSet(file.game, { ...FACTS, path, format, header: set.header, evenIfEmpty: true, losses }, entries);
}

/** Throws if the file cannot take the replays, once they are safe in another. */
export async function saveReplays(file: CaveFile, caves: readonly unknown[]): Promise<void> {
  const { path, game, format, bytes } = file;
  const obstacle = await untilUnchanged(async () => {
    const now = await rebased(file, caves);
    if (!now?.bytes) return 'another program has changed it meanwhile';
    if (await amendFile(path, now.bytes, now.set, now)) return undefined;
    return 'the replays cannot be added without harm to what it holds, or would make it too large';
  });
  if (!obstacle) {
    if (!isDeepStrictEqual(caves, file.set.caves)) tell(`The replays are in ${path}`);
    return;
  }
  const other = freeNameBeside(path, 'solved');
  const amended = bytes && amend(bytes, { ...file.set, caves }, file, path);
  if (amended) await saveFile(other, amended, FACTS);
  else {
    const entries = caves.map((cave) => format.pack(cave));
    await saveSet(game, { ...FACTS, path: other, format, header: file.set.header }, entries);
  }
  throw new InputError(`${path} is left as it is, since ${obstacle}; the solved set went to ${other}`);
}
