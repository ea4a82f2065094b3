import { legendEntries } from '../lower/cave.js';
import type { Program } from '../program.js';
import type { Report } from '../report.js';
import { boundsOf, type Expression, expressionIn, partsOf, settingsIn } from '../syntax.js';

/** Reports a structure with both an element and ids, and warns of an id that stands for no element. */
export function checkIds(program: Program, report: Report): void {
  const known = new Set([...legendEntries(program).keys()].map((key) => Number.parseInt(key, 10)));
  for (const structure of program.outline.structures) {
    const id = [...settingsIn(structure, 'id_1'), ...settingsIn(structure, 'id_2')].at(0);
    if (id && settingsIn(structure, 'element').length > 0) {
      report.error(id.name.range, `${id.name.text} cannot go with element`, 'keep one of them');
    }
    const ids = expressionIn(structure, 'id_1');
    const unknown = ids && !report.touches(ids.range) ? firstUnknown(ids, known) : undefined;
    if (ids && unknown !== undefined) {
      const message = `the id ${unknown} stands for no element, so its cells get the cave's fill`;
      report.warn(ids.range, message, `add @legend { ${unknown} WALL }, or another element`);
    }
  }
}

function firstUnknown(ids: Expression, known: ReadonlySet<number>): number | undefined {
  if (ids.kind === 'set' || ids.kind === 'per-level') {
    return partsOf(ids)
      .map((part) => firstUnknown(part, known))
      .find((id) => id !== undefined);
  }
  const bounds = boundsOf(ids);
  if (bounds) for (let id = bounds.least; id <= bounds.most; id++) if (!known.has(id)) return id;
  return undefined;
}
