import { MEMORY, report, TIME } from './figures.js';
import { measure } from './measure.js';

export function run(): void {
  const usage = measure(['generate', 'classic', '-n', '20', '--seed', 'bench', '-o', 'set.bd', '--gallery', 'gallery']);
  report('20 classic caves with their gallery', usage.cpuSeconds, 'CPU-seconds', TIME);
  report('peak memory', usage.megabytes, 'MB', MEMORY);
}
