// Feeds each parser mutations of our own samples. Every input must give a result or a diagnostic.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Command } from 'commander';
import { parseCount } from '../dist/cli/options/arguments.js';
import { printable } from '../dist/diagnostics/diagnostics.js';
import { counted } from '../dist/diagnostics/words.js';
import type { Input } from './fuzz/target.js';
import { type Failure, Watchdog } from './fuzz/watchdog.js';

const DEFAULT_SECONDS = 10;
const LINES_SHOWN = 8;

const program = new Command('npm run fuzz --')
  .description('Feeds each parser mutations of our own samples, and saves those that crash or hang it.')
  .argument('[target...]', 'all by default')
  .option('--seconds <n>', `CPU time for each target (default: ${DEFAULT_SECONDS})`, parseCount)
  .option('--inputs <n>', 'stop each target after so many inputs', parseCount)
  .option('--seed <text>', 'the same seed gives the same inputs', Math.random().toString(36).slice(2, 8))
  .option('--again <file>', 'run a saved input of one target, with the files beside it')
  .parse();
const options = program.opts<{ seconds?: number; inputs?: number; seed: string; again?: string }>();
const { seed, again, inputs = again ? 1 : Infinity } = options;
const { seconds = inputs === Infinity ? DEFAULT_SECONDS : Infinity } = options;
if (again && program.args.length !== 1) program.error('error: --again needs one target');
if (again && !isFile(again)) program.error(`error: ${again} is not a file`);

const watchdog = new Watchdog();
const names = await watchdog.names();
const unknown = program.args.find((name) => !names.includes(name));
if (unknown) program.error(`error: unknown target ${unknown}; the targets are ${names.join(', ')}`);

if (!again) console.log(`seed ${seed}`);
for (const target of program.args.length > 0 ? program.args : names) {
  const report = await watchdog.run({ target, seed, inputs, seconds, input: again ? load(again) : undefined });
  const share = Math.round((100 * report.read) / report.inputs);
  const figures = `${counted(report.inputs, 'input')} in ${report.seconds.toFixed(1)} s, ${share}% read`;
  console.log(`${target}: ${figures}, ${counted(report.failures.length, 'failure')}`);
  for (const failure of report.failures) show(target, failure);
}
await watchdog.close();

function show(target: string, { detail, input }: Failure): void {
  process.exitCode = 1;
  for (const line of detail.split('\n').slice(0, again ? undefined : LINES_SHOWN)) console.log(`  ${printable(line)}`);
  if (!again) console.log(`  npm run fuzz -- ${target} --again ${save(target, input)}`);
}

function save(target: string, { opened, files }: Input): string {
  const parent = join(tmpdir(), 'cavewright-fuzz');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, `${target}-`));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return join(folder, opened);
}

function load(path: string): Input {
  const paths = readdirSync(dirname(path)).map((name) => join(dirname(path), name));
  const files = Object.fromEntries(paths.filter(isFile).map((it) => [basename(it), readFileSync(it)]));
  return { opened: basename(path), subject: basename(path), files };
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
