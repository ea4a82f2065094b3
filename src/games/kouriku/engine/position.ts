// A position as a short string, so that it can be compared, looked up and returned to.
import { DIRECTIONS, isDirection, type Motion } from '../tile.js';
import { NOWHERE } from './board.js';
import type { Piece, State } from './state.js';

const MOTIONS: readonly Motion[] = [...DIRECTIONS, 'stop', 'push'];
const BITS = 16;

/** Tiles of one kind are interchangeable: two positions that play alike give one string. */
export function positionOf(state: State): string {
  let position = String.fromCharCode(state.inactive, state.stage, state.collectables);
  let present = 0;
  state.fixed.forEach(({ piece }, index) => {
    if (piece.cell !== NOWHERE) present |= 1 << (index % BITS);
    if (index % BITS < BITS - 1 && index < state.fixed.length - 1) return;
    position += String.fromCharCode(present);
    present = 0;
  });
  const records: string[] = [];
  for (const piece of state.mobile) {
    if (piece.cell === NOWHERE) continue;
    const { cell, kind, motion } = piece;
    records.push(String.fromCharCode(state.depthOf(piece), cell, kind.index, MOTIONS.indexOf(motion)));
  }
  // Sorted by depth first, which is the order in which stacks can be built again.
  return position + records.sort().join('');
}

/** Sets up a position of the same level, with the game still open. The count of crystals is no part of it. */
export function restore(state: State, position: string): void {
  let at = 0;
  const next = (): number => position.charCodeAt(at++);
  state.inactive = next();
  state.stage = next() === 1 ? 1 : 2;
  state.collectables = next();
  state.status = 'playing';
  state.slideSteps = 0;
  state.landmark = '';
  for (const piece of state.mobile) clear(state, piece);
  for (const { piece } of state.fixed) clear(state, piece);

  let present = 0;
  state.fixed.forEach(({ piece, home }, index) => {
    if (index % BITS === 0) present = next();
    if (present & (1 << (index % BITS))) state.put(piece, home, Infinity);
  });
  for (const piece of state.mobile) {
    if (at === position.length) break;
    const depth = next();
    state.put(piece, next(), depth);
    piece.kind = state.board.kinds[next()];
    piece.motion = MOTIONS[next()];
  }
  state.moving = state.mobile.filter(({ cell, motion }) => cell !== NOWHERE && isDirection(motion));
}

function clear(state: State, piece: Piece): void {
  if (piece.cell !== NOWHERE) state.top[piece.cell] = undefined;
  piece.cell = NOWHERE;
}
