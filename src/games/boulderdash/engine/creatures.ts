// Ghosts, biters, chasing boulders and rockets.
import { El } from '../element-ids.js';
import { elementRange } from '../elements.js';
import { Direction } from '../input.js';
import { isOpen, look, matches, move, neighbour, write } from './cells.js';
import { drawBelow, tossHeads } from './chance.js';
import { anticlockwise, clockwise, DRAWN_DIRECTIONS, isVertical, opposite } from './directions.js';
import { explode } from './explosions.js';
import { isTouched } from './flies.js';
import { type BehaviourRow, type State, TRAIL_LENGTH } from './state.js';

/** By direction. */
export const ROCKETS: ReadonlyMap<Direction, El> = new Map([
  [Direction.Up, El.ROCKETu],
  [Direction.Right, El.ROCKETr],
  [Direction.Down, El.ROCKETd],
  [Direction.Left, El.ROCKETl],
]);

const GHOST_TRIES = 4;

function tryStep(state: State, at: number, direction: Direction, element: El): boolean {
  const to = neighbour(state, at, direction);
  if (!isOpen(state.cells[to])) return false;
  move(state, at, to, element);
  return true;
}

function ghost(state: State, at: number): void {
  if (isTouched(state, at)) {
    explode(state, at);
    return;
  }
  for (let tries = 0; tries < GHOST_TRIES; tries++) {
    if (tryStep(state, at, DRAWN_DIRECTIONS[drawBelow(state, 4)], El.GHOST)) return;
  }
}

function biterFacing(direction: Direction): El {
  return El.BITERu + (direction >> 1);
}

function biter(state: State, at: number, element: El): void {
  if (state.biterWait !== 0) return;
  const facing: Direction = (element - El.BITERu) * 2;
  const moved =
    seek(state, at, facing, El.DIRT) ||
    seek(state, at, facing, state.rules.settings.biterFood) ||
    seek(state, at, facing, El.SPACE) ||
    seek(state, at, facing, El.BOULDER);
  if (!moved) write(state, at, biterFacing(clockwise(facing)));
}

function seek(state: State, at: number, facing: Direction, wish: El): boolean {
  return (
    bite(state, at, facing, wish) ||
    bite(state, at, anticlockwise(facing), wish) ||
    bite(state, at, clockwise(facing), wish)
  );
}

function bite(state: State, at: number, direction: Direction, wish: El): boolean {
  if (!matches(look(state, at, direction), wish)) return false;
  move(state, at, neighbour(state, at, direction), biterFacing(direction));
  if (wish === El.BOULDER) write(state, at, El.BOULDER);
  return true;
}

function chasingBoulder(state: State, at: number, element: El): void {
  const { width } = state.rules.topology;
  const goal = state.trail[state.frame % TRAIL_LENGTH];
  const dx = (goal % width) - (at % width);
  const dy = Math.floor(goal / width) - Math.floor(at / width);
  const horizontal = dx < 0 ? Direction.Left : Direction.Right;
  const vertical = dy < 0 ? Direction.Up : Direction.Down;
  const heads = tossHeads(state);
  if (dx !== 0 && dy !== 0) {
    if (!tryStep(state, at, heads ? horizontal : vertical, element))
      tryStep(state, at, heads ? vertical : horizontal, element);
  } else if (goal !== at) {
    const towards = dx === 0 ? vertical : horizontal;
    const aside = isVertical(towards) ? Direction.Left : Direction.Up;
    if (tryStep(state, at, towards, element) || sidestep(state, at, aside, towards)) return;
    sidestep(state, at, opposite(aside), towards);
  }
}

function sidestep(state: State, at: number, side: Direction, towards: Direction): boolean {
  return isOpen(look(state, neighbour(state, at, side), towards)) && tryStep(state, at, side, El.CHASINGBOULDER);
}

export const CREATURE_BEHAVIOURS: readonly BehaviourRow[] = [
  [[El.GHOST], ghost],
  [elementRange(El.BITERu, El.BITERl), biter],
  [[El.CHASINGBOULDER], chasingBoulder],
  ...Array.from(
    ROCKETS,
    ([direction, rocket]): BehaviourRow => [
      [rocket],
      (state, at) => {
        if (!tryStep(state, at, direction, rocket)) explode(state, at);
      },
    ],
  ),
];
