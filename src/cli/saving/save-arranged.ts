// Saves a file's caves in a new order.

import { counted } from '../../diagnostics/words.js';
import type { Format } from '../../games/format.js';
import { isSameFile } from '../../node/reading/folders.js';
import type { CaveFile } from '../../node/reading/inputs.js';
import { checkRewritable } from '../../node/saving/joining.js';
import { saveFiles } from '../../node/saving/saver.js';
import { cavesIn, type Placing, splicedFile } from '../../pipeline/files/arrange.js';
import { lossesOfRewriting } from '../../pipeline/files/convert.js';
import { tell, warn } from '../messages/output.js';
import { catchSignals } from '../signals.js';
import { type RunFacts, saveSet } from './save.js';

/** Line by line where the format allows it, and else by writing the set anew. */
export async function saveArranged(
  file: CaveFile,
  order: readonly Placing[],
  { path, format, ...facts }: RunFacts & { readonly path: string; readonly format: Format },
): Promise<void> {
  const { game, set, bytes } = file;
  const isSameFormat = format === file.format;
  const original = isSameFormat && isSameFile(file.path, path) ? bytes : undefined;
  const content = isSameFormat && bytes ? splicedFile({ name: file.path, bytes, game, format }, set, order) : undefined;
  if (content) {
    catchSignals();
    await saveFiles([{ path, content, basis: original && { bytes: original, isKept: false } }], { ...facts, warn });
    if (path !== '-') tell(`Wrote ${counted(order.length, game.noun)} to ${path}`);
    return;
  }
  if (original) checkRewritable(file);
  if (isSameFormat && format.editing)
    warn(`the lines of ${file.path} cannot be kept as they are, so the set is written anew`);
  const entries = cavesIn(game, set, order, file.path).map((cave) => format.pack(cave));
  const losses = lossesOfRewriting(file, format);
  await saveSet(game, { ...facts, path, format, header: set.header, losses, original }, entries);
}
