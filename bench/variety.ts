// `npm run bench -- variety`: what it costs to tell layouts and near copies apart, as a set grows. Candidates are
// drawn for real and then taken as won, so that no solving hides the cost.
import { openPlan } from '../dist/cli/options/open-plan.js';
import { draw } from '../dist/graph/draw.js';
import { Rejection } from '../dist/graph/rejection.js';
import { candidateSeed } from '../dist/pipeline/candidates/seeds.js';
import type { Job, Outcome } from '../dist/pipeline/candidates/trial.js';
import { searchWith, type Trials } from '../dist/pipeline/collecting/search.js';
import { prepareGenerator } from '../dist/pipeline/generators/generator.js';
import { signatureOf } from '../dist/pipeline/variety/signature.js';
import { COST_RATIO, report, TIME } from './figures.js';
import { cpuSeconds } from './measure.js';

/** One whose layouts hardly repeat, and one that has few. */
const GENERATORS = ['caverns', 'mill'];
const COUNTS = [500, 2000, 8000];

export async function run(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : GENERATORS) {
    const times: number[] = [];
    for (const count of COUNTS) times.push(await measureRun(name, count));
    report(`${name}, growth of the time for a cave`, times[2] / times[1], 'times', COST_RATIO);
  }
}

async function measureRun(name: string, count: number): Promise<number> {
  const { game, batches } = await openPlan(name, { count });
  const start = cpuSeconds();
  for await (const _ of searchWith({ threads: 1, open }, batches, { seed: 'bench', format: game.formats[0].name }));
  const milliseconds = (1000 * (cpuSeconds() - start)) / batches[0].tally.kept;
  report(`${name}, ${batches[0].tally.kept} kept`, milliseconds, 'CPU-ms a cave', TIME);
  report(`${name}, peak memory so far`, process.resourceUsage().maxRSS / 1000, 'MB');
  return milliseconds;
}

function open([job]: readonly Job[]): Trials {
  const { graph } = prepareGenerator(job.recipe);
  if (!graph) throw new Error('a structure file is needed');
  return {
    async *results(tasks): AsyncGenerator<Outcome> {
      for (const { number } of tasks) {
        const seed = candidateSeed(job.seed, number);
        const signature = attempt(() => signatureOf([String.fromCharCode(...draw(graph, seed, 1).grid.cells)]));
        if (signature)
          yield {
            kind: 'proven',
            seed,
            cave: null,
            measures: {},
            conditions: [],
            stages: [],
            entry: { name: '', size: 0 },
            signature,
          };
        else yield { kind: 'rejected', seed, reason: 'not-drawn', advice: '' };
      }
    },
  };
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Rejection) return undefined;
    throw error;
  }
}
