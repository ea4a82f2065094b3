import type { Entry, Game } from '../../games/game.js';
import { InputError } from '../../grid/diagnostics.js';
import { Gallery } from '../../node/gallery.js';
import { resultsOf } from '../../node/pool.js';
import { sortedOnDisk } from '../../node/spool.js';
import { checkOutputFile, checkOutputFolder } from '../../node/write-file.js';
import { collect, defaultAttempts, enrol, type KeptCave } from '../../pipeline/collect.js';
import { formatOfOutput } from '../../pipeline/formats.js';
import { titleOf } from '../../pipeline/recipe.js';
import { candidateNumbers, type Shard } from '../../pipeline/seeds.js';
import { Tally } from '../../pipeline/tally.js';
import type { Job, Proven } from '../../pipeline/trial.js';
import { Exit } from '../exit.js';
import { type GeneratorOptions, openFor, seedOf, soleGeneratorOf } from '../generator-options.js';
import { counted, printJson, tell } from '../output.js';
import { startProgress } from '../progress.js';
import { saveRejects } from '../rejects.js';
import { jobsFor, Run } from '../run.js';
import { saveSet } from '../save-set.js';
import { tellShortfall, tellTally } from '../summary.js';

interface Options extends GeneratorOptions {
  readonly count: number;
  readonly attempts?: number;
  readonly output?: string;
  readonly gallery?: string;
  readonly rejects?: string;
  readonly json?: boolean;
  readonly jobs?: number;
  readonly shard?: Shard;
  readonly difficulty?: { readonly low: number; readonly high: number };
  /** The name of a measure. */
  readonly sort?: string;
}

/** Most candidates may be rejected in well under a millisecond, which is less than a message costs. */
const MAX_BATCH = 32;

export async function run(nameOrPath: string, options: Options): Promise<Exit> {
  const { count, json, difficulty, sort, output = json ? undefined : '-' } = options;
  if (json && output === '-') throw new InputError('--json and -o - cannot both have standard output');
  if (options.shard && options.seed === undefined)
    throw new InputError('--shard needs a --seed, the same for all shards');
  const { recipe, generator } = soleGeneratorOf(await openFor(nameOrPath, options), options);
  const { game } = generator;
  if (options.rejects !== undefined) checkOutputFolder(options.rejects);
  const title = titleOf(recipe);
  if (output !== undefined) checkOutputFile(output);
  const format = formatOfOutput(output ?? '', game);
  const gallery = options.gallery === undefined ? undefined : new Gallery(options.gallery, title, count);

  const conditions = difficulty ? [{ kind: 'measure' as const, measure: 'difficulty', ...difficulty }] : [];
  const job = { recipe, seed: seedOf(options), format: format.name, conditions };
  const run = new Run();
  const tally = new Tally();
  const found = run.untilFailure(search(job, tally, run.signal, options));
  const caves = enrol(sort === undefined ? found : sortedOnDisk(found, ({ measures }) => measures[sort]));
  const entries = run.untilFailure(show(caves, game, json, gallery));
  if (output === undefined) for await (const _ of entries);
  else await saveSet({ path: output, format, header: game.newHeader(title), inputs: [nameOrPath] }, entries);

  await gallery?.finishSheet();
  run.finish();
  if (gallery && tally.kept > 0) tell(`Wrote the gallery to ${options.gallery}`);
  if (options.rejects !== undefined) await saveRejects(options.rejects, [{ recipe, tally }]);
  return conclude(tally, count, run.signal);
}

async function* search(job: Job, tally: Tally, signal: AbortSignal, options: Options): AsyncGenerator<Proven> {
  const { count, attempts = defaultAttempts(count), shard, json, sort } = options;
  // A worker costs about as much to start as a few caves do to make.
  const jobs = jobsFor(Math.min(attempts, options.jobs ?? count), options.jobs);
  const outcomes = resultsOf('trial', job, candidateNumbers(attempts, shard), { jobs, maxBatch: MAX_BATCH, signal });
  // Lines of JSON on the same terminal would break the bar up, and show progress by themselves.
  const progress =
    json && !sort && process.stdout.isTTY
      ? undefined
      : await startProgress(count, '{value}/{total} kept, {drawn} drawn');
  try {
    yield* collect(outcomes, { count, tally, onProgress: () => progress?.update(tally.kept, tally) });
  } finally {
    progress?.stop();
  }
}

/** Passes each cave on to the set, then prints and pictures it. */
async function* show(
  caves: AsyncIterable<KeptCave>,
  game: Game,
  json: boolean | undefined,
  gallery: Gallery | undefined,
): AsyncGenerator<Entry> {
  for await (const { index, seed, cave, measures, entry } of caves) {
    yield entry;
    if (json) await printJson({ index, seed, name: entry.name, map: game.mapRows(cave, 1), measures });
    await gallery?.add(entry.name, game.scene(cave, 1));
  }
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
