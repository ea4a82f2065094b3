import type { Exhibit } from '../../pipeline/pages/exhibit.js';
import type { Collection } from './collection.js';

/** Which caves to show, and in what order. */
export interface Query {
  /** Words that must all be found on a cave's card. A number, or `#3`, also finds the card of that number. */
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
export function select(collection: Collection, query: Query): Exhibit[] {
  const words = folded(query.text).match(/\S+/g) ?? [];
  const hasWords = (exhibit: Exhibit): boolean => {
    if (words.length === 0) return true;
    const texts = folded(Object.values(collection.captionOf(exhibit)).join('\n'));
    return words.every((word) => texts.includes(word) || word.replace(/^#/, '') === String(exhibit.number));
  };
  const { measure, low, high } = query.range;
  const isInRange = (exhibit: Exhibit): boolean => {
    const value = collection.factsOf(exhibit).measures[measure];
    return (Number.isNaN(low) || value >= low) && (Number.isNaN(high) || value <= high);
  };
  const found = collection.exhibits.filter((it) => query.only(it) && isInRange(it) && hasWords(it));
  return found.sort(comparer(collection, query));
}

function comparer(collection: Collection, { sort, descending }: Query): (a: Exhibit, b: Exhibit) => number {
  const sign = descending ? -1 : 1;
  const title = (exhibit: Exhibit): string => collection.captionOf(exhibit).title;
  if (sort === 'number') return (a, b) => sign * (a.number - b.number);
  if (sort === 'name') return (a, b) => sign * COLLATOR.compare(title(a), title(b));
  const key = (exhibit: Exhibit): number => {
    const { measures } = collection.factsOf(exhibit);
    return sort in measures ? sign * measures[sort] : Number.MAX_VALUE;
  };
  return (a, b) => key(a) - key(b);
}

/** Without case or accents. */
function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}
