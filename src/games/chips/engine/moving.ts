// Starting and continuing moves, in turn or when a button forces one.
import { type Direction, Tile } from '../tiles.js';
import { arrive } from './arrivals.js';
import { back, NOWHERE, neighbour, STAY } from './compass.js';
import { footing, Passage, passageOf, Test } from './passage.js';
import { Actor, CELL_DISTANCE, Life, Mark, type State, Status } from './state.js';
import { bent, Surface } from './terrain.js';

const WALKING_STEP = 2;
const BLOB_STEP = 1;
const ATTEMPT = Test.EndSplash | Test.Push | Test.Expose;

export function takeTurn(state: State, actor: Actor): void {
  advance(state, actor);
  if (actor.distance === 0 && actor.life === Life.Alive && state.terrain[actor.cell] === Tile.BrownButton) {
    operateTrap(state, state.layout.wiredTo[actor.cell]);
  }
}

function advance(state: State, actor: Actor): void {
  if (actor.distance > 0) takeStep(state, actor);
  else if (actor.chosen !== STAY) attempt(state, actor, actor.chosen, ATTEMPT);
  else if (actor.forced !== STAY) attempt(state, actor, actor.forced, ATTEMPT);
}

/** Whether the actor has started to move. */
function attempt(state: State, actor: Actor, direction: Direction, test: Test): boolean {
  const surface = footing(state, actor);
  actor.facing = direction;
  if (actor === state.chip && surface !== Surface.Ice && !state.wears(Tile.ForceBoots)) {
    state.override = surface === Surface.Force && actor.chosen === STAY;
  }
  const passage = passageOf(state, actor, direction, test);
  const to = neighbour(actor.cell, direction);
  const block = passage === Passage.Pushing || passage === Passage.PushingOffWall ? state.occupant(to) : undefined;
  if (block) advance(state, block);
  if (passage === Passage.Barred || passage === Passage.PushingOffWall) {
    if (surface === Surface.Ice) actor.facing = bent(state.terrain[actor.cell], back(direction));
    return false;
  }
  enter(state, actor, to);
  if (state.status === Status.Playing) takeStep(state, actor);
  return true;
}

function enter(state: State, actor: Actor, to: number): void {
  const from = actor.cell;
  actor.cell = to;
  actor.distance = CELL_DISTANCE;
  if (actor.kind === Tile.Chip) {
    // A clone of Chip runs into itself, as in Tile World.
    if (actor !== state.chip || state.brushed?.life === Life.Alive || state.occupant(to))
      state.status = Status.Collided;
    return;
  }
  state.marks[from] &= ~Mark.Claimed;
  state.marks[to] |= Mark.Claimed;
  if (from === state.chipTarget && actor.kind !== Tile.Block) state.brushed = actor;
  if (to === state.chip.cell) state.status = Status.Collided;
}

function takeStep(state: State, actor: Actor): void {
  const pace = actor.kind === Tile.Blob ? BLOB_STEP : WALKING_STEP;
  actor.distance = Math.max(0, actor.distance - (footing(state, actor) === Surface.Firm ? pace : 2 * pace));
  if (actor.distance > 0) return;
  if (state.terrain[actor.cell] === Tile.RedButton) operateCloneMachine(state, state.layout.wiredTo[actor.cell]);
  else arrive(state, actor);
}

function captiveOf(state: State, device: number): Actor | undefined {
  if (device === NOWHERE) return undefined;
  return state.chip.cell === device ? state.chip : state.occupant(device);
}

function operateTrap(state: State, trap: number): void {
  const captive = captiveOf(state, trap);
  if (!captive) return;
  if (captive.distance > 0) takeStep(state, captive);
  else attempt(state, captive, captive.facing, ATTEMPT | Test.Release);
}

/** The original leaves and keeps its slot. The copy stays on the machine. */
function operateCloneMachine(state: State, machine: number): void {
  const original = captiveOf(state, machine);
  if (!original) return;
  const { actors } = state;
  const free = actors.findIndex(({ life }) => life === Life.Gone);
  const copy = new Actor().copyFrom(original);
  if (!attempt(state, original, original.facing, ATTEMPT | Test.Release)) return;
  actors[free < 0 ? actors.length : free] = copy;
  state.marks[machine] |= Mark.Claimed;
}
