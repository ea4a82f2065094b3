// The search leaves litter, and bricks strewn about. This keeps what the puzzle needs, and makes it look built.
import type { Random } from '../../../random/random.js';
import type { Examiner } from './examiner.js';
import { Tile } from './layout.js';

/** What a brick costs, against 1 for each corner in the outline of the walls. */
const BRICK_COST = 0.7;
const MASONRY_ROUNDS = 3;

/** `found` passes, and so does the result. */
export function dress(found: Uint8Array, examiner: Examiner, random: Random): Uint8Array {
  const { floor, width } = examiner.room;
  const tiles = found.slice();
  const change = (from: Tile, to: Tile, isWanted: (cell: number) => boolean = () => true): void => {
    for (const cell of random.shuffled(floor)) {
      if (tiles[cell] !== from || !isWanted(cell)) continue;
      tiles[cell] = to;
      if (!examiner.passes(tiles)) tiles[cell] = from;
    }
  };
  const costOfBrick = (cell: number): number =>
    BRICK_COST + cornersAt(tiles, cell, width, true) - cornersAt(tiles, cell, width, false);
  for (let round = 0; round < MASONRY_ROUNDS; round++) {
    change(Tile.Boulder, Tile.Space);
    change(Tile.Dirt, Tile.Space);
    change(Tile.Brick, Tile.Space, (cell) => costOfBrick(cell) > 0);
    change(Tile.Space, Tile.Brick, (cell) => costOfBrick(cell) < 0);
  }
  return tiles;
}

/** How many corners the outline of the walls has at the four corners of a cell, with or without a wall there. */
function cornersAt(tiles: Uint8Array, cell: number, width: number, hasWall: boolean): number {
  let corners = 0;
  for (const across of [-1, 1]) {
    for (const down of [-width, width]) {
      const [side, end, far] = [across, down, across + down].map((step) => Number(tiles[cell + step] >= Tile.Brick));
      corners += Math.abs(Number(hasWall) + far - side - end);
    }
  }
  return corners;
}

/** Turns to dirt all space that nothing falls, rolls or is pushed through in any state, which changes no state. */
export function bedded(tiles: Uint8Array, { states, room }: Examiner): Uint8Array {
  const { floor, width } = room;
  states.list(tiles, true);
  const isUsed = (cell: number): boolean => ((states.board.used[Math.floor(cell / width)] >> (cell % width)) & 1) === 1;
  const result = tiles.slice();
  for (const cell of floor) if (tiles[cell] === Tile.Space && !isUsed(cell)) result[cell] = Tile.Dirt;
  return result;
}
