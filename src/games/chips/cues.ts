// What a tick sounds like, told from the states before and after it.
import type { Cue } from '../playing.js';
import { Life, type State, Status } from './engine/state.js';
import { isBoots, isDoor, isKey } from './engine/terrain.js';
import { TICKS_PER_SECOND } from './level.js';
import { Tile } from './tiles.js';

export const HURRY_SECONDS = 15;

const ARRIVALS = new Map<Tile, Cue>([
  [Tile.IcChip, 'collect'],
  [Tile.Socket, 'open'],
  [Tile.Dirt, 'dig'],
  [Tile.FakeBlueWall, 'dig'],
  [Tile.PopupWall, 'thud'],
  [Tile.Thief, 'thud'],
  [Tile.Teleport, 'chime'],
  [Tile.GreenButton, 'chime'],
  [Tile.RedButton, 'chime'],
  [Tile.BrownButton, 'chime'],
  [Tile.BlueButton, 'chime'],
]);

/** `Infinity` in a level that is not timed. */
export function secondsLeft({ layout, tick }: State): number {
  return Math.ceil((layout.deadline - tick) / TICKS_PER_SECOND);
}

export function cuesBetween(before: State, now: State): Cue[] {
  const cues = new Set<Cue>();
  if (before.tick === 0 && now.tick > 0) cues.add('start');
  if (before.chip.distance > 0 && now.chip.distance === 0) cues.add(arrivalOn(before.terrain[before.chip.cell]));
  now.actors.forEach(({ kind, cell, life }, slot) => {
    const was = before.actors[slot];
    if (kind !== Tile.Block || was?.life !== Life.Alive) return;
    if (life !== Life.Alive) cues.add(before.terrain[cell] === Tile.Bomb ? 'blast' : 'thud');
    else if (cell !== was.cell && was.cell === now.chip.cell) cues.add('push');
  });
  if (now.status === Status.Bombed) cues.add('blast');
  const seconds = secondsLeft(now);
  if (seconds <= HURRY_SECONDS && seconds < secondsLeft(before)) cues.add('hurry');
  return [...cues];
}

function arrivalOn(tile: Tile): Cue {
  if (isKey(tile) || isBoots(tile)) return 'pickup';
  return isDoor(tile) ? 'open' : (ARRIVALS.get(tile) ?? 'step');
}
