import type { Exhibit } from '../../pipeline/exhibit.js';

/** Which caves to show, and in what order. */
export interface Query {
  /** Words that must all be found in a cave's texts. */
  readonly text: string;
  readonly only: (exhibit: Exhibit) => boolean;
  /** Ends that are NaN are open. */
  readonly range: { readonly measure: string; readonly low: number; readonly high: number };
  /** `number`, `name` or a measure. */
  readonly sort: string;
  readonly descending: boolean;
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/** A cave that lacks the measure is outside every range, and last in either order. */
export function select(exhibits: readonly Exhibit[], query: Query, setNames: readonly string[]): Exhibit[] {
  const words = folded(query.text).match(/\S+/g) ?? [];
  const hasWords = ({ name, author, remark, origin }: Exhibit): boolean => {
    const texts = folded([name, author, remark, setNames[origin]].join('\n'));
    return words.every((word) => texts.includes(word));
  };
  const { measure, low, high } = query.range;
  const isInRange = ({ measures }: Exhibit): boolean =>
    (Number.isNaN(low) || measures[measure] >= low) && (Number.isNaN(high) || measures[measure] <= high);
  return exhibits.filter((it) => query.only(it) && isInRange(it) && hasWords(it)).sort(comparer(query));
}

function comparer({ sort, descending }: Query): (a: Exhibit, b: Exhibit) => number {
  const sign = descending ? -1 : 1;
  if (sort === 'number') return (a, b) => sign * (a.number - b.number);
  if (sort === 'name') return (a, b) => sign * COLLATOR.compare(a.name, b.name);
  const key = ({ measures }: Exhibit): number => (sort in measures ? sign * measures[sort] : Number.MAX_VALUE);
  return (a, b) => key(a) - key(b);
}

/** Without case or accents. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
