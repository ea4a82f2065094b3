// How an actor at rest picks its direction.
import { Input, inputOf } from '../level.js';
import { Direction, Tile } from '../tiles.js';
import { back, columnOf, type Intention, neighbour, right, rowOf, STAY } from './compass.js';
import { arrowOf, footing, passes, Test } from './passage.js';
import type { Actor, State } from './state.js';
import { Surface } from './terrain.js';

/** Quarter turns to the left. */
const enum Turn {
  Ahead,
  Left,
  Back,
  Right,
}

const TANK_TURNS = [Turn.Ahead];
const BALL_TURNS = [Turn.Ahead, Turn.Back];
const GLIDER_TURNS = [Turn.Ahead, Turn.Left, Turn.Right, Turn.Back];
const FIREBALL_TURNS = [Turn.Ahead, Turn.Right, Turn.Left, Turn.Back];
const BUG_TURNS = [Turn.Left, Turn.Ahead, Turn.Right, Turn.Back];
const PARAMECIUM_TURNS = [Turn.Right, Turn.Ahead, Turn.Left, Turn.Back];

const CLOCKWISE = [Direction.North, Direction.East, Direction.South, Direction.West];
/** Teeth rest while this bit of the tick is set. */
const TEETH_REST = 4;

export function decide(state: State, actor: Actor): void {
  actor.forced = state.tick === 0 ? STAY : forcedMove(state, actor);
  if (actor.kind === Tile.Chip) decideForChip(state, actor);
  else if (actor.kind !== Tile.Block && actor.forced === STAY) actor.chosen = monsterMove(state, actor);
}

function forcedMove(state: State, actor: Actor): Intention {
  const surface = footing(state, actor);
  if (surface === Surface.Ice) return actor.facing;
  if (surface === Surface.Force) {
    const tile = state.terrain[actor.cell];
    if (tile === Tile.ForceRandom) state.randomForce = right(state.randomForce);
    return arrowOf(state, tile);
  }
  if (!actor.teleported) return STAY;
  actor.teleported = false;
  return actor.facing;
}

function decideForChip(state: State, chip: Actor): void {
  const { input } = state;
  state.input = Input.None;
  const isCarried = chip.forced !== STAY && !(state.override && footing(state, chip) === Surface.Force);
  if (input === Input.None || isCarried || state.stuck) return;
  const direction = steer(state, chip, input);
  chip.chosen = direction;
  if (direction !== STAY && chip === state.chip) state.chipTarget = neighbour(chip.cell, direction);
}

/** The tests are made for the sake of their pushes too, which is how a diagonal slaps a block aside. */
function steer(state: State, chip: Actor, input: Input): Intention {
  const vertical = partOf(input, Direction.North);
  const horizontal = partOf(input, Direction.West);
  if (vertical === STAY || horizontal === STAY) {
    const straight = vertical === STAY ? horizontal : vertical;
    if (straight !== STAY) passes(state, chip, straight, Test.Push);
    return straight;
  }
  const { facing } = chip;
  if (facing !== vertical && facing !== horizontal) {
    return passes(state, chip, horizontal, Test.Push) ? horizontal : vertical;
  }
  const other = facing === vertical ? horizontal : vertical;
  const isAheadOpen = passes(state, chip, facing, Test.Push);
  const isOtherOpen = passes(state, chip, other, Test.Push);
  return isOtherOpen && !isAheadOpen ? other : facing;
}

/** What the input asks for along the axis of this direction. */
function partOf(input: Input, axis: Direction): Intention {
  if (input & inputOf(axis)) return axis;
  return input & inputOf(back(axis)) ? back(axis) : STAY;
}

function monsterMove(state: State, monster: Actor): Intention {
  const tile = state.terrain[monster.cell];
  if (tile === Tile.Trap || tile === Tile.CloneMachine) return STAY;
  switch (monster.kind) {
    case Tile.Tank:
      return firstOpen(state, monster, TANK_TURNS);
    case Tile.Ball:
      return firstOpen(state, monster, BALL_TURNS);
    case Tile.Glider:
      return firstOpen(state, monster, GLIDER_TURNS);
    case Tile.Fireball:
      return firstOpen(state, monster, FIREBALL_TURNS);
    case Tile.Bug:
      return firstOpen(state, monster, BUG_TURNS);
    case Tile.Paramecium:
      return firstOpen(state, monster, PARAMECIUM_TURNS);
    case Tile.Walker:
      if (isOpen(state, monster, monster.facing)) return monster.facing;
      return tested(state, monster, (monster.facing - drawForWalker(state)) & 3);
    case Tile.Blob:
      return tested(state, monster, CLOCKWISE[drawForBlob(state)]);
    case Tile.Teeth:
      return chase(state, monster);
    default:
      return STAY;
  }
}

function isOpen(state: State, monster: Actor, direction: Direction): boolean {
  return passes(state, monster, direction, Test.EndSplash);
}

/** A last option is kept whether it is open or not, but the test may still end a splash. */
function tested(state: State, monster: Actor, direction: Direction): Direction {
  isOpen(state, monster, direction);
  return direction;
}

function firstOpen(state: State, monster: Actor, turns: readonly Turn[]): Direction {
  let direction = monster.facing;
  for (let option = 0; option < turns.length; option++) {
    direction = (monster.facing + turns[option]) & 3;
    if (isOpen(state, monster, direction)) break;
  }
  return direction;
}

function chase(state: State, teeth: Actor): Intention {
  if ((state.tick + state.layout.stepping) & TEETH_REST) return STAY;
  const dx = columnOf(state.chip.cell) - columnOf(teeth.cell);
  const dy = rowOf(state.chip.cell) - rowOf(teeth.cell);
  const horizontal = dx === 0 ? STAY : dx < 0 ? Direction.West : Direction.East;
  const vertical = dy === 0 ? STAY : dy < 0 ? Direction.North : Direction.South;
  const isWide = Math.abs(dx) > Math.abs(dy);
  const first = isWide ? horizontal : vertical;
  const second = isWide ? vertical : horizontal;
  if (first === STAY || isOpen(state, teeth, first)) return first;
  return second !== STAY && isOpen(state, teeth, second) ? second : first;
}

/** The top two bits of a linear congruential generator. */
function drawForBlob(state: State): number {
  state.blobSeed = (Math.imul(state.blobSeed, 1103515245) + 12345) & 0x7fffffff;
  return state.blobSeed >> 29;
}

/** Two shift registers that feed each other. */
function drawForWalker(state: State): number {
  const { walkerA: a, walkerB: b } = state;
  const isEven = ((a ^ (a >> 1) ^ (a >> 2)) & 1) === 0;
  state.walkerA = (a >> 1) | (b & 0x80);
  state.walkerB = ((b << 1) & 0xff) | Number(isEven);
  return state.walkerA ^ state.walkerB;
}
