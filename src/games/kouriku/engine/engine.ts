// Kouriku Snow's rules. They read a tile's properties, and never its name.
import type { Level } from '../level.js';
import { type Direction, isDirection, OPPOSITE } from '../tile.js';
import { Board, NOWHERE } from './board.js';
import { run } from './conversations.js';
import { positionOf } from './position.js';
import { countCollectables } from './removal.js';
import { Piece, State } from './state.js';

/** Several loops at once can take ages to repeat together, so a slide this long counts as endless. */
const LONGEST_SLIDE = 4096;
/** Shorter slides are not watched for loops. A power of two. */
const FIRST_LANDMARK = 16;
/** In PlayTiles. A step on a board of the usual kind weighs 1. */
const CROWD = { perWeight: 64, movingFree: 16, movingPerWeight: 2 };

/** A tile that starts in motion leaves the board not yet at rest. */
export function startPlay(level: Level): State {
  const board = new Board(level);
  const state = new State(board);
  state.inactive = board.maskOf(level.inactive);
  level.cells.forEach((stack, cell) => {
    for (const kind of stack.flatMap((index) => board.kinds[index] ?? [])) {
      const piece = new Piece(kind);
      piece.motion = kind.tile.moving;
      state.put(piece, cell, Infinity);
      if (kind.isMobile) state.mobile.push(piece);
      else state.fixed.push({ piece, home: cell });
    }
  });
  state.moving = [...state.mobile];
  countCollectables(state);
  dropStopped(state);
  return state;
}

export function isAtRest(state: State): boolean {
  return state.moving.length === 0 || state.status !== 'playing';
}

/** A key press, on a board at rest. */
export function press(state: State, direction: Direction): void {
  for (const piece of state.mobile) {
    const { moveable, dirType } = piece.kind.tile;
    if (piece.cell === NOWHERE || !moveable || dirType === 'block') continue;
    piece.motion = dirType === 'flame' ? OPPOSITE[direction] : direction;
    state.moving.push(piece);
  }
}

/** Every moving tile moves one cell, or stops. */
export function step(state: State): void {
  state.clock++;
  state.effort += weightOfStep(state);
  for (const piece of frontFirst(state)) takeTurn(state, piece);
  dropStopped(state);
  if (!isAtRest(state)) watchForLoop(state);
}

export function settle(state: State): void {
  while (!isAtRest(state)) step(state);
}

/** A whole move. */
export function slide(state: State, direction: Direction): void {
  press(state, direction);
  settle(state);
}

/** A search saves and restores all PlayTiles, and those that move cost far more. */
function weightOfStep({ mobile, fixed, moving }: State): number {
  const standing = (mobile.length + fixed.length) / CROWD.perWeight;
  return Math.floor(Math.max(1, standing, (moving.length - CROWD.movingFree) / CROWD.movingPerWeight));
}

/** The tile nearest to the edge that it is heading for goes first. Ties go by reading order, then from the top down. */
function frontFirst(state: State): Piece[] {
  const room = ({ cell, motion }: Piece): number => (isDirection(motion) ? state.board.roomAhead(cell, motion) : 0);
  return state.moving.toSorted((a, b) => room(a) - room(b) || a.cell - b.cell || state.depthOf(a) - state.depthOf(b));
}

/** A tile that is given a direction goes before the one that gave it, which then tries again. */
function takeTurn(state: State, first: Piece): void {
  const waiting = [first];
  for (let piece = waiting.pop(); piece && state.status === 'playing'; piece = waiting.pop()) {
    if (piece.cell === NOWHERE || piece.turnEnded === state.clock || !isDirection(piece.motion)) continue;
    piece.turnBegan = state.clock;
    const shoved = run(state, piece, piece.motion);
    if (shoved) waiting.push(piece, shoved);
    else piece.turnEnded = state.clock;
  }
}

/** Once all is at rest, blocks can be pushed again. */
function dropStopped(state: State): void {
  state.moving = state.moving.filter(({ cell, motion }) => cell !== NOWHERE && isDirection(motion));
  if (state.moving.length > 0) return;
  for (const piece of state.mobile) piece.motion = piece.kind.tile.dirType === 'block' ? 'push' : 'stop';
  state.slideSteps = 0;
  state.landmark = '';
}

/** Brent's method: each position is compared with one landmark, which moves up at every power of two. */
function watchForLoop(state: State): void {
  const steps = ++state.slideSteps;
  if (steps < FIRST_LANDMARK) return;
  const position = positionOf(state);
  if (position === state.landmark || steps >= LONGEST_SLIDE) state.status = 'endless';
  else if ((steps & (steps - 1)) === 0) state.landmark = position;
}
