// `npm run bench` runs every benchmark; `npm run bench -- NAME [ARGS]` runs one.
// With `--record`, the figures become those that later runs are compared with.
import { spawnSync } from 'node:child_process';
import { startBenchmark } from './figures.js';

interface Benchmark {
  run(args: readonly string[]): void | Promise<void>;
}

const BENCHMARKS = new Map<string, () => Promise<Benchmark>>([
  ['help', () => import('./help.js')],
  ['read', () => import('./read.js')],
  ['engine', () => import('./engine.js')],
  ['solver', () => import('./solver.js')],
  ['proofs', () => import('./proofs.js')],
  ['mend', () => import('./mend.js')],
  ['fairness', () => import('./fairness.js')],
  ['needs', () => import('./needs.js')],
  ['missions', () => import('./missions.js')],
  ['drawing', () => import('./drawing.js')],
  ['generate', () => import('./generate.js')],
  ['generators', () => import('./generators.js')],
  ['puzzles', () => import('./puzzles.js')],
  ['learn', () => import('./learn.js')],
  ['variety', () => import('./variety.js')],
  ['throughput', () => import('./throughput.js')],
  ['gallery', () => import('./gallery.js')],
  ['memory', () => import('./memory.js')],
  ['limits', () => import('./limits.js')],
  ['scaling', () => import('./scaling.js')],
  ['chips-convert', () => import('./chips-convert.js')],
  ['chips-engine', () => import('./chips-engine.js')],
  ['chips-solver', () => import('./chips-solver.js')],
  ['studio', () => import('./studio.js')],
  ['strokes', () => import('./strokes.js')],
]);

/** Their arguments only choose among the usual jobs. Those of the others change the job, and so the figures. */
const CHOOSING = ['chips-solver', 'drawing', 'generators', 'limits', 'needs', 'variety'];
const RECORD = '--record';

const words = process.argv.slice(2);
const [wanted, ...args] = words.filter((word) => word !== RECORD);
if (wanted === undefined) runAll();
else await runOne(wanted);

/** Each in a process of its own, so that its memory and its warming up do not depend on those before it. */
function runAll(): void {
  for (const name of BENCHMARKS.keys()) {
    const line = [...process.execArgv, process.argv[1], name, ...words];
    if (spawnSync(process.execPath, line, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}

async function runOne(name: string): Promise<void> {
  const load = BENCHMARKS.get(name);
  if (!load) return refuse(`There is no benchmark called ${name}. Choose from: ${[...BENCHMARKS.keys()].join(', ')}`);
  const isUsual = args.length === 0 || CHOOSING.includes(name);
  const records = words.includes(RECORD);
  if (records && !isUsual) return refuse(`${name} is recorded only without arguments.`);
  const mode = records ? 'record' : isUsual ? 'compare' : 'show';
  startBenchmark({ file: new URL('./recorded.json', import.meta.url), benchmark: name, mode });
  console.log(`== ${name}`);
  try {
    await (await load()).run(args);
  } catch (error) {
    console.error(`${name} failed: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

function refuse(message: string): void {
  console.error(message);
  process.exitCode = 2;
}
