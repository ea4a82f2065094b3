import type { Measure } from '../../graph/vocabulary.js';
import { element } from './dom.js';

/** A cave's measures, three to a line. Shares are shown as percentages. */
export function measureList(measures: readonly Measure[], values: Readonly<Record<string, number>>): HTMLElement {
  const entries = measures.map(({ name, isShare }) => {
    const figure = isShare ? `${Math.round(100 * values[name])}%` : values[name];
    return element('div', {}, element('dt', {}, name), element('dd', {}, figure));
  });
  return element('dl', { className: 'measures' }, ...entries);
}
