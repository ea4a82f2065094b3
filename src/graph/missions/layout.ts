// Cuts the box into one room for each stage, at random, until the rooms lie as the mission needs them to.
import { type Box, clamp, type Size } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import { SIDES, type Side } from './mechanism.js';
import { isPassage, type Stage } from './plan.js';

/** Where a room faces an earlier one across the wall. */
export interface Link {
  readonly other: number;
  /** Of the later room, as it lies in the mission's box. */
  readonly side: Side;
  /** The cells between the two. */
  readonly wall: Box;
  /** Whether the wall is left out, so that things can travel. */
  readonly isOpen: boolean;
}

export interface Room {
  readonly box: Box;
  readonly isMirrored: boolean;
  /** The first is the way in. */
  readonly links: readonly Link[];
}

/** How far a cut may lie from where it would give all rooms one size, as a share of the side. */
const UNEVEN = 0.3;
/** Rooms that things travel between face each other along this share of both their sides. */
const SHARED_FOR_TRAVEL = 0.6;
const SHARED_FOR_A_WAY = 3;
/** After so many rooms have been tried in one cutting, another is more likely to work. */
const MOST_TRIES = 1500;

/** One try. `tick` is called for each room that is tried. */
export function layOut(stages: readonly Stage[], box: Box, random: Random, tick: () => void): Room[] | undefined {
  const smallest = (side: keyof Size): number => Math.min(...stages.map(({ option }) => option.least[side]));
  const parts = cut(box, stages.length, { width: smallest('width'), height: smallest('height') }, random);
  let tries = 0;
  const extend = (rooms: Room[], free: readonly Box[]): Room[] | undefined => {
    if (rooms.length === stages.length) return rooms;
    const { least, most } = stages[rooms.length].option;
    for (const part of free) {
      if (!holds(part, least) || !holds(most, part)) continue;
      for (const isMirrored of random.shuffled([false, true])) {
        if (++tries > MOST_TRIES) return undefined;
        tick();
        const links = linksOf({ box: part, isMirrored }, rooms, stages, random);
        const rest = free.filter((other) => other !== part);
        const all = links && extend([...rooms, { box: part, isMirrored, links }], rest);
        if (all) return all;
      }
    }
    return undefined;
  };
  return parts && extend([], random.shuffled(parts));
}

function holds(outer: Size, inner: Size): boolean {
  return outer.width >= inner.width && outer.height >= inner.height;
}

function cut(box: Box, count: number, least: Size, random: Random): Box[] | undefined {
  if (count === 1) return [box];
  const ways = random.shuffled([
    { at: 'x', along: 'width', across: 'height' },
    { at: 'y', along: 'height', across: 'width' },
  ] as const);
  for (const { at, along, across } of ways) {
    const abreast = Math.floor((box[across] + 1) / (least[across] + 1));
    const needed = (rooms: number): number => Math.ceil(rooms / abreast) * (least[along] + 1) - 1;
    for (const first of random.shuffled(Array.from({ length: count - 1 }, (_, index) => index + 1))) {
      const [low, high] = [needed(first), box[along] - 1 - needed(count - first)];
      if (low > high) continue;
      const share = first / count + UNEVEN * (random.fraction() - 0.5);
      const length = clamp(Math.round(share * (box[along] - 1)), low, high);
      const second = { ...box, [at]: box[at] + length + 1, [along]: box[along] - length - 1 };
      const [a, b] = [
        cut({ ...box, [along]: length }, first, least, random),
        cut(second, count - first, least, random),
      ];
      return a && b && [...a, ...b];
    }
  }
  return undefined;
}

/** How the next room joins the earlier ones. Undefined if it cannot. */
function linksOf(
  room: Omit<Room, 'links'>,
  rooms: Room[],
  stages: readonly Stage[],
  random: Random,
): Link[] | undefined {
  if (rooms.length === 0) return [];
  const { option, suppliers, behind, request } = stages[rooms.length];
  const { from, enter, leave } = option.mechanism;
  const link = (other: number, own: readonly Side[], theirs: readonly Side[], isOpen = false): Link | undefined => {
    const contact = contactOf(room.box, rooms[other].box);
    if (!contact || !own.includes(asWritten(contact.side, room))) return undefined;
    if (!theirs.includes(asWritten(opposite(contact.side), rooms[other]))) return undefined;
    const along = contact.side === 'TOP' || contact.side === 'BOTTOM' ? 'width' : 'height';
    const least = isOpen ? SHARED_FOR_TRAVEL * Math.max(room.box[along], rooms[other].box[along]) : SHARED_FOR_A_WAY;
    return contact.wall[along] >= least ? { other, isOpen, ...contact } : undefined;
  };
  const wayIn = (): Link | undefined => {
    const isHost = (other: number): boolean =>
      stages[other].behind === behind && (other === 0 || !stages[other].isOptional);
    const hosts = [...rooms.keys()].filter(isHost);
    if (behind !== undefined && hosts.length === 0) return link(behind, enter, stages[behind].option.mechanism.leave);
    // Stages that may be done in any order are not entered through each other, unless there is no other way in.
    const others = hosts.filter((other) => !request.flags.has('ANY_ORDER') || stages[other].request !== request);
    const ways = (others.length > 0 ? others : hosts).flatMap(
      (other) => link(other, enter, stages[other].option.mechanism.enter) ?? [],
    );
    return ways.length > 0 ? random.pick(ways) : undefined;
  };
  const travels = from.length > 0 && suppliers.length > 0;
  const links = travels
    ? suppliers.map((other) => link(other, from, stages[other].option.mechanism.to, true))
    : [wayIn()];
  if (request.flags.has('WAY_BACK') && isPassage(option)) links.push(link(0, leave, stages[0].option.mechanism.enter));
  return links.every((each) => each !== undefined) ? links : undefined;
}

/** The side of `a` on which `b` lies, one cell away, and the cells between them. */
function contactOf(a: Box, b: Box): Pick<Link, 'side' | 'wall'> | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  if (width === -1 && height > 0)
    return { side: a.x < b.x ? 'RIGHT' : 'LEFT', wall: { x: x - 1, y, width: 1, height } };
  if (height === -1 && width > 0)
    return { side: a.y < b.y ? 'BOTTOM' : 'TOP', wall: { x, y: y - 1, width, height: 1 } };
  return undefined;
}

export function opposite(side: Side): Side {
  return SIDES[(SIDES.indexOf(side) + 2) % SIDES.length];
}

/** Turns a side of the room into that of its mechanism, and the other way round. */
export function asWritten(side: Side, { isMirrored }: Pick<Room, 'isMirrored'>): Side {
  return isMirrored && (side === 'LEFT' || side === 'RIGHT') ? opposite(side) : side;
}
