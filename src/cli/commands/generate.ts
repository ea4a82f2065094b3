import { resolve, sep } from 'node:path';
import { InputError, printable } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import type { Game } from '../../games/game.js';
import { GalleryFolder } from '../../node/gallery/folder.js';
import { Gallery } from '../../node/gallery/gallery.js';
import { checkNotInput } from '../../node/reading/inputs.js';
import { chooseOutput } from '../../node/saving/outputs.js';
import { sortedOnDisk } from '../../node/saving/spool.js';
import { checkOutputFolder } from '../../node/saving/write-file.js';
import { searchOnWorkers } from '../../node/threads/search.js';
import { checkProvable, type Proven } from '../../pipeline/candidates/trial.js';
import { enrol, type KeptCave, namedCave } from '../../pipeline/collecting/collect.js';
import type { SearchOptions } from '../../pipeline/collecting/search.js';
import { dataOf } from '../../pipeline/files/cave-data.js';
import { creditedCave } from '../../pipeline/files/credit.js';
import type { Origin } from '../../pipeline/pages/cave-source.js';
import { examine } from '../../pipeline/pages/exhibit.js';
import { checkFit } from '../../pipeline/planning/obstacles.js';
import { type Batch, headerOf, totalOf } from '../../pipeline/planning/plan.js';
import { fitIn } from '../../pipeline/planning/redo.js';
import { Exit } from '../exit.js';
import { InterruptibleRun, jobsFor } from '../interruptible-run.js';
import { printJson, tell, warn } from '../messages/output.js';
import { startProgress } from '../messages/progress.js';
import { tellCompromises, tellShortfalls, tellStep, tellTally } from '../messages/summary.js';
import type { NumberRun } from '../options/arguments.js';
import { seedOf } from '../options/generator-options.js';
import { openPlan, type PlanOptions } from '../options/open-plan.js';
import { openRedo, saveRedone } from '../saving/redo.js';
import { saveRejects } from '../saving/rejects.js';
import { factsOf, saveSet } from '../saving/save.js';
import { saveMaps, tiledOutput } from '../saving/tiled.js';

interface Options extends PlanOptions {
  readonly attempts?: number;
  readonly output?: string;
  readonly mapping?: string;
  readonly redo?: readonly NumberRun[];
  readonly gallery?: string;
  readonly gif?: boolean;
  readonly rejects?: string;
  readonly json?: boolean;
  readonly jobs?: number;
}

export async function run(nameOrPath: string, options: Options): Promise<Exit> {
  const { json, sort, rejects, gif, output = json ? undefined : '-' } = options;
  if (json && output === '-') throw new InputError('--json and -o - cannot both have standard output');
  if (gif && options.gallery === undefined) throw new InputError('--gif needs a --gallery to write into');
  if (options.redo) return redo(nameOrPath, options.redo, options);
  const plan = await openPlan(nameOrPath, options);
  const { title, game, batches, inputs = [] } = plan;
  if (options.shard && options.seed === undefined)
    throw new InputError('--shard needs a --seed, the same for all shards');
  const tiled = tiledOutput(output ?? '-', options);
  const format = tiled ? game.formats[0] : chooseOutput(output ?? '-', game);
  for (const input of [nameOrPath, ...inputs]) checkNotInput(output ?? '-', input);
  for (const folder of [options.gallery, rejects]) checkApart(output, folder);
  checkProvable(format, game);
  const changes = checkFit(batches, format);
  if (changes.length > 0) tell(`Each ${game.noun} is fitted to the ${format.name} format before it is solved:`);
  for (const change of changes) tell(`  ${change}`);
  if (rejects !== undefined) checkOutputFolder(rejects);
  const header = headerOf(plan);
  const folder = options.gallery === undefined ? undefined : await GalleryFolder.open(options.gallery, warn);
  // The page takes an extension off this name, which must not be the end of a title such as `Dr. Dig`.
  const origins = [{ name: title + format.extensions[0], game: game.name, format: format.name, header }];
  const gallery = folder && new Gallery(folder, { title, origins, expected: totalOf(batches, 'wanted'), gif });

  const job = { seed: seedOf(options), format: format.name };
  const run = new InterruptibleRun();
  const found = find(batches, { ...job, signal: run.signal }, options);
  const caves = enrol(sort === undefined ? found : sortedOnDisk(found, ({ measures }) => measures[sort]), {
    game,
    format,
    batches,
  });
  const shown = <Part>(partOf: (cave: KeptCave) => Part): AsyncGenerator<Part> =>
    passedOn(caves, partOf, run, (cave) => show(cave, { game, header, format }, json, gallery));
  const entries = shown(({ entry }) => entry);
  const isFinished = (): boolean => !run.hasFailed && totalOf(batches, 'kept') >= totalOf(batches, 'wanted');
  const facts = factsOf('generate', nameOrPath, isFinished);
  if (output === undefined) for await (const _ of entries);
  else if (tiled)
    await saveMaps(
      game,
      shown((kept) => creditedCave(game, header, namedCave(game, kept))),
      tiled,
      facts,
    );
  else await saveSet(game, { ...facts, path: output, format, header }, entries);

  await gallery?.finish().catch(run.fail);
  run.finish();
  if (folder && totalOf(batches, 'kept') > 0) tell(`Wrote the gallery to ${folder.place}`);
  if (rejects !== undefined) await saveRejects(rejects, batches, factsOf('generate', nameOrPath));
  return conclude(game, batches, run);
}

async function redo(nameOrPath: string, runs: readonly NumberRun[], options: Options): Promise<Exit> {
  const { json, rejects } = options;
  const redoing = await openRedo(nameOrPath, runs, options);
  const { old, redos } = redoing;
  const { game, format, set } = old;
  if (rejects !== undefined) checkOutputFolder(rejects);
  const run = new InterruptibleRun();
  const found = find(
    redos,
    { seed: seedOf(options), format: format.name, signal: run.signal, others: set.caves },
    options,
  );
  const fresh = new Map<number, unknown>();
  for await (const kept of run.untilFailure(fitIn(old, redos, found))) {
    fresh.set(kept.index, namedCave(game, kept));
    if (!run.hasFailed) await show(kept, { game, header: set.header, format }, json).catch(run.fail);
  }
  for (const [number, cave] of fresh) {
    const [was, is] = [set.caves[number - 1], cave].map((it) => printable(game.caves.describe(it).name));
    tell(`Made ${game.noun} ${number} anew: ${is}, in place of ${was}`);
  }
  await saveRedone(redoing, fresh);
  run.finish();
  if (rejects !== undefined) await saveRejects(rejects, redos, factsOf('generate', nameOrPath));
  return conclude(game, redos, run);
}

function checkApart(output: string | undefined, folder: string | undefined): void {
  if (output === undefined || folder === undefined || !(resolve(folder) + sep).startsWith(resolve(output) + sep))
    return;
  throw new InputError(`cannot write ${output}: the folder ${folder} needs that name`);
}

async function* find(
  batches: readonly Batch[],
  run: Pick<SearchOptions, 'seed' | 'format' | 'signal' | 'others'>,
  options: Options,
): AsyncGenerator<Proven> {
  const { attempts, shard, json, sort } = options;
  const count = totalOf(batches, 'wanted');
  // A worker costs about as much to start as a few caves do to make.
  const jobs = jobsFor(Math.min((attempts ?? Infinity) * batches.length, options.jobs ?? count), options.jobs);
  // Lines of JSON on the same terminal would break the bar up, and show progress by themselves.
  const isPrinting = json && !sort && process.stdout.isTTY;
  const progress = isPrinting ? undefined : await startProgress(count, '{value}/{total} kept, {drawn} drawn{making}');
  const onProgress = (generator: string): void =>
    progress?.update(totalOf(batches, 'kept'), {
      drawn: totalOf(batches, 'drawn'),
      making: batches[0].range ? `: ${printable(generator)}` : '',
    });
  try {
    for await (const cave of searchOnWorkers(batches, { ...run, attempts, shard, jobs, onProgress })) {
      // A @set takes long, so where no progress bar can be shown, its progress is told in lines.
      if (!progress && !json && batches[0].range) tellStep(batches);
      yield cave;
    }
  } finally {
    progress?.stop();
  }
}

/** Yields each cave's part of the output file, and then shows the cave. A failure to show one does not cost the file any. */
async function* passedOn<Part>(
  caves: AsyncIterable<KeptCave>,
  partOf: (cave: KeptCave) => Part,
  run: InterruptibleRun,
  show: (cave: KeptCave) => Promise<void>,
): AsyncGenerator<Part> {
  for await (const cave of run.untilFailure(caves)) {
    yield partOf(cave);
    if (!run.hasFailed) await show(cave).catch(run.fail);
  }
}

async function show(kept: KeptCave, origin: Origin, json?: boolean, gallery?: Gallery): Promise<void> {
  const { game } = origin;
  const { index, seed, measures, conditions, stages, entry } = kept;
  const cave = namedCave(game, kept);
  if (json) {
    const map = game.caves.mapRows(cave, 1);
    await printJson({ index, seed, name: entry.name, map, measures, conditions, stages, cave: dataOf(origin, cave) });
  }
  if (!gallery) return;
  // A cave that a @set takes from a file has no seed in this run.
  const facts = examine(game, origin.header, cave, { seed: seed || undefined, measures });
  await gallery.add({ game, cave, origin: 0, facts, stages });
}

function conclude({ noun }: Game, batches: readonly Batch[], run: InterruptibleRun): Exit {
  tellTally(batches);
  tellCompromises(batches, noun);
  const [kept, count] = [totalOf(batches, 'kept'), totalOf(batches, 'wanted')];
  if (kept < count && run.signal.aborted) {
    tell(`Interrupted after ${kept} of ${counted(count, noun)}.`);
    return run.interruption;
  }
  return tellShortfalls(batches, noun) ? Exit.No : Exit.Done;
}
