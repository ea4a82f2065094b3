import { report } from './figures.js';
import { measure, median } from './measure.js';

const RUNS = 9;

export function run(): void {
  const times = Array.from({ length: RUNS }, () => measure(['--help']).wallSeconds * 1000);
  report(`cavewright --help, median of ${RUNS} runs`, median(times), 'ms', { under: 200 });
}
