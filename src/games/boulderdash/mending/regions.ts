import { Kind } from '../kinds.js';
import type { EditedLevel } from './draft.js';

/** The parts of a map within which one can walk, in the order of their first cells. */
export function regionsOf(draft: EditedLevel, cells: Uint16Array, isLeftOut?: (cell: number) => boolean): number[][] {
  const isSeen = Uint8Array.from(cells, (element, cell) =>
    Number(draft.kinds[element] >= Kind.Exit || (isLeftOut?.(cell) ?? false)),
  );
  const regions: number[][] = [];
  for (let first = isSeen.indexOf(0); first >= 0; first = isSeen.indexOf(0, first)) {
    const region = [first];
    isSeen[first] = 1;
    for (const cell of region) {
      for (const next of draft.neighbours(cell)) {
        if (!isSeen[next]) region.push(next);
        isSeen[next] = 1;
      }
    }
    regions.push(region);
  }
  return regions;
}

const DIAMONDS_PER_BUTTERFLY = 6;

/** About how many diamonds a region has to give. */
export function wealthOf({ kinds }: EditedLevel, cells: Uint16Array, region: readonly number[]): number {
  const count = (kind: Kind): number => region.filter((cell) => kinds[cells[cell]] === kind).length;
  return count(Kind.Diamond) + count(Kind.Butterfly) * DIAMONDS_PER_BUTTERFLY;
}

export function bestFirst<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
