import { back, NOWHERE, neighbour } from '../engine/compass.js';
import { DIRECTIONS, Direction, Tile } from '../tiles.js';
import { type Board, PARKED } from './board.js';
import { GROUND, Ground } from './ground.js';

const AXES = [Direction.North, Direction.West];

/** Sets 1 at each block that walls and other such blocks hold fast on both axes, and 0 everywhere else. */
export function markFrozen(board: Board, frozen: Uint8Array): void {
  const { terrain, blockCells } = board;
  const isFast = (cell: number): boolean => {
    if (cell === NOWHERE || frozen[cell]) return true;
    const tile = terrain[cell];
    return (GROUND[tile] & Ground.Wall) !== 0 && tile !== Tile.ToggleClosed && tile !== PARKED;
  };
  const isHeld = (cell: number): boolean =>
    !(GROUND[terrain[cell]] & Ground.Conveyor) &&
    AXES.every((axis) => isFast(neighbour(cell, axis)) || isFast(neighbour(cell, back(axis))));

  // All are taken for frozen at first, so that four in a square hold each other.
  frozen.set(board.blocks);
  const doubtful = [...blockCells];
  for (let cell = doubtful.pop(); cell !== undefined; cell = doubtful.pop()) {
    board.work += 2;
    if (!frozen[cell] || isHeld(cell)) continue;
    frozen[cell] = 0;
    for (const direction of DIRECTIONS) {
      if (frozen[neighbour(cell, direction)]) doubtful.push(neighbour(cell, direction));
    }
  }
}
