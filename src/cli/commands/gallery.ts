import { basename, join } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import type { Game } from '../../games/game.js';
import { GalleryFolder, PAGE } from '../../node/gallery/folder.js';
import { Gallery } from '../../node/gallery/gallery.js';
import { openCaveFile } from '../../node/reading/inputs.js';
import { Spool } from '../../node/saving/spool.js';
import { resultsOf } from '../../node/threads/pool.js';
import { titleOf } from '../../pipeline/generators/recipe.js';
import type { GalleryOrigin } from '../../pipeline/pages/exhibit.js';
import type { ExaminingTask } from '../../pipeline/tasks/examining.js';
import { Exit } from '../exit.js';
import { InterruptibleRun } from '../interruptible-run.js';
import { report, tell, warn } from '../messages/output.js';
import { startProgress } from '../messages/progress.js';

interface Options {
  readonly output: string;
  readonly gif?: boolean;
}

export async function run(paths: readonly string[], { output, gif }: Options): Promise<Exit> {
  const folder = await GalleryFolder.open(output, warn);
  // All files are read before the folder is touched. Their caves wait on disk, so that one file is held at a time.
  const caves = new Spool<ExaminingTask>();
  const origins: GalleryOrigin[] = [];
  const games: Game[] = [];
  const titles = new Set<string>();
  for (const path of paths) {
    const { path: shown, game, format, set, warnings } = await openCaveFile(path);
    report(warnings);
    for (const cave of set.caves) caves.push({ cave, origin: origins.length });
    const name = basename(shown);
    origins.push({ name, game: game.name, format: format.name, header: set.header });
    games.push(game);
    titles.add(game.engine?.campaign(set).name || titleOf({ name }));
  }
  if (caves.length === 0) throw new InputError(`there are no caves to show in ${paths.join(', ')}`);

  const nouns = new Set(games.map(({ noun }) => noun));
  const [noun] = nouns.size === 1 ? nouns : ['cave'];
  const gallery = new Gallery(folder, { title: titleOfAll([...titles]), origins, expected: caves.length, gif });
  const run = new InterruptibleRun();
  const progress = await startProgress(caves.length, `{value}/{total} ${noun}s`);
  try {
    // A stored replay may take hours, so a worker plays it, and this thread stays free to hear Ctrl-C.
    for await (const facts of resultsOf('examining', origins, caves, { jobs: 1, maxChunk: 1, signal: run.signal })) {
      const { cave, origin } = caves.at(gallery.length);
      await gallery.add({ game: games[origin], cave, origin, facts });
      progress?.update(gallery.length, {});
    }
  } catch (error) {
    run.fail(error);
  }
  progress?.stop();
  await gallery.finish().catch(run.fail);
  run.finish();
  if (gallery.length > 0) tell(`Wrote the gallery of ${counted(gallery.length, noun)} to ${join(folder.place, PAGE)}`);
  if (gallery.length === caves.length) return Exit.Done;
  tell(`Interrupted after ${gallery.length} of ${counted(caves.length, noun)}.`);
  return run.interruption;
}

function titleOfAll([first, ...others]: readonly string[]): string {
  if (others.length === 0) return first;
  return `${first} and ${others.length === 1 ? others[0] : `${others.length} more sets`}`;
}
