import { resolve, sep } from 'node:path';
import type { Game } from '../../games/game.js';
import { InputError, printable } from '../../grid/diagnostics.js';
import { counted } from '../../grid/words.js';
import { GalleryFolder } from '../../node/gallery/folder.js';
import { Gallery } from '../../node/gallery/gallery.js';
import { checkNotInput } from '../../node/inputs.js';
import { chooseOutput } from '../../node/outputs.js';
import { searchOnWorkers } from '../../node/search.js';
import { sortedOnDisk } from '../../node/spool.js';
import { checkOutputFolder } from '../../node/write-file.js';
import { dataOf } from '../../pipeline/cave-data.js';
import type { Origin } from '../../pipeline/cave-source.js';
import { enrol, type KeptCave, namedCave } from '../../pipeline/collect.js';
import { checkFit } from '../../pipeline/obstacles.js';
import { headerOf, type Lot, totalOf } from '../../pipeline/plan.js';
import { fitIn } from '../../pipeline/redo.js';
import type { SearchOptions } from '../../pipeline/search.js';
import { checkProvable, type Proven } from '../../pipeline/trial.js';
import type { NumberRun } from '../arguments.js';
import { Exit } from '../exit.js';
import { seedOf } from '../generator-options.js';
import { openPlan, type PlanOptions } from '../open-plan.js';
import { printJson, tell, warn } from '../output.js';
import { startProgress } from '../progress.js';
import { openRedo, saveRedone } from '../redo.js';
import { saveRejects } from '../rejects.js';
import { jobsFor, Run } from '../run.js';
import { factsOf, saveSet } from '../save.js';
import { tellCompromises, tellShortfalls, tellStep, tellTally } from '../summary.js';
import { saveMaps, tiledOutput } from '../tiled.js';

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
  const { title, game, lots, inputs = [] } = plan;
  if (options.shard && options.seed === undefined)
    throw new InputError('--shard needs a --seed, the same for all shards');
  const tiled = tiledOutput(output ?? '-', options);
  const format = tiled ? game.formats[0] : chooseOutput(output ?? '-', game);
  for (const input of [nameOrPath, ...inputs]) checkNotInput(output ?? '-', input);
  for (const folder of [options.gallery, rejects]) checkApart(output, folder);
  checkProvable(format, game);
  const changes = checkFit(lots, format);
  if (changes.length > 0) tell(`Each ${game.customs.noun} is fitted to the ${format.name} format before it is solved:`);
  for (const change of changes) tell(`  ${change}`);
  if (rejects !== undefined) checkOutputFolder(rejects);
  const header = headerOf(plan);
  const folder = options.gallery === undefined ? undefined : await GalleryFolder.open(options.gallery, warn);
  // The page takes an extension off this name, which must not be the end of a title such as `Dr. Dig`.
  const origins = [{ name: title + format.extensions[0], game: game.name, format: format.name, header }];
  const gallery = folder && new Gallery(folder, { title, origins, expected: totalOf(lots, 'wanted'), gif });

  const job = { seed: seedOf(options), format: format.name };
  const run = new Run();
  const found = find(lots, { ...job, signal: run.signal }, options);
  const caves = enrol(sort === undefined ? found : sortedOnDisk(found, ({ measures }) => measures[sort]), {
    game,
    format,
    lots,
  });
  const shown = <Part>(partOf: (cave: KeptCave) => Part): AsyncGenerator<Part> =>
    passedOn(caves, partOf, run, (cave) => show(cave, { game, header, format }, json, gallery));
  const entries = shown(({ entry }) => entry);
  const isFinished = (): boolean => !run.hasFailed && totalOf(lots, 'kept') >= totalOf(lots, 'wanted');
  const facts = factsOf('generate', nameOrPath, isFinished);
  if (output === undefined) for await (const _ of entries);
  else if (tiled)
    await saveMaps(
      game,
      shown((kept) => namedCave(game, kept)),
      tiled,
      facts,
    );
  else await saveSet(game, { ...facts, path: output, format, header }, entries);

  await gallery?.finish().catch(run.fail);
  run.finish();
  if (folder && totalOf(lots, 'kept') > 0) tell(`Wrote the gallery to ${folder.place}`);
  if (rejects !== undefined) await saveRejects(rejects, lots, factsOf('generate', nameOrPath));
  return conclude(game, lots, run);
}

async function redo(nameOrPath: string, runs: readonly NumberRun[], options: Options): Promise<Exit> {
  const { json, rejects } = options;
  const redoing = await openRedo(nameOrPath, runs, options);
  const { old, redos } = redoing;
  const { game, format, set } = old;
  if (rejects !== undefined) checkOutputFolder(rejects);
  const run = new Run();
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
    const [was, is] = [set.caves[number - 1], cave].map((it) => printable(game.describe(it).name));
    tell(`Made ${game.customs.noun} ${number} anew: ${is}, in place of ${was}`);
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
  lots: readonly Lot[],
  run: Pick<SearchOptions, 'seed' | 'format' | 'signal' | 'others'>,
  options: Options,
): AsyncGenerator<Proven> {
  const { attempts, shard, json, sort } = options;
  const count = totalOf(lots, 'wanted');
  // A worker costs about as much to start as a few caves do to make.
  const jobs = jobsFor(Math.min((attempts ?? Infinity) * lots.length, options.jobs ?? count), options.jobs);
  // Lines of JSON on the same terminal would break the bar up, and show progress by themselves.
  const isPrinting = json && !sort && process.stdout.isTTY;
  const progress = isPrinting ? undefined : await startProgress(count, '{value}/{total} kept, {drawn} drawn{making}');
  const onProgress = (generator: string): void =>
    progress?.update(totalOf(lots, 'kept'), {
      drawn: totalOf(lots, 'drawn'),
      making: lots[0].range ? `: ${printable(generator)}` : '',
    });
  try {
    for await (const cave of searchOnWorkers(lots, { ...run, attempts, shard, jobs, onProgress })) {
      // A whole game takes long, and a log has no bar.
      if (!progress && !json && lots[0].range) tellStep(lots);
      yield cave;
    }
  } finally {
    progress?.stop();
  }
}

/** Passes each cave on to the set, which gets all that were kept even if they can no longer be shown. */
async function* passedOn<Part>(
  caves: AsyncIterable<KeptCave>,
  partOf: (cave: KeptCave) => Part,
  run: Run,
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
    const map = game.mapRows(cave, 1);
    await printJson({ index, seed, name: entry.name, map, measures, conditions, stages, cave: dataOf(origin, cave) });
  }
  await gallery?.add({ game, cave, origin: 0, measures, stages });
}

function conclude({ customs: { noun } }: Game, lots: readonly Lot[], run: Run): Exit {
  tellTally(lots);
  tellCompromises(lots, noun);
  const [kept, count] = [totalOf(lots, 'kept'), totalOf(lots, 'wanted')];
  if (kept < count && run.signal.aborted) {
    tell(`Interrupted after ${kept} of ${counted(count, noun)}.`);
    return run.interruption;
  }
  return tellShortfalls(lots, noun) ? Exit.No : Exit.Done;
}
