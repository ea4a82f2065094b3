import type { Box, Size } from '../../grid/geometry.js';

/** The box round all cells that differ from the top left one, since a small level may lie in a larger map's padding. */
export function interiorOf<Cell>({ width, height }: Size, at: (x: number, y: number) => Cell): Box {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (at(x, y) === at(0, 0)) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
  }
  return right < 0
    ? { x: 0, y: 0, width, height }
    : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
