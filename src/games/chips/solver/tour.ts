import { Tile } from '../tiles.js';
import { itemOf } from './ground.js';
import type { Pilot } from './pilot.js';

const MOST_PASSES = 6;

/** A short order in which to visit cells, from where Chip stands on the board and on to `end`, as their indexes. */
export function shortestTour({ board, field }: Pilot, cells: readonly number[], end: number | undefined): number[] {
  const stops = [board.chip, ...cells];
  // The end may be a door or a socket that opens only after the tour.
  board.owed = 0;
  board.held.fill(1, 0, itemOf(Tile.WaterBoots));
  // One row for each stop, with the end in the last column. Slides make it lopsided.
  const table = stops.map((from) => {
    let toEnd = Infinity;
    board.chip = from;
    field.survey((cell, _, ticks) => {
      if (cell === end) toEnd = Math.min(toEnd, ticks);
      return false;
    });
    return [...stops.map((cell) => field.ticks[cell]), end === undefined ? 0 : toEnd];
  });
  const lengthOf = (order: readonly number[]): number => {
    let [length, from] = [0, 0];
    for (const stop of order) {
      length += table[from][stop + 1];
      from = stop + 1;
    }
    return length + table[from][stops.length];
  };

  let best = cells.map((_, index) => index);
  let shortest = lengthOf(best);
  for (let pass = 0, before = Number.NaN; pass < MOST_PASSES && shortest !== before; pass++) {
    before = shortest;
    for (let first = 0; first < cells.length; first++) {
      for (let last = first + 1; last < cells.length; last++) {
        const span = best.slice(first, last + 1);
        const changes = [[...span.slice(1), span[0]], [best[last], ...span.slice(0, -1)], span.reverse()];
        for (const order of changes.map((change) => best.slice(0, first).concat(change, best.slice(last + 1)))) {
          const length = lengthOf(order);
          if (length < shortest) [best, shortest] = [order, length];
        }
        board.work += cells.length;
      }
    }
  }
  return best;
}
