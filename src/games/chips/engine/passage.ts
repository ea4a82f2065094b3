// The test of a move.
import { type Direction, Tile } from '../tiles.js';
import { back, NOWHERE, neighbour } from './compass.js';
import { type Actor, Life, Mark, type State } from './state.js';
import { ARROWS, admits, colourOf, isClosed, isDoor, SURFACES, Surface } from './terrain.js';

/** The circumstances of a test, as a mask. */
export const enum Test {
  /** Has no side effects. */
  Look = 0,
  /** A trap or clone machine lets the actor go. */
  Release = 1,
  /** A monster or block that passes ends a splash in its way. */
  EndSplash = 2,
  /** A block in Chip's way turns, and takes his direction as its own if it can go. */
  Push = 4,
  /** Chip turns a disguised wall into a plain one. */
  Expose = 8,
}

export const enum Passage {
  Barred,
  Open,
  /** Open to Chip, once the block in his way has gone. */
  Pushing,
  /** Barred to Chip by a disguised wall, but the block on it goes. */
  PushingOffWall,
}

export function passes(state: State, actor: Actor, direction: Direction, test: Test): boolean {
  const passage = passageOf(state, actor, direction, test);
  return passage === Passage.Open || passage === Passage.Pushing;
}

export function passageOf(state: State, actor: Actor, direction: Direction, test: Test): Passage {
  const to = neighbour(actor.cell, direction);
  if (to === NOWHERE || !admits(state.terrain[to], actor.kind, direction)) return Passage.Barred;
  if (!mayLeave(state, actor, direction, test)) return Passage.Barred;
  if (actor.kind === Tile.Chip) return passageOfChip(state, to, direction, test);
  if (state.marks[to] & Mark.Claimed) return Passage.Barred;
  if (test & Test.EndSplash && state.marks[to] & Mark.Splash) endSplashAt(state, to);
  return Passage.Open;
}

export function endSplash(state: State, splash: Actor): void {
  splash.life = Life.Gone;
  state.marks[splash.cell] &= ~Mark.Splash;
}

export function arrowOf(state: State, forceFloor: Tile): Direction {
  return forceFloor === Tile.ForceRandom ? state.randomForce : ARROWS[forceFloor];
}

/** What is under an actor, as it feels it: the matching boots make ice or a force floor firm for Chip. */
export function footing(state: State, actor: Actor): Surface {
  const surface: Surface = SURFACES[state.terrain[actor.cell]];
  if (surface === Surface.Firm || actor.kind !== Tile.Chip) return surface;
  return state.wears(surface === Surface.Ice ? Tile.IceBoots : Tile.ForceBoots) ? Surface.Firm : surface;
}

function mayLeave(state: State, actor: Actor, direction: Direction, test: Test): boolean {
  const tile = state.terrain[actor.cell];
  if (tile === Tile.Floor) return true;
  if (tile === Tile.Trap || tile === Tile.CloneMachine) return (test & Test.Release) !== 0;
  if (footing(state, actor) === Surface.Force) return arrowOf(state, tile) !== back(direction);
  return !isClosed(tile, direction);
}

function passageOfChip(state: State, to: number, direction: Direction, test: Test): Passage {
  const tile = state.terrain[to];
  if (tile === Tile.Socket && state.chipsOwed > 0) return Passage.Barred;
  if (isDoor(tile) && state.keys[colourOf(tile)] === 0) return Passage.Barred;
  if (state.marks[to] & Mark.Splash) return Passage.Barred;
  const occupant = state.occupant(to);
  const isPushing = occupant?.kind === Tile.Block;
  if (isPushing && !push(state, occupant, direction, test)) return Passage.Barred;
  if (tile !== Tile.AppearingWall && tile !== Tile.RealBlueWall) return isPushing ? Passage.Pushing : Passage.Open;
  if (test & Test.Expose) state.terrain[to] = Tile.Wall;
  return isPushing ? Passage.PushingOffWall : Passage.Barred;
}

function push(state: State, block: Actor, direction: Direction, test: Test): boolean {
  if (block.distance > 0) return false;
  const goes = passes(state, block, direction, test);
  if (test & Test.Push) {
    block.facing = direction;
    if (goes) block.chosen = direction;
  }
  return goes;
}

function endSplashAt(state: State, cell: number): void {
  const splash = state.actors.find((actor) => actor.life === Life.Splash && actor.cell === cell);
  if (splash) endSplash(state, splash);
}
