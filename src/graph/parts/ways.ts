// Finds where one could go from a room to the next. All rooms spread at once, and a way lies where two of them meet.
import type { Random } from '../../random/random.js';
import { eachBeside, type Labels, OUTSIDE, patchesOf, WALL } from './part.js';

/** The rooms, and what their cells allow. Cells go by their index among the labels. */
export interface Terrain {
  readonly labels: Labels;
  /** The most cells between rooms that one way may cross. */
  readonly longestGap: number;
  /** Whether a player can walk there. */
  readonly isOpen: (cell: number) => boolean;
  /** Whether a way may end there. */
  readonly isLanding: (cell: number) => boolean;
  /** Whether a way may be cut through this cell of a room. Undefined if it never may. */
  readonly isSoft: ((cell: number) => boolean) | undefined;
}

export interface Way {
  /** By their labels. */
  readonly rooms: readonly [number, number];
  /** From a landing in one room to a landing in the other, both included. */
  readonly cells: readonly number[];
  /** How many of those it digs out of a room. */
  readonly dug: number;
}

/** The rooms that have somewhere to stand, and a shortest way, picked at random, for each two of them that meet. */
export function findWays(terrain: Terrain, random: Random): { rooms: number[]; ways: Way[] } {
  const { labels, longestGap, isLanding, isSoft } = terrain;
  const { box, cells } = labels;
  const floors = mainFloors(terrain);
  const owners = new Int32Array(cells.length).fill(-1);
  const [cameFrom, steps, gaps] = [owners.slice(), new Int32Array(cells.length), new Int32Array(cells.length)];
  const queue = [...floors.values()].flat().filter(isLanding);
  for (const cell of queue) owners[cell] = cells[cell];

  const meetings = new Map<number, { length: number; ties: number; ends: readonly [number, number] }>();
  const meet = (here: number, next: number): void => {
    const pair = owners[here] * cells.length + owners[next];
    const length = steps[here] + steps[next];
    const best = meetings.get(pair);
    if (best && best.length < length) return;
    const ties = best?.length === length ? best.ties + 1 : 1;
    meetings.set(pair, { length, ties, ends: !best || random.below(ties) === 0 ? [here, next] : best.ends });
  };
  let here = 0;
  const spread = (next: number): void => {
    const isGap = cells[next] === WALL;
    if (owners[next] >= 0 || cells[next] === OUTSIDE) return;
    if (!(isGap ? gaps[here] < longestGap : isLanding(next) || isSoft?.(next))) return;
    [owners[next], cameFrom[next]] = [owners[here], here];
    [steps[next], gaps[next]] = [steps[here] + 1, gaps[here] + Number(isGap)];
    queue.push(next);
  };
  const look = (next: number): void => {
    if (owners[next] > owners[here] && gaps[here] + gaps[next] <= longestGap) meet(here, next);
  };
  for (here of queue) eachBeside(box, here, spread);
  for (here of queue) eachBeside(box, here, look);

  const trail = (from: number): number[] => {
    const route = [];
    for (let cell = from; cell >= 0; cell = cameFrom[cell]) route.push(cell);
    return route;
  };
  const ways = [...meetings.values()].map(({ ends: [a, b] }): Way => {
    const route = [...trail(a).reverse(), ...trail(b)];
    const dug = route.filter((cell) => cells[cell] !== WALL && !isLanding(cell)).length;
    return { rooms: [owners[a], owners[b]], cells: route, dug };
  });
  return { rooms: [...floors.keys()].sort((a, b) => a - b), ways };
}

/** For each room, its largest patch of open cells that a way can come to, so that no door leads into a cupboard. */
function mainFloors({ labels, isOpen, isLanding, isSoft }: Terrain): Map<number, number[]> {
  const { box, cells } = labels;
  const isAtEdge = (cell: number): boolean => {
    let isFound = false;
    eachBeside(box, cell, (next) => {
      isFound ||= cells[next] >= WALL && cells[next] !== cells[cell];
    });
    return isFound;
  };
  const ranked = patchesOf(labels, (cell) => isOpen(cell) || isLanding(cell)).map((patch) => {
    const canBeEntered = patch.some((cell) => isLanding(cell) && (isSoft !== undefined || isAtEdge(cell)));
    return { patch, rank: patch.length + (canBeEntered ? cells.length : 0) };
  });
  return new Map(ranked.sort((a, b) => a.rank - b.rank).map(({ patch }) => [cells[patch[0]], patch]));
}
