import { LIMITS, overLimit } from '../../diagnostics/limits.js';
import type { Report } from '../../diagnostics/report.js';
import type { Program } from '../program.js';
import { type Block, settingsIn } from '../syntax.js';

/** Reports structures that hold themselves with no `depth` to end that, and those that nest past the limit. */
export function checkCycles({ survey }: Program, report: Report): void {
  const heights = new Map<Block, number>();
  const trail: Block[] = [];
  let isTooDeep = false;

  function visit(structure: Block): void {
    let height = 1;
    trail.push(structure);
    for (const { entry, target } of survey.usesIn(structure)) {
      // How deep these go shows only in drawing.
      if (settingsIn(target, 'depth').length > 0) continue;
      if (trail.includes(target)) {
        const cycle = [...trail.slice(trail.indexOf(target)), target].map(({ name }) => name.text).join(' -> ');
        report.error(
          entry.range,
          `${target.name.text} contains itself: ${cycle}`,
          'remove one of these uses, or bound it with a setting such as depth 3',
        );
      } else if (trail.length + (heights.get(target) ?? 1) > LIMITS.nesting.most) {
        if (!isTooDeep) report.add(overLimit('nesting', entry.range));
        isTooDeep = true;
      } else {
        if (!heights.has(target)) visit(target);
        height = Math.max(height, 1 + (heights.get(target) ?? 0));
      }
    }
    trail.pop();
    heights.set(structure, height);
  }

  for (const structure of survey.parentsFirst()) if (!heights.has(structure)) visit(structure);
}
