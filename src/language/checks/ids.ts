import type { Report } from '../../diagnostics/report.js';
import { legendEntries } from '../lower/cave.js';
import type { Program } from '../program.js';
import { boundsOf, type Expression, expressionIn, legendLinesIn, partsOf, settingsIn } from '../syntax.js';

/** Reports a structure with both an element and ids, and warns of an id that stands for no element. */
export function checkIds(program: Program, report: Report): void {
  const shared = [...legendEntries(program).keys()];
  for (const structure of program.survey.structures) {
    const id = [...settingsIn(structure, 'id_1'), ...settingsIn(structure, 'id_2')].at(0);
    if (id && settingsIn(structure, 'element').length > 0) {
      report.error(id.name.range, `${id.name.text} cannot go with element`, 'keep one of them');
    }
    const ids = expressionIn(structure, 'id_1');
    if (!ids) continue;
    const keys = [...shared, ...legendLinesIn(structure).map(({ key }) => key.text)];
    const known = new Set(keys.map((key) => Number.parseInt(key, 10)));
    const unknown = report.touches(ids.range) ? undefined : firstUnknown(ids, known);
    if (unknown !== undefined) {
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
