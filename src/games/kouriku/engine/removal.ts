// Tiles leave the board here, which is what wins and loses a level.
import { NOWHERE } from './board.js';
import type { Loss, Piece, State } from './state.js';

export function collect(state: State, piece: Piece, cell: number): void {
  state.witness?.removed(piece, cell, 'collected');
  state.lift(piece);
  state.collectables--;
  if (state.stage === 1) state.crystals++;
  else if (state.collectables === 0 && state.status === 'playing') state.status = 'won';
  openSecondStage(state);
}

export function destroy(state: State, piece: Piece, cell: number, how: 'killed' | 'fell'): void {
  if (piece.cell === NOWHERE) return;
  state.witness?.removed(piece, cell, how);
  state.lift(piece);
  const isCollectable = state.roleOf(piece) === 'collectable';
  if (piece.kind.tile.important) lose(state, how, piece);
  else if (isCollectable && state.stage === 2) lose(state, 'uncollectable', piece);
  else if (isCollectable) {
    state.collectables--;
    openSecondStage(state);
  }
}

/** Counts the collectables of the stage, and goes on to the second if the first has none. */
export function countCollectables(state: State): void {
  const pieces = [...state.mobile, ...state.fixed.map(({ piece }) => piece)];
  state.collectables = pieces.filter((it) => it.cell !== NOWHERE && state.roleOf(it) === 'collectable').length;
  openSecondStage(state);
}

function openSecondStage(state: State): void {
  if (state.stage === 2 || state.collectables > 0) return;
  state.stage = 2;
  countCollectables(state);
}

function lose(state: State, loss: Loss, { kind }: Piece): void {
  if (state.status !== 'playing') return;
  state.status = loss;
  state.casualty = kind.tile;
}
