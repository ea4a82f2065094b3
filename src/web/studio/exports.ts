// What leaves the grid: files, and a cave for the player.

import { Names } from '../../pipeline/collecting/names.js';
import { titleOf } from '../../pipeline/generators/recipe.js';
import type { Picture } from '../../pixels/picture.js';
import { toCanvas } from '../common/canvas.js';
import { download, downloadEntries } from '../common/download.js';
import { openPlayer } from '../player/theatre.js';
import type { Card, Drawn } from './card.js';

/** Downloads proven cards as one set, named after the seed if `isSingle`. Tells what the format could not hold. */
export function exportCaves(cards: readonly Card[], { isSingle }: { readonly isSingle: boolean }): string[] {
  const all = cards.flatMap(({ drawn, proven }) => (drawn && proven ? [{ ...drawn, cave: proven.cave }] : []));
  // Just after a change of `@game`, some cards may still hold caves of the other one.
  const kept = all.filter(({ game }) => game === all[0].game);
  if (kept.length === 0) return [];
  const [{ game, recipe, seed }] = kept;
  const [format] = game.formats;
  const names = new Names();
  const caves = kept.map(({ cave }) => {
    const { name, remark } = game.caves.describe(cave);
    return game.caves.relabel(cave, { name: names.take(name), remark });
  });
  const title = titleOf(recipe);
  const name = `${title} ${isSingle ? seed : ''}`.toLowerCase();
  return downloadEntries(
    format,
    game.sets.newHeader(title),
    caves.map((cave) => format.pack(cave)),
    name,
  ).map((loss) => `In the export, ${loss}.`);
}

export async function exportPicture(picture: Picture, name: string): Promise<void> {
  const blob = await new Promise<Blob | null>((done) => toCanvas(picture).toBlob(done, 'image/png'));
  if (!blob) throw new Error('the picture is too large for this browser');
  download(blob, name.toLowerCase(), '.png');
}

export function playCave({ game, recipe, level }: Drawn, cave: unknown, watch: boolean): void {
  const set = { header: game.sets.newHeader(titleOf(recipe)), caves: [cave] };
  openPlayer({ game, set, name: titleOf(recipe), cave: 1, level, watch });
}
