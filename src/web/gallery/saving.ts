import type { NamedFile } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { convertSets } from '../../pipeline/convert.js';
import type { Exhibit } from '../../pipeline/exhibit.js';
import { splitSet } from '../../pipeline/split.js';
import { downloadable, downloadFiles, filesOf } from '../common/download.js';
import type { Collection } from './collection.js';

/** Offers these caves in this order, as one set for each game. Returns what the user should know of it. */
export async function downloadSets(
  collection: Collection,
  exhibits: readonly Exhibit[],
  name: string,
): Promise<string[]> {
  const gameOf = (exhibit: Exhibit): Game => collection.formatOf(exhibit).game;
  const games = new Set(exhibits.map(gameOf));
  const notes = games.size > 1 ? ['Each game gets a set of its own.'] : [];
  const files: NamedFile[] = [];
  for (const game of games) {
    const own = exhibits.filter((it) => gameOf(it) === game);
    notes.push(...(await addSet(files, collection, own, name)));
  }
  downloadFiles(files, name);
  return notes;
}

async function addSet(
  files: NamedFile[],
  collection: Collection,
  exhibits: readonly Exhibit[],
  name: string,
): Promise<string[]> {
  const origin = collection.formatOf(exhibits[0]);
  const format = downloadable(origin.game, origin.format);
  const sources = await Promise.all(
    runsOf(exhibits).map(async (run) => ({
      path: collection.exhibition.origins[run[0].origin].name,
      game: collection.formatOf(run[0]).game,
      set: await collection.setOf(run),
    })),
  );
  const { header, entries } = convertSets(sources, format);
  const notes = new Set<string>();
  for await (const part of splitSet(format, header, entries, format.limit?.bytes ?? Infinity)) {
    const written = filesOf(format, header, [...part.entries], name, part.number);
    files.push(...written.files);
    for (const loss of written.losses) notes.add(`In the file, ${loss}.`);
    if (part.number) notes.add(`${format.limit?.why}, so the set comes in several files.`);
  }
  return [...notes];
}

/** Cuts the list wherever the next cave comes from another set. */
function runsOf(exhibits: readonly Exhibit[]): Exhibit[][] {
  const runs: Exhibit[][] = [];
  for (const exhibit of exhibits) {
    if (runs.at(-1)?.[0].origin !== exhibit.origin) runs.push([]);
    runs.at(-1)?.push(exhibit);
  }
  return runs;
}
