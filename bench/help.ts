import { execFileSync } from 'node:child_process';
import { report, TIME } from './figures.js';
import { measure, median, millisecondsOf } from './measure.js';

const RUNS = 9;

export function run(): void {
  const runs = Array.from({ length: RUNS }, () => ({
    help: measure(['--help']).wallSeconds * 1000,
    bare: millisecondsOf(() => execFileSync(process.execPath, ['-e', ''])),
  }));
  report(`cavewright --help, median of ${RUNS} runs`, median(runs.map(({ help }) => help)), 'ms', TIME);
  report('  Node with nothing to do', median(runs.map(({ bare }) => bare)), 'ms');
}
