// Chip's quickest routes over a board, slides included.

import { NOWHERE } from '../engine/compass.js';
import { CELLS } from '../level.js';
import { type Direction, Tile } from '../tiles.js';
import type { StillBoard } from './board.js';
import { BucketQueue, DEAREST_MOVE } from './bucket-queue.js';
import { cellOf, EDGES, edgeOf, GROUND, Ground } from './ground.js';

export const FAR = 0x3fffffff;

/** A cell for Chip to enter. A push also needs the direction in which he does. */
export interface Leg {
  readonly cell: number;
  readonly heading?: Direction;
}

/** Told of each move that ends on something other than plain floor. Returns whether routes stop there. */
type Meeting = (cell: number, heading: Direction, ticks: number) => boolean;

export class DistanceField {
  /** Ticks from the start of the last flood to each cell. */
  readonly ticks = new Int32Array(CELLS);
  /** A number that is the same whenever the flood reaches the same cells. */
  region = 0;
  private readonly via = new Int16Array(CELLS);
  private readonly queue = new BucketQueue();
  // The moves into each cell, as linked lists.
  private readonly firstInto = new Int16Array(CELLS);
  private readonly nextInto = new Int16Array(EDGES);
  private readonly durations = new Int16Array(EDGES);
  private lastMoves: number[] = [];

  constructor(private readonly board: StillBoard) {}

  /** Floods all that Chip can reach without changing anything that matters. */
  survey(meet: Meeting): void {
    this.flood(this.board.chip, undefined, FAR, meet);
  }

  /** The edges of the quickest route that ends with this leg. */
  route(from: number, leg: Leg): number[] | undefined {
    const last = this.flood(from, leg, 0);
    if (last === NOWHERE) return undefined;
    const edges = [last];
    for (let cell = cellOf(last); cell !== from; cell = cellOf(this.via[cell])) edges.push(this.via[cell]);
    return edges.reverse();
  }

  /** Ticks from each cell to the end of the leg, for cells up to `slack` ticks further from Chip than that is. */
  ticksTo(leg: Leg, slack: number, left: Int32Array): void {
    const { queue } = this;
    this.flood(this.board.chip, leg, slack);
    left.fill(FAR);
    queue.clear();
    const offer = (edge: number, after: number): void => {
      const ticks = after + this.durations[edge];
      if (ticks >= left[cellOf(edge)]) return;
      left[cellOf(edge)] = ticks;
      queue.add(cellOf(edge), ticks);
    };
    for (const edge of this.lastMoves) offer(edge, 0);
    while (!queue.isEmpty) {
      const cell = queue.take();
      if (queue.cost > left[cell]) continue;
      for (let edge = this.firstInto[cell]; edge !== NOWHERE; edge = this.nextInto[edge]) offer(edge, queue.cost);
    }
  }

  /** Gives the last edge of the quickest route for the leg. */
  private flood(start: number, leg: Leg | undefined, slack: number, meet?: Meeting): number {
    const { board, ticks, queue, firstInto } = this;
    const { terrain, blocks, hasBoots } = board;
    const goal = leg ? leg.cell : NOWHERE;
    let last = NOWHERE;
    let best = FAR;
    ticks.fill(FAR);
    firstInto.fill(NOWHERE);
    this.lastMoves = [];
    this.region = ticks[start] = 0;
    queue.clear();
    queue.add(start, 0);
    while (!queue.isEmpty) {
      const from = queue.take();
      if (queue.cost > ticks[from]) continue;
      if (queue.cost + 2 - slack >= best) break;
      this.region = (this.region + Math.imul(from * from + from + 1, 0x2c1b3c6d)) | 0;
      for (let direction = 0; direction < 4; direction++) {
        const cell = board.travel(from, direction);
        if (cell === NOWHERE) continue;
        const tile = terrain[cell];
        if (tile !== Tile.Floor && board.kills(cell)) continue;
        const edge = edgeOf(from, direction);
        this.durations[edge] = Math.min(board.ticks, DEAREST_MOVE);
        const arrival = queue.cost + this.durations[edge];
        if (cell === goal && (leg?.heading ?? board.heading) === board.heading) {
          this.lastMoves.push(edge);
          if (arrival < best) [best, last] = [arrival, edge];
          continue;
        }
        if (tile !== Tile.Floor || blocks[cell]) {
          if (meet?.(cell, board.heading, arrival)) continue;
          if (blocks[cell] || GROUND[tile] & Ground.Weighty || (tile === Tile.Thief && hasBoots)) continue;
        }
        this.nextInto[edge] = firstInto[cell];
        firstInto[cell] = edge;
        if (arrival >= ticks[cell]) continue;
        ticks[cell] = arrival;
        this.via[cell] = edge;
        queue.add(cell, arrival);
      }
    }
    return last;
  }
}
