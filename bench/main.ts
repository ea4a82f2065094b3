// `npm run bench` runs every benchmark; `npm run bench -- NAME [ARGS]` runs one.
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

const [wanted, ...args] = process.argv.slice(2);
if (wanted !== undefined && !BENCHMARKS.has(wanted)) {
  console.error(`There is no benchmark called ${wanted}. Choose from: ${[...BENCHMARKS.keys()].join(', ')}`);
  process.exitCode = 2;
}
for (const [name, load] of BENCHMARKS) {
  if (wanted !== undefined && wanted !== name) continue;
  console.log(`== ${name}`);
  try {
    await (await load()).run(args);
  } catch (error) {
    console.error(`${name} failed: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
