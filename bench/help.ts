import { report } from './figures.js';
import { measure } from './measure.js';

const RUNS = 9;

export function run(): void {
  const times = Array.from({ length: RUNS }, () => measure(['--help']).wallSeconds * 1000).sort((a, b) => a - b);
  report(`cavewright --help, median of ${RUNS} runs`, times[Math.floor(RUNS / 2)], 'ms', { under: 200 });
}
