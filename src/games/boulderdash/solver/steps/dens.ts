// The spaces in which flies move, and letting them out.
import { isOpen } from '../../engine/cells.js';
import { gaitOf } from '../../engine/flies.js';
import { isFly, Kind } from '../../kinds.js';
import type { Run } from '../run.js';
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

export function fliesInReach(run: Run): number[] {
  return [...run.finds(Kind.Fly).reachable(), ...run.finds(Kind.Butterfly).reachable()];
}

export function denAround(run: Run, from: number): Den {
  const cells = new Set([from]);
  const rim = new Set<number>();
  for (const cell of cells) {
    for (let direction = 0; direction < 8; direction += 2) {
      const next = run.next(cell, direction);
      (isOpen(run.state.cells[next]) || isFly(run.kindAt(next)) ? cells : rim).add(next);
    }
  }
  return { cells, rim: [...rim] };
}

/** The cells that a fly would pass on the map as it stands, frame by frame, for two laps. */
export function trackOf(run: Run, fly: number): number[] {
  const { state } = run;
  const track: number[] = [];
  const seen = new Map<number, number>();
  const isOpenToFly = (cell: number): boolean => run.isClear(cell);
  for (
    let at = fly, form = state.cells[fly];
    track.length < LONGEST_TRACK && seen.get(at * 4 + (form & 3)) !== LAPS;
  ) {
    seen.set(at * 4 + (form & 3), (seen.get(at * 4 + (form & 3)) ?? 0) + 1);
    track.push(at);
    const { turnStep, turned, straightStep, turnedAway } = gaitOf(state, form);
    if (isOpenToFly(run.next(at, turnStep))) [at, form] = [run.next(at, turnStep), turned];
    else if (isOpenToFly(run.next(at, straightStep))) at = run.next(at, straightStep);
    else form = turnedAway;
  }
  run.thought += track.length;
  return track;
}

/** A few of a den's flies, the nearest to its first cell first. */
export function fliesOf(run: Run, { cells }: Den): number[] {
  return [...cells].filter((cell) => isFly(run.kindAt(cell))).slice(0, MOST_FOLLOWED);
}

/** Digs from where the player stands to a fly's track, so that the fly comes along the tunnel. */
export function tunnelTo(run: Run, track: readonly number[]): boolean {
  const way = run.scriptTo(track, TUNNELLING)?.cells ?? [];
  const door = way.findLast((cell) => !run.isClear(cell));
  return door !== undefined && run.goTo(door, { ...TUNNELLING, snaps: run.random.chance(0.9) });
}

export function holdsFly(run: Run, { cells }: Den): boolean {
  for (const cell of cells) if (isFly(run.kindAt(cell))) return true;
  return false;
}

/** Digs through to a den, by a near door. True if it is open to the player now, or was already. */
export function openDen(run: Run, den: Den): boolean {
  const { field, random } = run;
  if (den.rim.includes(run.state.player)) return true;
  const doors = den.rim.filter((cell) => run.isFree(cell) && !run.isReserved(cell) && !den.cells.has(field.from[cell]));
  if (doors.length === 0) return false;
  const costs = doors.map((door) => field.steps[door] + random.below(6));
  const door = doors[costs.indexOf(Math.min(...costs))];
  return run.sparing(den.rim, () => run.goTo(door, { snaps: random.chance(0.85), care: 1 }));
}
