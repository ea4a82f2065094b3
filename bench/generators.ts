// `npm run bench -- generators [NAME…]`: how fast each bundled generator keeps caves, and how much their layouts vary.
import { openPlan } from '../dist/cli/open-plan.js';
import { openInput } from '../dist/node/inputs.js';
import { bundledGenerators } from '../dist/node/package.js';
import { search } from '../dist/node/search.js';
import { Layouts } from '../dist/pipeline/layout.js';
import { report } from './figures.js';
import { cpuSeconds, measure } from './measure.js';

const COUNT = 20;
const SEED = 'bench';

export async function run(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : bundledGenerators()) {
    if ((await openInput(name)).kind === 'set') measureSet(name);
    else await measureGenerator(name);
  }
}

/** The whole command, with its usual workers. */
function measureSet(name: string): void {
  report(name, measure(['generate', name, '--seed', SEED, '-o', 'set.bd']).cpuSeconds, 'CPU-seconds', { under: 60 });
}

async function measureGenerator(name: string): Promise<void> {
  const start = cpuSeconds();
  const { game, lots } = await openPlan(name, { count: COUNT });
  const caves: unknown[] = [];
  for await (const { cave } of search(lots, { seed: SEED, format: game.formats[0].name })) caves.push(cave);
  const perMinute = (60 * caves.length) / (cpuSeconds() - start);
  report(`${name}, ${caves.length} kept of ${lots[0].tally.drawn}`, perMinute, 'caves per CPU-minute', { atLeast: 30 });

  const layouts = new Layouts(game.vocabulary);
  for (const cave of caves) layouts.add(game.scene(cave, 1).grid);
  const figures = layouts.figures();
  if (figures) report(`${name}, layout variety`, figures.variety, `over ${figures.fixtures} fixed cells a cave`);
}
