import { LIMITS, overLimit, overLongestSide } from '../../diagnostics/limits.js';
import type { Report } from '../../diagnostics/report.js';
import { optionName } from '../options.js';
import type { Program } from '../program.js';
import { type Block, boundsOf, expressionIn } from '../syntax.js';
import { traitsOf } from '../variables.js';

const SIZES = ['size_x', 'size_y'];

/** Reports sizes and counts that show, before anything is rolled, that they are past a limit or make no cave. */
export function checkSizes(program: Program, report: Report): void {
  const { survey, root, variables } = program;
  const { longestSide = Infinity } = program.vocabulary.settings;
  for (const structure of survey.structures) {
    const limit = structure === root ? 'caveSide' : 'canvasSide';
    for (const size of SIZES.flatMap((key) => expressionIn(structure, key) ?? [])) {
      if (report.touches(size.range)) continue;
      const bounds = boundsOf(size);
      if (structure === root && bounds && bounds.most > longestSide)
        report.add(overLongestSide(longestSide, size.range));
      else if (bounds && bounds.most > LIMITS[limit].most) report.add(overLimit(limit, size.range));
      else if (structure !== root) continue;
      else if (bounds && bounds.least < 1) report.error(size.range, 'a cave is at least 1 cell wide and high');
      else if (traitsOf(size, variables.at(structure)).has('per-level')) {
        report.error(size.range, 'all levels of a cave have one size, so this cannot depend on the level');
      }
    }
  }
  const excess = survey.all('condition').at(LIMITS.conditions.most);
  if (excess) report.add(overLimit('conditions', excess.entry.range));
  if (!root) return;
  checkSizeOption(program, root, report);
  checkInstanceCount(program, root, report);
}

function checkSizeOption({ options, vocabulary }: Program, root: Block, report: Report): void {
  const { size } = options;
  const { longestSide } = vocabulary.settings;
  if (!size || Math.max(size.width, size.height) <= (longestSide ?? LIMITS.caveSide.most)) return;
  const error = longestSide ? overLongestSide(longestSide, root.range) : overLimit('caveSide', root.range);
  report.add({ ...error, hint: `${optionName('size', options)} asks for ${size.width}x${size.height}` });
}

function isGuarded(block: Block): boolean {
  return ['chance', 'when', 'min_size', 'max_size', 'depth'].some((key) => expressionIn(block, key));
}

function checkInstanceCount({ survey }: Program, root: Block, report: Report): void {
  const fewest = new Map([[root, 1]]);
  let total = 1;
  for (const structure of survey.parentsFirst()) {
    for (const { entry, target, kind, choice } of survey.usesIn(structure)) {
      const count = expressionIn(entry, 'count');
      const isCertain = kind === 'relation' && !choice && !isGuarded(entry) && !isGuarded(target);
      const placed = !isCertain
        ? 0
        : (fewest.get(structure) ?? 0) * Math.max(0, count ? (boundsOf(count)?.least ?? 0) : 1);
      fewest.set(target, (fewest.get(target) ?? 0) + placed);
      total += placed;
      if (total <= LIMITS.instances.most) continue;
      report.add(overLimit('instances', (count ?? entry).range));
      return;
    }
  }
}
