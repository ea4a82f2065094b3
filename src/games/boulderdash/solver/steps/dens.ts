// The spaces in which flies move, and letting them out.
import { isOpen } from '../../engine/cells.js';
import { gaitOf } from '../../engine/flies.js';
import { isFly, Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import type { Manner } from '../walking/tolls.js';

export interface Den {
  /** Open cells, and those of the flies. */
  readonly cells: ReadonlySet<number>;
  /** The cells that bound it. */
  readonly rim: readonly number[];
}

/** A tunnel for a fly must not cave in behind the player. */
export const TUNNELLING: Manner = { care: 5, crossing: 1 };
const LONGEST_TRACK = 400;
const LAPS = 2;
const MOST_FOLLOWED = 5;

export function fliesInReach(bot: Bot): number[] {
  return [...bot.finds(Kind.Fly).reachable(), ...bot.finds(Kind.Butterfly).reachable()];
}

export function denAround(bot: Bot, from: number): Den {
  const cells = new Set([from]);
  const rim = new Set<number>();
  for (const cell of cells) {
    for (let direction = 0; direction < 8; direction += 2) {
      const next = bot.next(cell, direction);
      (isOpen(bot.state.cells[next]) || isFly(bot.kindAt(next)) ? cells : rim).add(next);
    }
  }
  return { cells, rim: [...rim] };
}

/** The cells that a fly would pass on the map as it stands, frame by frame, for two laps. */
export function trackOf(bot: Bot, fly: number): number[] {
  const { state } = bot;
  const track: number[] = [];
  const seen = new Map<number, number>();
  const isOpenToFly = (cell: number): boolean => bot.isClear(cell);
  for (
    let at = fly, form = state.cells[fly];
    track.length < LONGEST_TRACK && seen.get(at * 4 + (form & 3)) !== LAPS;
  ) {
    seen.set(at * 4 + (form & 3), (seen.get(at * 4 + (form & 3)) ?? 0) + 1);
    track.push(at);
    const { turnStep, turned, straightStep, turnedAway } = gaitOf(state, form);
    if (isOpenToFly(bot.next(at, turnStep))) [at, form] = [bot.next(at, turnStep), turned];
    else if (isOpenToFly(bot.next(at, straightStep))) at = bot.next(at, straightStep);
    else form = turnedAway;
  }
  bot.thought += track.length;
  return track;
}

/** A few of a den's flies, the nearest to its first cell first. */
export function fliesOf(bot: Bot, { cells }: Den): number[] {
  return [...cells].filter((cell) => isFly(bot.kindAt(cell))).slice(0, MOST_FOLLOWED);
}

/** Digs from where the player stands to a fly's track, so that the fly comes along the tunnel. */
export function tunnelTo(bot: Bot, track: readonly number[]): boolean {
  const way = bot.scriptTo(track, TUNNELLING)?.cells ?? [];
  const door = way.findLast((cell) => !bot.isClear(cell));
  return door !== undefined && bot.goTo(door, { ...TUNNELLING, snaps: bot.random.chance(0.9) });
}

export function holdsFly(bot: Bot, { cells }: Den): boolean {
  for (const cell of cells) if (isFly(bot.kindAt(cell))) return true;
  return false;
}

/** Digs through to a den, by a near door. True if it is open to the player now, or was already. */
export function openDen(bot: Bot, den: Den): boolean {
  const { field, random } = bot;
  if (den.rim.includes(bot.state.player)) return true;
  const doors = den.rim.filter((cell) => bot.isFree(cell) && !bot.isReserved(cell) && !den.cells.has(field.from[cell]));
  if (doors.length === 0) return false;
  const costs = doors.map((door) => field.steps[door] + random.below(6));
  const door = doors[costs.indexOf(Math.min(...costs))];
  return bot.sparing(den.rim, () => bot.goTo(door, { snaps: random.chance(0.85), care: 1 }));
}
