import type { Box } from '../../grid/geometry.js';
import type { Scene } from '../../pixels/picture.js';
import { columnOf, NOWHERE, neighbour, rowOf } from './engine/compass.js';
import { type Level, MAP_SIZE, SIDE } from './level.js';
import { routeOf } from './replay.js';
import { AUTHOR_TILES } from './sprites/tiles.js';
import { DIRECTIONS, stacked, Tile } from './tiles.js';

export function scene(level: Level): Scene {
  const cells = elementsOf(level);
  const route = level.solution ? routeOf(level, level.solution) : [];
  return { grid: { ...MAP_SIZE, cells }, tiles: AUTHOR_TILES, route, visible: livePart(cells) };
}

export function elementsOf({ top, bottom }: Level): Uint16Array {
  return Uint16Array.from(top, (tile, cell) => stacked(tile, bottom[cell]));
}

/** The map without its dead margin, which is either solid wall, or bare floor that nothing can get to. */
export function livePart(cells: Uint16Array): Box {
  const live = new Set([...cells.keys()].filter((cell) => cells[cell] !== Tile.Wall && cells[cell] !== Tile.Floor));
  // The set grows as it is gone through, up to and including the walls that shut it in.
  for (const cell of live) {
    if (cells[cell] === Tile.Wall) continue;
    for (const next of DIRECTIONS.map((way) => neighbour(cell, way))) if (next !== NOWHERE) live.add(next);
  }
  const [walled, bare] = [Tile.Wall, Tile.Floor].map((margin) =>
    boxAround([...cells.keys()].filter((cell) => live.has(cell) || cells[cell] !== margin)),
  );
  return bare.width * bare.height < walled.width * walled.height ? bare : walled;
}

function boxAround(shown: readonly number[]): Box {
  if (shown.length === 0) return { x: 0, y: 0, width: SIDE, height: SIDE };
  const [columns, rows] = [shown.map(columnOf), shown.map(rowOf)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}
