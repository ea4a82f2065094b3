// Signs that a board has been spoilt.
import { back, NOWHERE, neighbour } from '../engine/compass.js';
import { DIRECTIONS, Direction, Tile } from '../tiles.js';
import { PARKED, type StillBoard } from './board.js';
import { across, GROUND, Ground } from './ground.js';

const LARGEST_POCKET = 24;
const AXES = [Direction.North, Direction.West];

/** Sets 1 at each block that walls and other such blocks hold fast on both axes, and 0 everywhere else. */
export function markFrozen(board: StillBoard, frozen: Uint8Array): void {
  const { terrain, blockCells } = board;
  const isFast = (cell: number): boolean => cell === NOWHERE || frozen[cell] === 1 || isSolid(terrain[cell]);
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

/** Whether `inside` is in a small room that has no way out but the popup wall at `entrance`. */
export function isPocket(board: StillBoard, entrance: number, inside: number): boolean {
  const { terrain } = board;
  const cells = [inside];
  for (const cell of cells) {
    const tile = terrain[cell];
    if (tile === Tile.PopupWall || tile === Tile.Exit || tile === Tile.Teleport) return false;
    if (cell === board.chip || cells.length > LARGEST_POCKET) return false;
    board.work += 4;
    for (const direction of DIRECTIONS) {
      const next = across(terrain, cell, direction);
      if (next !== NOWHERE && next !== entrance && !isSolid(terrain[next]) && !cells.includes(next)) cells.push(next);
    }
  }
  return true;
}

function isSolid(tile: Tile): boolean {
  return (GROUND[tile] & Ground.Wall) !== 0 && tile !== Tile.ToggleClosed && tile !== PARKED;
}
