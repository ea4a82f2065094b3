import type { Measure } from '../../graph/vocabulary.js';
import type { Exhibit } from '../../pipeline/pages/exhibit.js';
import { type Child, element } from '../common/dom.js';
import type { Query } from './query.js';

interface Options {
  readonly measures: readonly Measure[];
  /** The choices under "Show", by their labels. The first is the default. */
  readonly subsets: Readonly<Record<string, (exhibit: Exhibit) => boolean>>;
  /** What `values` gave on an earlier visit. */
  readonly earlier: Readonly<Record<string, string | undefined>>;
  readonly onChange: () => void;
}

export interface Controls {
  readonly form: HTMLElement;
  readonly search: HTMLInputElement;
  query(): Query;
  /** What the fields hold, by their names. */
  values(): Record<string, string>;
}

/** The fields that sort and filter. */
export function makeControls({ measures, subsets, earlier, onChange }: Options): Controls {
  const names = measures.map(({ name }) => name);
  const search = element('input', { type: 'search', placeholder: 'Name, number, author or seed' });
  const subset = choice('Show', Object.keys(subsets));
  const sort = choice('Sort by', ['number', 'name', ...names]);
  const order = choice('Order', ['rising', 'falling']);
  const measure = choice('Measure to limit', names);
  // The measure that sums up the others comes last.
  measure.selectedIndex = names.length - 1;
  const [low, high] = ['from', 'to'].map((end) =>
    element('input', { type: 'number', step: 'any', placeholder: end, 'aria-label': `Limit ${end}` }),
  );
  const fields = Object.entries({ search, subset, sort, order, measure, low, high });
  for (const [name, control] of fields) {
    const value = earlier[name] ?? control.value;
    // A gallery that was made again may lack a measure.
    const isOffered = control instanceof HTMLInputElement || [...control.options].some((it) => it.value === value);
    if (isOffered) control.value = value;
  }
  const form = element(
    'form',
    { className: 'filters', role: 'search', autocomplete: 'off', oninput: onChange, onsubmit: () => false },
    element('label', { className: 'field find' }, element('span', { className: 'note' }, 'Find'), search),
    field('Show', subset),
    field('Sort by', sort, order),
    names.length > 0 && field('Limit', measure, low, high),
  );
  return {
    form,
    search,
    values: () => Object.fromEntries(fields.map(([name, { value }]) => [name, value])),
    query(): Query {
      // Shares are shown, and so typed, as percentages.
      const scale = measures[measure.selectedIndex]?.isShare ? 100 : 1;
      return {
        text: search.value,
        only: subsets[subset.value],
        range: { measure: measure.value, low: low.valueAsNumber / scale, high: high.valueAsNumber / scale },
        sort: sort.value,
        descending: order.value === 'falling',
      };
    },
  };
}

function choice(label: string, values: readonly string[]): HTMLSelectElement {
  return element('select', { 'aria-label': label }, ...values.map((value) => element('option', {}, value)));
}

function field(caption: string, ...controls: Child[]): HTMLElement {
  const note = element('span', { className: 'note', 'aria-hidden': true }, caption);
  return element('div', { className: 'field' }, note, element('div', { className: 'joined' }, ...controls));
}
