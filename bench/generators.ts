// `npm run bench -- generators [NAME…]`: how fast each bundled generator keeps caves, in how much memory, and
// how many layouts they have.

import { openPlan } from '../dist/cli/options/open-plan.js';
import { DEFAULT_BUDGET, engineOf } from '../dist/games/engine.js';
import type { Game } from '../dist/games/game.js';
import { kouriku } from '../dist/games/kouriku/game.js';
import { bundledGenerators } from '../dist/node/package.js';
import { openInput } from '../dist/node/reading/inputs.js';
import { search } from '../dist/node/threads/search.js';
import { elementMapOf } from '../dist/pipeline/files/element-map.js';
import { Layouts } from '../dist/pipeline/variety/layout.js';
import { report } from './figures.js';
import { cpuSeconds, measure } from './measure.js';

const SEED = 'bench';
const MEGABYTES = 400;

interface Targets {
  /** How many caves are timed. */
  readonly count: number;
  readonly perMinute: number;
  /** Of every cave's solution. */
  readonly fewestMoves?: number;
}

/** Those that search while they draw have a lower target. */
const SEARCHING: Readonly<Record<string, number>> = { riddles: 15 };

function targetsOf(game: Game, name: string): Targets {
  if (game === kouriku) return { count: 100, perMinute: 300, fewestMoves: 8 };
  // A cave with several levels has a solution to find for each.
  return { count: 20, perMinute: SEARCHING[name] ?? (game.levels > 1 ? 30 : 60) };
}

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
  const { count, perMinute: atLeast, fewestMoves } = targetsOf((await openPlan(name, {})).game, name);
  const start = cpuSeconds();
  const { game, batches } = await openPlan(name, { count });
  const caves: unknown[] = [];
  for await (const { cave } of search(batches, { seed: SEED, format: game.formats[0].name })) caves.push(cave);
  const perMinute = (60 * caves.length) / (cpuSeconds() - start);
  report(`${name}, ${caves.length} kept of ${batches[0].tally.drawn}`, perMinute, 'caves per CPU-minute', { atLeast });
  if (fewestMoves !== undefined) {
    const moves = caves.map((cave) => engineOf(game).solve(cave, 1, { budget: DEFAULT_BUDGET }).moves?.length ?? 0);
    report(`${name}, shortest solution of all`, Math.min(...moves), 'moves', { atLeast: fewestMoves });
  }

  const layouts = new Layouts();
  for (const cave of caves) layouts.add(elementMapOf(game, cave, 1), '');
  const figures = layouts.figures();
  if (figures) report(`${name}, different layouts`, figures.different, `in ${caves.length} caves`);
}
