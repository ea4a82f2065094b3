// `npm run bench -- generators [NAME…] [--save FOLDER]`: how fast each bundled generator keeps caves, in how much memory,
// and how many layouts they have. The folder gets the caves, to be looked at.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openPlan } from '../dist/cli/options/open-plan.js';
import { boulderdash } from '../dist/games/boulderdash/game.js';
import { DEFAULT_BUDGET, engineOf } from '../dist/games/engine.js';
import type { Game } from '../dist/games/game.js';
import { kouriku } from '../dist/games/kouriku/game.js';
import { bundledGenerators } from '../dist/node/package.js';
import { openCaveFile, openInput } from '../dist/node/reading/inputs.js';
import { elementMapOf } from '../dist/pipeline/files/element-map.js';
import { Layouts } from '../dist/pipeline/variety/layout.js';
import { COUNT, MEMORY, report, SPEED, TIME } from './figures.js';
import { measure, median } from './measure.js';

const RATE = 'caves per CPU-minute';
/** How many caves are timed. Kouriku's are too quick for a few to tell. */
const CAVES = { usual: 40, kouriku: 100 };

export async function run(args: readonly string[]): Promise<void> {
  const options = { save: { type: 'string' } } as const;
  const { values, positionals: names } = parseArgs({ args: [...args], options, allowPositionals: true });
  const folder = values.save ? resolve(values.save) : mkdtempSync(join(tmpdir(), 'cavewright-bench-'));
  mkdirSync(folder, { recursive: true });
  const rates: number[] = [];
  for (const name of names.length > 0 ? names : bundledGenerators()) {
    const { game } = await openPlan(name, {});
    const file = join(folder, name + game.formats[0].extensions[0]);
    rmSync(file, { force: true });
    if ((await openInput(name)).kind === 'set') {
      report(name, generate(name, file).cpuSeconds, 'CPU-seconds', TIME);
      continue;
    }
    const rate = await measureGenerator(game, name, file);
    if (game === boulderdash) rates.push(rate);
  }
  if (names.length === 0) report('the median Boulder Dash generator', median(rates), RATE, SPEED);
  if (!values.save) rmSync(folder, { recursive: true });
}

/** Runs the whole command with one worker, and reports its memory. */
function generate(name: string, file: string, ...options: string[]): { cpuSeconds: number } {
  const usage = measure(['generate', name, '--seed', 'bench', '--jobs', '1', '-o', file, ...options]);
  report(`${name}, peak memory`, usage.megabytes, 'MB', MEMORY);
  return usage;
}

/** Gives the caves kept per CPU-minute. */
async function measureGenerator(game: Game, name: string, file: string): Promise<number> {
  const count = game === kouriku ? CAVES.kouriku : CAVES.usual;
  const rate = (60 * count) / generate(name, file, '-n', `${count}`).cpuSeconds;
  report(name, rate, RATE, SPEED);
  const { caves } = (await openCaveFile(file)).set;
  if (game === kouriku) {
    const moves = caves.map((cave) => engineOf(game).solve(cave, 1, { budget: DEFAULT_BUDGET }).moves?.length ?? 0);
    report(`${name}, shortest solution of all`, Math.min(...moves), 'moves', COUNT);
  }
  const layouts = new Layouts();
  for (const cave of caves) layouts.add(elementMapOf(game, cave, 1), '');
  const different = layouts.figures()?.different ?? 0;
  report(`${name}, different layouts`, different, `in ${caves.length} caves`, COUNT);
  return rate;
}
