import type { Playing } from '../games/playing.js';
import type { Box } from '../grid/geometry.js';
import type { Picture, Scene, TileSet } from '../pixels/picture.js';
import { stamp } from './canvas.js';
import { cropped, renderGrid } from './scene.js';
import { drawSlides } from './slides.js';

/** A part of a game as it stands after its last frame, with those of the `slides` that have been made. */
export function renderPlaying(playing: Playing, box: Box, tiles: TileSet, slides?: Scene['slides']): Picture {
  const picture = renderGrid(cropped(playing.grid, box), tiles);
  if (slides) drawSlides(picture, slides, tiles.size, playing.turns?.moves);
  for (const { element, x, y } of playing.motion?.(1).movers ?? []) {
    const corner = { x: Math.round((x - box.x) * tiles.size), y: Math.round((y - box.y) * tiles.size) };
    stamp(picture, tiles.cutout?.(element) ?? tiles.sprite(element), corner);
  }
  return picture;
}
