import type { Game } from '../../games/game.js';
import { InputError } from '../../grid/diagnostics.js';
import { Gallery } from '../../node/gallery.js';
import { outcomesOf } from '../../node/outcomes.js';
import { checkOutputFile, writeOutput } from '../../node/write-file.js';
import { collect, defaultAttempts, type KeptCave } from '../../pipeline/collect.js';
import { formatOfOutput } from '../../pipeline/formats.js';
import { titleOf } from '../../pipeline/recipe.js';
import { Tally } from '../../pipeline/tally.js';
import { Exit } from '../exit.js';
import { type GeneratorOptions, generatorOf, openFor, seedOf } from '../generator-options.js';
import { counted, lossDiagnostics, printJson, report, tell } from '../output.js';
import { startProgress } from '../progress.js';
import { tellShortfall, tellTally } from '../summary.js';

interface Options extends GeneratorOptions {
  readonly count: number;
  readonly attempts?: number;
  readonly output?: string;
  readonly gallery?: string;
  readonly json?: boolean;
}

export async function run(nameOrPath: string, options: Options): Promise<Exit> {
  const { count, attempts = defaultAttempts(count), json, output = json ? undefined : '-' } = options;
  if (json && output === '-') throw new InputError('--json and -o - cannot both have standard output');
  const file = await openFor(nameOrPath, options);
  if (file.kind === 'caves' && options.cave === undefined && file.set.caves.length > 1) {
    throw new InputError(`${file.path} has ${file.set.caves.length} caves: choose the one to re-roll with --cave`);
  }
  const { recipe, generator } = generatorOf(file, options);
  const { game } = generator;
  const title = titleOf(recipe);
  if (output !== undefined) checkOutputFile(output);
  const format = formatOfOutput(output ?? '', game);
  const gallery = options.gallery === undefined ? undefined : new Gallery(options.gallery, title, count);

  const job = { recipe, seed: seedOf(options), format: format.name };
  const signal = interruption();
  const outcomes = outcomesOf(job, generator, { attempts, signal });
  const tally = new Tally();
  const caves: unknown[] = [];
  // Lines of JSON on the same terminal would break the bar up, and show progress by themselves.
  const progress = json && process.stdout.isTTY ? undefined : await startProgress(count);
  try {
    for await (const kept of collect(outcomes, { game, count, tally, onProgress: progress?.update })) {
      if (output !== undefined) caves.push(kept.cave);
      if (json) await printJson(jsonOf(game, kept));
      await gallery?.add(kept.name, game.scene(kept.cave, 1));
    }
  } finally {
    progress?.stop();
  }

  if (output !== undefined && caves.length > 0) {
    const { bytes, losses } = format.write({ header: game.newHeader(title), caves });
    report(lossDiagnostics(losses, 'warning'));
    await writeOutput(output, bytes);
    if (output !== '-') tell(`Wrote ${counted(caves.length, 'cave')} to ${output}`);
  }
  await gallery?.finishSheet();
  if (gallery && tally.kept > 0) tell(`Wrote the gallery to ${options.gallery}`);
  return conclude(tally, count, signal);
}

/** The first Ctrl-C ends the search, so that the caves kept so far are written. A second ends the program. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  process.once('SIGINT', () => controller.abort());
  return controller.signal;
}

function jsonOf(game: Game, { index, seed, name, cave, measures }: KeptCave): object {
  return { index, seed, name, map: game.mapRows(cave, 1), measures };
}

function conclude(tally: Tally, count: number, signal: AbortSignal): Exit {
  tellTally(tally);
  if (tally.kept === count) return Exit.Done;
  if (signal.aborted) {
    tell(`Interrupted after ${tally.kept} of ${counted(count, 'cave')}.`);
    return Exit.Interrupted;
  }
  tellShortfall(tally, count);
  return Exit.No;
}
