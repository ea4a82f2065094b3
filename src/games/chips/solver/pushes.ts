// Plans the pushes that bring one block to a target, while the other blocks stay where they are.
import { Heap } from '../../../search/heap.js';
import { back, NOWHERE, neighbour } from '../engine/compass.js';
import { DIRECTIONS, type Direction, Tile } from '../tiles.js';
import { type Atlas, UNPUSHABLE } from './atlas.js';
import type { StillBoard } from './board.js';
import type { DistanceField, Leg } from './field.js';
import { edgeOf, GROUND, Ground } from './ground.js';

interface Push extends Leg {
  readonly heading: Direction;
  readonly before?: Push;
  /** Where the block ends up. */
  readonly end: number;
  readonly cost: number;
}

/** Walking round the block to push it another way, in pushes. */
const TURN = 2;
const GREED = 2;
const MOST_PUSHES_TRIED = 150;

export function planPushes(
  atlas: Atlas,
  board: StillBoard,
  field: DistanceField,
  block: number,
  target: number,
): Leg[] | undefined {
  const { blocks, terrain } = board;
  const left = atlas.pushesTo(target);
  const open = new Heap<Push>();
  const done = new Set<number>();
  const offerPushes = (cell: number, before?: Push): void => {
    for (const heading of DIRECTIONS) {
      const behind = neighbour(cell, back(heading));
      if (behind === NOWHERE || blocks[behind] || GROUND[terrain[behind]] & Ground.Wall) continue;
      const slid = board.shove(cell, heading);
      const end = slid !== NOWHERE && neighbour(cell, heading) === target ? target : slid;
      if (end === NOWHERE || left[end] === UNPUSHABLE) continue;
      if (end !== target && (GROUND[terrain[end]] & Ground.Pit || terrain[end] === Tile.GreenButton)) continue;
      const cost = (before?.cost ?? 0) + 1 + (before && before.heading !== heading ? TURN : 0);
      open.push({ cell, heading, before, end, cost }, cost + GREED * left[end]);
    }
  };
  const isPossible = (push: Push): boolean => {
    blocks[push.cell] = 1;
    const route = field.route(push.before?.cell ?? board.chip, push);
    blocks[push.cell] = 0;
    return route !== undefined;
  };

  blocks[block] = 0;
  offerPushes(block);
  let last: Push | undefined;
  for (let tried = 0; !last && tried < MOST_PUSHES_TRIED; tried++) {
    const push = open.pop();
    if (!push) break;
    const edge = edgeOf(push.cell, push.heading);
    if (done.has(edge) || !isPossible(push)) continue;
    done.add(edge);
    if (push.end === target) last = push;
    else offerPushes(push.end, push);
  }
  blocks[block] = 1;
  if (!last) return undefined;
  const legs: Leg[] = [];
  for (let push: Push | undefined = last; push; push = push.before)
    legs.push({ cell: push.cell, heading: push.heading });
  return legs.reverse();
}
