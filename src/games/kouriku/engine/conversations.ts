// What happens when a moving tile, the runner, meets the tiles of the cell ahead. The game's rules settle that in three
// "conversations": who dies or is collected, who is shoved, and whether the runner may enter.
import { type Direction, isDirection, OPPOSITE, type WallTile } from '../tile.js';
import { NOWHERE } from './board.js';
import { collect, destroy } from './removal.js';
import type { Piece, State } from './state.js';

/** What the second conversation tells the runner to do. */
const enum RightOfWay {
  /** Nothing: the third conversation decides. */
  Unsettled,
  /** Let the other tile move, then try again. */
  GiveWay,
  /** Stay put for this step, but do not stop. */
  Wait,
  Stop,
}

/** Tries to move the runner one cell. If another tile must move first, returns that and leaves the runner as it is. */
export function run(state: State, runner: Piece, heading: Direction): Piece | undefined {
  const cell = state.board.ahead(runner.cell, heading);
  if (cell === NOWHERE || hasWall(state, cell, 'wall')) return stop(state, runner);
  let isBlocked = false;
  let verdict = RightOfWay.Unsettled;
  let turn: Direction | undefined;
  for (let other = state.top[cell]; other; other = other.below) {
    if (!state.isActive(runner.kind) || !state.isActive(other.kind)) continue;
    settleFates(state, runner, other, cell);
    if (state.status !== 'playing' || runner.cell === NOWHERE) return undefined;
    if (other.cell === NOWHERE) continue;

    const forced = forcedOn(state, runner, other);
    if (other.kind.tile.inTheWay) {
      isBlocked ||= runner.kind.tile.inTheWay;
      runner.motion = forced ?? runner.motion;
    } else turn = forced ?? turn;
    const said = settleRightOfWay(state, runner, other, heading);
    if (said === RightOfWay.GiveWay) return other;
    verdict = Math.max(verdict, said);
  }

  if (!isBlocked && verdict === RightOfWay.Unsettled) arrive(state, runner, cell, turn);
  else if (verdict !== RightOfWay.Wait && runner.motion === heading) stop(state, runner);
  return undefined;
}

/** The first conversation: who dies, and who is collected. */
function settleFates(state: State, runner: Piece, other: Piece, cell: number): void {
  const [a, b] = [runner.kind.tile, other.kind.tile];
  const areFoes = a.alignment !== 'neutral' && b.alignment !== 'neutral' && a.alignment !== b.alignment;
  const isRunnerMurdered = b.murderer && a.liveable;
  const isOtherMurdered = a.murderer && b.liveable;
  if (isRunnerMurdered || isOtherMurdered) {
    if (isRunnerMurdered || a.suicidal) destroy(state, runner, cell, 'killed');
    if (isOtherMurdered || b.suicidal) destroy(state, other, cell, 'killed');
  } else if (areFoes) {
    destroy(state, runner, cell, 'killed');
    destroy(state, other, cell, 'killed');
  } else if (state.roleOf(runner) === 'collector' && state.roleOf(other) === 'collectable') {
    collect(state, other, cell);
  } else if (state.roleOf(runner) === 'collectable' && state.roleOf(other) === 'collector') {
    collect(state, runner, cell);
  }
}

/** The second conversation: whether the runner shoves the other tile off. */
function settleRightOfWay(state: State, runner: Piece, other: Piece, heading: Direction): RightOfWay {
  const hasHadTurn = other.turnBegan === state.clock;
  // A tile that has just failed to move would fail again, for ever.
  const isStuck = hasHadTurn && !isDirection(other.motion);
  const forced = isStuck ? undefined : forcedOn(state, other, runner, heading);
  const isAsked = runner.kind.tile.givesDirections && other.kind.tile.dirType === 'block';
  if (forced) order(state, other, forced);
  else if (!isAsked) return RightOfWay.Unsettled;
  else if (other.motion === 'push' && obeys(other, heading)) order(state, other, heading);

  if (!isDirection(other.motion)) return RightOfWay.Stop;
  if (!hasHadTurn) return RightOfWay.GiveWay;
  return other.motion === OPPOSITE[heading] ? RightOfWay.Stop : RightOfWay.Wait;
}

/** The direction that one tile forces on another, if it does and the order is obeyed. */
function forcedOn(state: State, subject: Piece, forcer: Piece, motion = forcer.motion): Direction | undefined {
  const { forceDirections, pointAt = motion } = forcer.kind.tile;
  if (!forceDirections || !isDirection(pointAt)) return undefined;
  return state.isInTheWay(subject) && obeys(subject, pointAt) ? pointAt : undefined;
}

function obeys({ kind }: Piece, direction: Direction): boolean {
  return kind.isMobile && kind.tile.movement.includes(direction);
}

function order(state: State, piece: Piece, direction: Direction): void {
  piece.motion = direction;
  if (!state.moving.includes(piece)) state.moving.push(piece);
}

/** The third conversation has let the runner in: on top if it is in the way, else at the bottom. */
function arrive(state: State, runner: Piece, cell: number, turn: Direction | undefined): void {
  if (hasWall(state, cell, 'hole')) {
    destroy(state, runner, cell, 'fell');
    return;
  }
  const from = runner.cell;
  let switched = 0;
  for (const wall of state.board.walls[cell]) if (state.isActive(wall)) switched ^= wall.switches;
  for (let other = state.top[cell]; other; other = other.below) {
    if (state.isActive(other.kind)) switched ^= other.kind.switches;
  }
  state.lift(runner);
  state.put(runner, cell, state.isInTheWay(runner) ? 0 : Infinity);
  state.witness?.moved(runner, from);
  if (hasWall(state, cell, 'sticky')) stop(state, runner);
  else if (turn) runner.motion = turn;
  state.inactive ^= switched;
  if (switched !== 0) state.witness?.switched();
}

function stop(state: State, piece: Piece): undefined {
  piece.motion = 'stop';
  state.witness?.stopped(piece);
}

function hasWall(state: State, cell: number, stopType: WallTile['stopType']): boolean {
  for (const wall of state.board.walls[cell]) if (wall.tile.stopType === stopType && state.isActive(wall)) return true;
  return false;
}
