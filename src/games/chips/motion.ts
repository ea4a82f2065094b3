// Where the actors are between two ticks.
import { manhattan, type Point } from '../../grid/geometry.js';
import type { Motion, Mover } from '../playing.js';
import { columnOf, rowOf, STEP_X, STEP_Y } from './engine/compass.js';
import { type Actor, CELL_DISTANCE, Life, type State, Status } from './engine/state.js';
import { Effect } from './sprites/chip.js';
import { Tile } from './tiles.js';

/** What shows in Chip's place once the game has stopped. */
const ENDINGS: Readonly<Partial<Record<Status, Effect>>> = {
  [Status.Won]: Effect.Exiting,
  [Status.Drowned]: Effect.Drowned,
  [Status.Burned]: Effect.Burned,
  [Status.Bombed]: Effect.Bombed,
  [Status.Collided]: Effect.Bombed,
};

/** `progress` runs from 0, which is `before`, to 1, which is `now`. Chip comes last, and so is drawn on top. */
export function motionBetween(before: State, now: State, progress: number): Motion {
  const movers = now.actors.flatMap((actor, slot): Mover[] => {
    if (actor.life === Life.Gone) return [];
    const to = placeOf(actor);
    const from = before.actors[slot]?.life === Life.Alive ? placeOf(before.actors[slot]) : to;
    // Only a teleport takes an actor further than a cell in one tick.
    const share = manhattan(from, to) > 1 ? 1 : progress;
    return [{ element: lookOf(actor, now), x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
  });
  return { focus: movers[0], movers: movers.reverse() };
}

function placeOf({ cell, facing, distance, life }: Actor): Point {
  const behind = life === Life.Alive ? distance / CELL_DISTANCE : 0;
  return { x: columnOf(cell) - STEP_X[facing] * behind, y: rowOf(cell) - STEP_Y[facing] * behind };
}

function lookOf(actor: Actor, { terrain, status }: State): number {
  const { kind, facing, cell, life, distance } = actor;
  const ground = terrain[cell];
  if (kind === Tile.Chip) {
    return ENDINGS[status] ?? (ground === Tile.Water && distance === 0 ? Tile.Swimmer : Tile.Chip) + facing;
  }
  // A block that has sunk leaves dirt.
  if (life === Life.Splash) return ground === Tile.Water || ground === Tile.Dirt ? Effect.Drowned : Effect.Bombed;
  return tileOf(actor, ground);
}

/** A block shows its facing only on a clone machine. */
export function tileOf({ kind, facing }: Actor, ground: Tile): number {
  if (kind !== Tile.Block) return kind + facing;
  return ground === Tile.CloneMachine ? Tile.CloneBlock + facing : Tile.Block;
}
