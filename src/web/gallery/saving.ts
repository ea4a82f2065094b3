import { counted } from '../../diagnostics/words.js';
import type { NamedFile } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { convertSets } from '../../pipeline/files/convert.js';
import { splitSet } from '../../pipeline/files/split.js';
import type { Exhibit } from '../../pipeline/pages/exhibit.js';
import { downloadable, downloadFiles, filesOf } from '../common/download.js';
import type { Collection } from './collection.js';

/** A note names no more caves than this. */
const MOST_NAMED = 5;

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
    const set = await writeSet(
      collection,
      exhibits.filter((it) => gameOf(it) === game),
      name,
    );
    files.push(...set.files);
    notes.push(...set.notes);
  }
  downloadFiles(files, name);
  return [...new Set(notes)];
}

/** Why `verify` would not pass a set of these caves, which `lead` speaks of. */
export function doubtsOf(collection: Collection, exhibits: readonly Exhibit[], lead: string, noun: string): string[] {
  const unproven = exhibits.filter((it) => !collection.factsOf(it).levels.some(({ won }) => won));
  const losing = exhibits.filter((it) => collection.factsOf(it).losingReplays > 0);
  const titles = losing.map((it) => collection.captionOf(it).title);
  return [
    ...(unproven.length > 0 ? [`${lead} without a winning replay: ${counted(unproven.length, noun)}.`] : []),
    ...(losing.length > 0 ? [`${lead} with a replay that loses, which verify will report: ${some(titles)}.`] : []),
  ];
}

async function writeSet(
  collection: Collection,
  exhibits: readonly Exhibit[],
  name: string,
): Promise<{ files: NamedFile[]; notes: string[] }> {
  const { game, format: read } = collection.formatOf(exhibits[0]);
  const format = downloadable(game, read);
  const runs = runsOf(exhibits);
  const sets = await Promise.all(runs.map((run) => collection.setOf(run)));
  const sources = sets.map((set, index) => ({
    path: collection.exhibition.origins[runs[index][0].origin].name,
    game,
    set,
  }));
  const { header, entries, renamed, losses } = convertSets(sources, format);
  const notes = losses.map((loss) => `In the file, ${loss}.`);
  if (renamed > 0) {
    const changes = exhibits.flatMap(({ name: old }, index) =>
      old === entries[index].name ? [] : `${old} is now ${entries[index].name}`,
    );
    notes.push(`Numbered ${counted(renamed, game.noun)} whose name was taken: ${some(changes)}.`);
  }
  const files: NamedFile[] = [];
  for await (const part of splitSet(format, header, entries, format.limit?.bytes ?? Infinity)) {
    const written = filesOf(format, header, [...part.entries], name, part.number);
    files.push(...written.files);
    notes.push(...written.losses.map((loss) => `In the file, ${loss}.`));
    if (part.number) notes.push(`${format.limit?.why}, so the set comes in several files.`);
  }
  return { files, notes };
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

function some(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
