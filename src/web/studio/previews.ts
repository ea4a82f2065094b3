import type { Scene } from '../../pixels/picture.js';
import { shrink } from '../../render/canvas.js';

/** The scene, with smaller sprites if its picture would have a side of more pixels than this. */
export function fitted(scene: Scene, side: number): Scene {
  const { grid, tiles } = scene;
  const size = Math.max(1, Math.floor(side / Math.max(grid.width, grid.height)));
  if (size >= tiles.size) return scene;
  return { ...scene, tiles: { size, sprite: (element) => shrink(tiles.sprite(element), size) } };
}
