// `npm run bench -- generators [NAME…]`: how fast each bundled generator keeps caves, in how much memory, and
// how much their layouts vary.
import { openPlan } from '../dist/cli/open-plan.js';
import { openInput } from '../dist/node/inputs.js';
import { bundledGenerators } from '../dist/node/package.js';
import { search } from '../dist/node/search.js';
import { Layouts } from '../dist/pipeline/layout.js';
import { report } from './figures.js';
import { cpuSeconds, measure } from './measure.js';

const COUNT = 20;
const SEED = 'bench';
/** A cave with several levels has a solution to find for each. */
const PER_MINUTE = { oneLevel: 60, severalLevels: 30 };
const MEGABYTES = 400;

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
  if (isSet) report(name, usage.cpuSeconds, 'CPU-seconds', { under: 60 });
  report(`${name}, peak memory`, usage.megabytes, 'MB', { under: MEGABYTES });
}

async function measureGenerator(name: string): Promise<void> {
  const start = cpuSeconds();
  const { game, lots } = await openPlan(name, { count: COUNT });
  const caves: unknown[] = [];
  for await (const { cave } of search(lots, { seed: SEED, format: game.formats[0].name })) caves.push(cave);
  const perMinute = (60 * caves.length) / (cpuSeconds() - start);
  const atLeast = game.levels > 1 ? PER_MINUTE.severalLevels : PER_MINUTE.oneLevel;
  report(`${name}, ${caves.length} kept of ${lots[0].tally.drawn}`, perMinute, 'caves per CPU-minute', { atLeast });

  const layouts = new Layouts(game.vocabulary);
  for (const cave of caves) layouts.add(game.scene(cave, 1).grid);
  const figures = layouts.figures();
  if (figures) report(`${name}, layout variety`, figures.variety, `over ${figures.fixtures} fixed cells a cave`);
}
