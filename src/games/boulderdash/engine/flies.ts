// Flies and cows. Each family has four elements in a row, facing left, up, right and down: a turn is a step along them.
import { El } from '../element-ids.js';
import * as elements from '../elements.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import { has, isOpen, look, move, neighbour, write } from './cells.js';
import { explode } from './explosions.js';
import type { BehaviourRow, State } from './state.js';

const { ELEMENT_COUNT, FLAGS, elementRange } = elements;

const enum Turn {
  None = 0,
  Clockwise = 1,
  About = 2,
  Anticlockwise = 3,
}

const facings = (first: El): El[] => elementRange(first, first + 3);
const WALL_FOLLOWERS = [El.FIREFLYl, El.A_FIREFLYl, El.BUTTERFLYl, El.A_BUTTERFLYl, El.STONEFLYl];

/** Quarter turns clockwise from facing left. */
const FACING = new Uint8Array(ELEMENT_COUNT);
for (const first of [...WALL_FOLLOWERS, El.DRAGONFLYl, El.COWl]) FACING.set([0, 1, 2, 3], first);

function turned(creature: El, turn: Turn): El {
  const facing = FACING[creature];
  return creature - facing + ((facing + turn) & 3);
}

function favouredTurn(state: State, creature: El): Turn {
  return has(creature, Flag.Anticlockwise) === state.creaturesReversed ? Turn.Clockwise : Turn.Anticlockwise;
}

/** Where the creature would step after a turn. While creatures are reversed they travel backwards. */
function stepAfter(state: State, at: number, creature: El, turn: Turn): number {
  const quarters = FACING[creature] + turn + (state.creaturesReversed ? Turn.About : Turn.None);
  return neighbour(state, at, (Direction.Left + 2 * quarters) & 7);
}

/** Whether something next to the cell sets creatures off. */
export function isTouched(state: State, at: number): boolean {
  const flags =
    FLAGS[look(state, at, Direction.Up)] |
    FLAGS[look(state, at, Direction.Right)] |
    FLAGS[look(state, at, Direction.Down)] |
    FLAGS[look(state, at, Direction.Left)];
  return (flags & Flag.BlowsUpFlies) !== 0;
}

function explodeOnTouch(state: State, at: number): void {
  for (let direction = 0; direction < 8; direction += 2) {
    if (look(state, at, direction) === El.DUMMY) state.dummyHurt = true;
  }
  explode(state, at);
}

function followWall(state: State, at: number, creature: El): void {
  const favoured = favouredTurn(state, creature);
  let turn = favoured;
  let to = stepAfter(state, at, creature, turn);
  if (!isOpen(state.cells[to])) {
    turn = Turn.None;
    to = stepAfter(state, at, creature, turn);
  }
  if (isOpen(state.cells[to])) move(state, at, to, turned(creature, turn));
  // Turning on the spot changes neither the cell's cost nor anything for its neighbours.
  else state.cells[at] = turned(creature, favoured + Turn.About);
}

function fly(state: State, at: number, creature: El): void {
  if (isTouched(state, at)) explodeOnTouch(state, at);
  else followWall(state, at, creature);
}

function dragonfly(state: State, at: number, creature: El): void {
  const ahead = stepAfter(state, at, creature, Turn.None);
  if (isTouched(state, at)) explodeOnTouch(state, at);
  else if (isOpen(state.cells[ahead])) move(state, at, ahead, creature);
  else state.cells[at] = turned(creature, favouredTurn(state, creature));
}

function hasOpenNeighbour(state: State, at: number): boolean {
  for (let direction = 0; direction < 8; direction += 2) if (isOpen(look(state, at, direction))) return true;
  return false;
}

function cow(state: State, at: number, creature: El): void {
  if (hasOpenNeighbour(state, at)) followWall(state, at, creature);
  else write(state, at, El.COW_ENCLOSED1);
}

function enclosedCow(state: State, at: number, stage: El): void {
  if (hasOpenNeighbour(state, at)) write(state, at, El.COWl);
  else write(state, at, stage === El.COW_ENCLOSED7 ? El.SKELETON : stage + 1);
}

export const FLY_BEHAVIOURS: readonly BehaviourRow[] = [
  [WALL_FOLLOWERS.flatMap(facings), fly],
  [facings(El.DRAGONFLYl), dragonfly],
  [facings(El.COWl), cow],
  [elementRange(El.COW_ENCLOSED1, El.COW_ENCLOSED7), enclosedCow],
];
