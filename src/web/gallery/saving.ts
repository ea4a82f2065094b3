import { writeEntries } from '../../games/writing.js';
import { convertSets } from '../../pipeline/convert.js';
import type { Exhibit } from '../../pipeline/exhibit.js';
import { splitSet } from '../../pipeline/split.js';
import { download } from '../common/download.js';
import type { Collection } from './collection.js';

/** Offers these caves as one set, in this order. Returns what the user should know of it. */
export async function downloadSet(
  collection: Collection,
  exhibits: readonly Exhibit[],
  name: string,
): Promise<string[]> {
  const { format } = collection.formatOf(exhibits[0]);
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
    const { bytes, losses } = writeEntries(format, header, [...part.entries]);
    download(bytes, `${name} ${part.number ?? ''}`, format.extensions[0]);
    for (const loss of losses) notes.add(`In the file, ${loss}.`);
    if (part.number) notes.add(`The set is too large for ${format.limit?.program}, so it comes in several files.`);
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
