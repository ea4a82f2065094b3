// Where Chip can get on a map in which nothing moves, without playing it.
import { type Grid, isInside, pointOf } from '../../../grid/grid.js';
import { kinOf, terrainOf } from '../elements.js';
import { back, STEP_X, STEP_Y } from '../engine/compass.js';
import { ARROWS, bent, isClosed, SURFACES, Surface } from '../engine/terrain.js';
import { DIRECTIONS, type Direction, isBlock, isMonster, Tile, topOf } from '../tiles.js';

/** The tiles that Chip can cross without a key, boots or help. */
const OPEN_TILES: ReadonlySet<Tile> = new Set([
  ...[Tile.Floor, Tile.IcChip, Tile.Dirt, Tile.Gravel, Tile.Hint, Tile.Thief],
  ...[Tile.FakeBlueWall, Tile.PopupWall, Tile.ToggleOpen],
  ...[Tile.GreenButton, Tile.RedButton, Tile.BrownButton, Tile.BlueButton],
  ...[Tile.BlueKey, Tile.RedKey, Tile.GreenKey, Tile.YellowKey],
  ...[Tile.WaterBoots, Tile.FireBoots, Tile.IceBoots, Tile.ForceBoots],
  ...[Tile.ThinWallNorth, Tile.Ice, Tile.ForceNorth].flatMap((tile) => [...kinOf(tile).tiles]),
]);

/** What opens once Chip has got to a tile. */
const OPENERS: readonly (readonly [opener: Tile, opened: Tile])[] = [
  [Tile.BlueKey, Tile.BlueDoor],
  [Tile.RedKey, Tile.RedDoor],
  [Tile.GreenKey, Tile.GreenDoor],
  [Tile.YellowKey, Tile.YellowDoor],
  [Tile.WaterBoots, Tile.Water],
  [Tile.FireBoots, Tile.Fire],
  [Tile.GreenButton, Tile.ToggleClosed],
  [Tile.Block, Tile.Water],
];

/** The cell next to another, if the grid has one. */
export function beside(grid: Grid, cell: number, direction: Direction): number | undefined {
  const { x, y } = pointOf(grid, cell);
  const [dx, dy] = [STEP_X[direction], STEP_Y[direction]];
  return isInside(grid, x + dx, y + dy) ? cell + dx + dy * grid.width : undefined;
}

/**
 * Steps from the nearest of the cells `from` to each cell that he can stop on; -1 for all others. He slides over ice
 * and force floors, and passes where a monster starts. A block bars the way unless `open` holds `Tile.Block`.
 */
export function walkingDistances(grid: Grid, from: readonly number[], open = OPEN_TILES): Int32Array {
  const { cells } = grid;
  const terrain = cells.map(terrainOf);
  const enter = (cell: number, way: Direction): number | undefined => {
    const next = beside(grid, cell, way);
    if (next === undefined || !open.has(terrain[next])) return undefined;
    if (isBlock(topOf(cells[next])) && !open.has(Tile.Block)) return undefined;
    return isClosed(terrain[cell], way) || isClosed(terrain[next], back(way)) ? undefined : next;
  };
  const waysOn = (cell: number, heading: Direction): readonly Direction[] => {
    const tile = terrain[cell];
    if (SURFACES[tile] === Surface.Firm || tile === Tile.ForceRandom) return DIRECTIONS;
    if (SURFACES[tile] === Surface.Force) return [ARROWS[tile]];
    const ahead = bent(tile, heading);
    return [enter(cell, ahead) === undefined ? back(heading) : ahead];
  };

  const distances = new Int32Array(cells.length).fill(-1);
  const seen = new Uint8Array(cells.length);
  const queue = from.map((cell) => ({ cell, ways: DIRECTIONS, steps: 0 }));
  for (const { cell, ways, steps } of queue) {
    const isStop = SURFACES[terrain[cell]] === Surface.Firm && !isMonster(topOf(cells[cell]));
    if (distances[cell] < 0 && (isStop || steps === 0)) distances[cell] = steps;
    for (const way of ways) {
      const next = enter(cell, way);
      if (next === undefined) continue;
      // Only on ice does it matter which way he came.
      const mark = SURFACES[terrain[next]] === Surface.Ice ? 1 << way : 1;
      if (seen[next] & mark) continue;
      seen[next] |= mark;
      queue.push({ cell: next, ways: waysOn(next, way), steps: steps + 1 });
    }
  }
  return distances;
}

/** As `walkingDistances`, if each key, pair of boots and block that he gets to served him everywhere. */
export function hopefulDistances(grid: Grid, start: number): Int32Array {
  const open = new Set([...OPEN_TILES, Tile.Block, Tile.Socket]);
  let distances: Int32Array;
  let known: number;
  do {
    known = open.size;
    const steps = walkingDistances(grid, [start], open);
    const found = new Set(grid.cells.filter((_, cell) => steps[cell] >= 0).map(topOf));
    for (const [opener, opened] of OPENERS) if (found.has(opener)) open.add(opened);
    distances = steps;
  } while (open.size > known);
  return distances;
}
