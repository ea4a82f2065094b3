import { didYouMean, InputError } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import { figureAsPng } from '../../node/images/png.js';
import { checkOutputFile } from '../../node/saving/write-file.js';
import { searchOnWorkers } from '../../node/threads/search.js';
import { extensionOf } from '../../pipeline/files/formats.js';
import { type Bounds, batchOf } from '../../pipeline/planning/plan.js';
import { SetSurvey } from '../../pipeline/variety/survey.js';
import { statsSheet } from '../../render/stats-sheet.js';
import { Exit } from '../exit.js';
import { InterruptibleRun, jobsFor } from '../interruptible-run.js';
import { findingsAsJson, findingsAsSheet, findingsAsText } from '../messages/findings.js';
import { layoutsAsText, withLayouts } from '../messages/layout-findings.js';
import { printJson, printLines, tell } from '../messages/output.js';
import { startProgress } from '../messages/progress.js';
import { type GeneratorOptions, openFor, seedOf, soleGeneratorOf } from '../options/generator-options.js';
import { factsOf, saveFile } from '../saving/save.js';

interface Options extends GeneratorOptions {
  readonly count: number;
  readonly difficulty?: Bounds;
  readonly output?: string;
  readonly plot?: readonly [string, string];
  readonly json?: boolean;
  readonly jobs?: number;
}

export async function run(nameOrPath: string, options: Options): Promise<Exit> {
  const { count, difficulty, output, json } = options;
  const { recipe, generator } = soleGeneratorOf(await openFor(nameOrPath, options), options);
  const { game } = generator;
  const plot = plotOf(options, game.vocabulary);
  if (output !== undefined) {
    if (extensionOf(output) !== '.png') throw new InputError(`cannot write ${output}: the charts need a .png file`);
    checkOutputFile(output);
  }

  const seed = seedOf(options);
  const run = new InterruptibleRun();
  const batch = batchOf(recipe, count, { difficulty });
  const { tally } = batch;
  const survey = new SetSurvey(game);
  const progress = await startProgress(count, '{value}/{total} drawn, {kept} kept');
  const caves = searchOnWorkers([batch], {
    seed,
    format: game.formats[0].name,
    attempts: count,
    ignoresLayouts: true,
    jobs: jobsFor(count, options.jobs),
    signal: run.signal,
    onProgress: () => progress?.update(tally.drawn, tally),
  });
  for await (const cave of run.untilFailure(caves)) survey.add(cave);
  progress?.stop();
  run.finish();

  if (tally.drawn > 0) {
    const layout = survey.layouts.figures();
    const findings = { game, recipe, seed, tally, survey, layout };
    const ofLayouts = layout ? layoutsAsText(layout, tally.kept, game.noun) : [];
    if (json) await printJson(findingsAsJson(findings));
    else await printLines([...findingsAsText(findings), ...ofLayouts]);
    if (output !== undefined) {
      const facts = factsOf('stats', nameOrPath, () => tally.drawn === count);
      const charts = findingsAsSheet(findings, plot);
      const sheet = statsSheet(layout ? withLayouts(charts, layout, generator) : charts);
      await saveFile(output, await figureAsPng(sheet), facts, 'the charts');
    }
  }
  if (tally.drawn === count) return Exit.Done;
  tell(`Interrupted after ${tally.drawn} of ${counted(count, 'candidate')}.`);
  return run.interruption;
}

/** By default the game's first measure and its last, which for Boulder Dash are moves and difficulty. */
function plotOf({ plot, output }: Options, { measures }: Vocabulary): readonly [string, string] {
  const names = measures.map(({ name }) => name);
  if (!plot) return [names[0], names[names.length - 1]];
  const unknown = plot.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names) ?? `the measures are ${names.join(', ')}`;
    throw new InputError([{ severity: 'error', message: `there is no measure called ${unknown}`, hint }]);
  }
  if (output === undefined) throw new InputError('--plot is for the charts: name their file with -o');
  return plot;
}
