// Turns the fewest cells to dirt that part the player from the exit, or from diamonds.
import { Heap } from '../../../search/heap.js';
import { El } from '../element-ids.js';
import { Kind } from '../kinds.js';
import type { EditedLevel } from './draft.js';
import { bestFirst, regionsOf, wealthOf } from './regions.js';
import type { Scouting } from './scout.js';

/** Of two ways through as many walls, the shorter is taken. */
const STEP_PRICE = 0.001;
const MOST_CELLS = 4;
const CHOICES = 2;
/** In diamonds: what a cell of open ground is worth to a player who is shut in. */
const ROOM_WORTH = 0.01;

/** The cheapest ways from where the player gets to. It goes by the map at his birth, when loose things have fallen. */
export class Breaches {
  private readonly prices: Float64Array;
  private readonly before: Int32Array;

  constructor(
    private readonly draft: EditedLevel,
    private readonly scouting: Scouting,
  ) {
    const prices = new Float64Array(draft.cells.length).fill(Infinity);
    const before = new Int32Array(draft.cells.length).fill(-1);
    const heap = new Heap<number>();
    for (const cell of scouting.reached) {
      prices[cell] = 0;
      heap.push(cell, 0);
    }
    for (let cell = heap.pop(); cell !== undefined; cell = heap.pop()) {
      for (const next of draft.neighbours(cell)) {
        const toll = !this.isBlocked(next) ? 0 : draft.isEditable(next) ? draft.priceOf(next) : Infinity;
        const price = prices[cell] + toll + STEP_PRICE;
        if (price >= prices[next]) continue;
        [prices[next], before[next]] = [price, cell];
        heap.push(next, price);
      }
    }
    [this.prices, this.before] = [prices, before];
  }

  toExit(): EditedLevel[] {
    const { draft } = this;
    const exits = draft.cellsWhere((cell) => draft.kinds[this.scouting.born.cells[cell]] === Kind.Exit);
    return this.opened(
      exits.flatMap((cell) => draft.neighbours(cell)),
      'it opens a way to the exit',
    );
  }

  /** Into the regions that give the most for each cell, counting no more than the diamonds that are `lacking`. */
  toDiamonds(lacking: number): EditedLevel[] {
    const { draft } = this;
    const { born, arrivals } = this.scouting;
    const ways = regionsOf(draft, born.cells, (cell) => arrivals[cell] >= 0).flatMap((region) => {
      const wealth = Math.min(lacking, wealthOf(draft, born.cells, region));
      if (wealth === 0 && lacking > 0) return [];
      const why = wealth > 0 ? 'it opens a way to more diamonds' : 'the player was shut in';
      const worth = wealth + region.length * ROOM_WORTH;
      return this.opened(region, why).map((opened) => ({ opened, gain: worth / (opened.cost - draft.cost) }));
    });
    return bestFirst(ways, ({ gain }) => gain)
      .slice(0, CHOICES)
      .map(({ opened }) => opened);
  }

  /** For a player who is shut in, whatever lies beyond. */
  toRoom(): EditedLevel[] {
    return this.toDiamonds(0);
  }

  private isBlocked(cell: number): boolean {
    return this.scouting.arrivals[cell] < 0 && this.draft.kinds[this.scouting.born.cells[cell]] >= Kind.Exit;
  }

  /** The draft with a way to the cheapest of these cells. None if nothing is in the way, or too much. */
  private opened(goals: readonly number[], why: string): EditedLevel[] {
    const [goal = -1] = bestFirst(
      goals.filter((cell) => this.prices[cell] < Infinity),
      (cell) => -this.prices[cell],
    );
    const cells: number[] = [];
    for (let cell = goal; cell >= 0; cell = this.before[cell]) {
      if (this.isBlocked(cell) && this.draft.cells[cell] !== El.DIRT) cells.push(cell);
    }
    if (cells.length === 0 || cells.length > MOST_CELLS) return [];
    return [this.draft.with(cells.map((cell) => ({ cell, element: El.DIRT, why, isOptional: true })))];
  }
}
