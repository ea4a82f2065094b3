// Chooses which of the possible ways between rooms are opened.
import type { Random } from '../../random/random.js';
import type { Way } from './ways.js';

export const PLANS = ['tree', 'chain', 'hub'] as const;
export type NetworkPlan = (typeof PLANS)[number];

/** Without those that dig into a room where another way would do, since digging spoils what the room drew. */
export function sparingWays(ways: readonly Way[]): Way[] {
  const leaders = new Map<number, number>();
  const leaderOf = (room: number): number => {
    let leader = room;
    while (leaders.has(leader)) leader = leaders.get(leader) ?? leader;
    if (leader !== room) leaders.set(room, leader);
    return leader;
  };
  return ways
    .toSorted((a, b) => a.dug - b.dug)
    .filter(({ rooms, dug }) => {
      const [one, other] = rooms.map(leaderOf);
      if (one !== other) leaders.set(one, other);
      return dug === 0 || one !== other;
    });
}

/** Just enough ways to join all the rooms, in the order in which they reach them. Undefined if there are too few. */
export function spanningWays(
  rooms: readonly number[],
  ways: readonly Way[],
  plan: NetworkPlan,
  random: Random,
): Way[] | undefined {
  const exits = new Map(rooms.map((room): [number, Way[]] => [room, []]));
  for (const way of ways) for (const room of way.rooms) exits.get(room)?.push(way);
  const reached = new Set<number>();
  const onward = (room: number): Way[] => exits.get(room)?.filter((way) => !reached.has(beyond(way, room))) ?? [];
  const fewest = <Item>(items: readonly Item[], measure: (item: Item) => number): Item => {
    const measures = items.map(measure);
    const least = measures.reduce((a, b) => Math.min(a, b));
    return random.pick(items.filter((_, index) => measures[index] === least));
  };

  if (rooms.length === 0) return [];
  // A chain gets longest by taking first the rooms that have the fewest ways on; a hub starts where there are most.
  const liking = { tree: 0, chain: 1, hub: -1 }[plan];
  const active = [fewest(rooms, (room) => liking * onward(room).length)];
  reached.add(active[0]);
  const chosen: Way[] = [];
  while (active.length > 0) {
    const index = plan === 'tree' ? random.below(active.length) : plan === 'chain' ? active.length - 1 : 0;
    const room = active[index];
    const options = onward(room);
    if (options.length === 0) active.splice(index, 1);
    else {
      const way = plan === 'chain' ? fewest(options, (one) => onward(beyond(one, room)).length) : random.pick(options);
      chosen.push(way);
      reached.add(beyond(way, room));
      active.push(beyond(way, room));
    }
  }
  return reached.size === rooms.length ? chosen : undefined;
}

function beyond({ rooms: [a, b] }: Way, room: number): number {
  return room === a ? b : a;
}
