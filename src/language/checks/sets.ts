import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { blocksIn } from '../syntax.js';

/** Reports a `@set` in a file that is drawn or imported. */
export function checkSets({ modules, main }: Program, report: Report): void {
  for (const module of modules) {
    const [set] = blocksIn(module, '@set');
    if (!set) continue;
    if (module !== main) report.error(set.range, 'a file with @set cannot be imported', 'import one of its generators');
    else {
      const hint = 'make its caves with `cavewright generate`, or name one of its generators';
      report.error(set.range, 'a file with @set is a whole game, not one generator', hint);
    }
  }
}
