// Flies and cows. Each family has four elements in a row, facing left, up, right and down: a turn is a step along them.
import { El } from '../element-ids.js';
import * as elements from '../elements.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import * as cellAccess from './cells.js';
import { happens } from './events.js';
import { explode } from './explosions.js';
import type { BehaviourRow, State } from './state.js';

// As module constants, for speed: see `cells.ts`.
const { has, isOpen, look, move, neighbour, write } = cellAccess;
const { ELEMENT_COUNT, FLAGS, elementRange } = elements;

const enum Turn {
  None = 0,
  Clockwise = 1,
  About = 2,
  Anticlockwise = 3,
}

const facings = (first: El): El[] => elementRange(first, first + 3);
const WALL_FOLLOWERS = [El.FIREFLYl, El.A_FIREFLYl, El.BUTTERFLYl, El.A_BUTTERFLYl, El.STONEFLYl];

/** How a creature may move: first its favoured turn, then straight on; if both are shut it turns the other way. */
interface Gait {
  readonly turnStep: Direction;
  readonly turned: El;
  readonly straightStep: Direction;
  readonly turnedAway: El;
}

/** While creatures are reversed they favour the other turn, and travel backwards. */
function gaits(reversed: boolean): Gait[] {
  const table = new Array<Gait>(ELEMENT_COUNT);
  for (const first of [...WALL_FOLLOWERS, El.DRAGONFLYl, El.COWl]) {
    const favoured = has(first, Flag.Anticlockwise) === reversed ? Turn.Clockwise : Turn.Anticlockwise;
    const step = (facing: number): Direction =>
      (Direction.Left + 2 * (facing + (reversed ? Turn.About : Turn.None))) & 7;
    for (let facing = 0; facing < 4; facing++) {
      table[first + facing] = {
        turnStep: step(facing + favoured),
        turned: first + ((facing + favoured) & 3),
        straightStep: step(facing),
        turnedAway: first + ((facing + favoured + Turn.About) & 3),
      };
    }
  }
  return table;
}

const FORWARDS = gaits(false);
const BACKWARDS = gaits(true);

export function gaitOf(state: State, creature: El): Gait {
  return (state.creaturesReversed ? BACKWARDS : FORWARDS)[creature];
}

/** Whether something next to the cell sets creatures off. */
export function isTouched({ cells, around }: State, at: number): boolean {
  const first = at * 8;
  const flags =
    FLAGS[cells[around[first + Direction.Up]]] |
    FLAGS[cells[around[first + Direction.Right]]] |
    FLAGS[cells[around[first + Direction.Down]]] |
    FLAGS[cells[around[first + Direction.Left]]];
  return (flags & Flag.BlowsUpFlies) !== 0;
}

/** False if it touches only amoeba, and a referee keeps it from feeding. */
function explodeOnTouch(state: State, at: number, creature: El): boolean {
  let isFeeding = true;
  for (let direction = 0; direction < 8; direction += 2) {
    const touched = look(state, at, direction);
    if (touched === El.DUMMY) state.dummyHurt = true;
    if (has(touched, Flag.BlowsUpFlies) && touched !== El.AMOEBA && touched !== El.AMOEBA2) isFeeding = false;
  }
  if (isFeeding && !happens(state, 'fed', at, creature)) return false;
  explode(state, at);
  return true;
}

function followWall(state: State, at: number, creature: El): void {
  const gait = gaitOf(state, creature);
  let arrivesAs = gait.turned;
  let to = neighbour(state, at, gait.turnStep);
  if (!isOpen(state.cells[to])) {
    arrivesAs = creature;
    to = neighbour(state, at, gait.straightStep);
  }
  if (isOpen(state.cells[to])) move(state, at, to, arrivesAs);
  // Turning on the spot changes neither the cell's cost nor anything for its neighbours.
  else state.cells[at] = gait.turnedAway;
}

function fly(state: State, at: number, creature: El): void {
  if (!isTouched(state, at) || !explodeOnTouch(state, at, creature)) followWall(state, at, creature);
}

function dragonfly(state: State, at: number, creature: El): void {
  const gait = gaitOf(state, creature);
  const ahead = neighbour(state, at, gait.straightStep);
  if (isTouched(state, at) && explodeOnTouch(state, at, creature)) return;
  if (isOpen(state.cells[ahead])) move(state, at, ahead, creature);
  else state.cells[at] = gait.turned;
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
