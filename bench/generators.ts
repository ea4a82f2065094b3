// `npm run bench -- generators [NAME…]`: how fast each bundled generator keeps caves, in how much memory, and
// how many layouts they have.

import { openPlan } from '../dist/cli/options/open-plan.js';
import { DEFAULT_BUDGET, engineOf } from '../dist/games/engine.js';
import { kouriku } from '../dist/games/kouriku/game.js';
import { bundledGenerators } from '../dist/node/package.js';
import { openInput } from '../dist/node/reading/inputs.js';
import { search } from '../dist/node/threads/search.js';
import { elementMapOf } from '../dist/pipeline/files/element-map.js';
import { Layouts } from '../dist/pipeline/variety/layout.js';
import { COUNT, MEMORY, report, SPEED, TIME } from './figures.js';
import { cpuSeconds, measure } from './measure.js';

const SEED = 'bench';
/** How many caves are timed. Kouriku's are too quick for a few to tell. */
const CAVES = { usual: 20, kouriku: 100 };

export async function run(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : bundledGenerators()) {
    const isSet = (await openInput(name)).kind === 'set';
    if (!isSet) await measureGenerator(name);
    await measureCommand(name, isSet);
  }
}

/** The whole command, with its usual workers. */
async function measureCommand(name: string, isSet: boolean): Promise<void> {
  const [extension] = (await openPlan(name, {})).game.formats[0].extensions;
  const usage = measure(['generate', name, '--seed', SEED, '-o', `set${extension}`]);
  if (isSet) report(name, usage.cpuSeconds, 'CPU-seconds', TIME);
  report(`${name}, peak memory`, usage.megabytes, 'MB', MEMORY);
}

async function measureGenerator(name: string): Promise<void> {
  const isKouriku = (await openPlan(name, {})).game === kouriku;
  const count = isKouriku ? CAVES.kouriku : CAVES.usual;
  const start = cpuSeconds();
  const { game, batches } = await openPlan(name, { count });
  const caves: unknown[] = [];
  for await (const { cave } of search(batches, { seed: SEED, format: game.formats[0].name })) caves.push(cave);
  const perMinute = (60 * caves.length) / (cpuSeconds() - start);
  report(name, perMinute, `caves per CPU-minute, ${caves.length} kept of ${batches[0].tally.drawn}`, SPEED);
  if (isKouriku) {
    const moves = caves.map((cave) => engineOf(game).solve(cave, 1, { budget: DEFAULT_BUDGET }).moves?.length ?? 0);
    report(`${name}, shortest solution of all`, Math.min(...moves), 'moves', COUNT);
  }

  const layouts = new Layouts();
  for (const cave of caves) layouts.add(elementMapOf(game, cave, 1), '');
  const figures = layouts.figures();
  if (figures) report(`${name}, different layouts`, figures.different, `in ${caves.length} caves`, COUNT);
}
