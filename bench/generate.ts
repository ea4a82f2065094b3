import { report } from './figures.js';
import { measure } from './measure.js';

export function run(): void {
  const usage = measure(['generate', 'classic', '-n', '20', '--seed', 'bench', '-o', 'set.bd', '--gallery', 'gallery']);
  report('20 classic caves with their gallery', usage.cpuSeconds, 'CPU-seconds', { under: 20 });
  report('peak memory', usage.megabytes, 'MB', { under: 300 });
}
