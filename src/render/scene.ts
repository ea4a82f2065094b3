import type { Box, Point } from '../grid/geometry.js';
import { type Grid, makeGrid } from '../grid/grid.js';
import type { Picture, Scene, TileSet } from '../pixels/picture.js';
import { CHANNELS, colorAt, mix, plot } from '../pixels/pixel-art.js';
import { makeCanvas, pixelRows } from './canvas.js';
import { drawRoute } from './route.js';
import { drawSlides } from './slides.js';
import { drawStages } from './stages.js';

/** How much of its light a level loses under a route, so that the line stands out on any colours. */
const DIMMING = 0.3;
/** A route of slides needs room for its lanes and numbers. */
const SLIDES_ZOOM = 2;

interface SceneOptions {
  readonly route?: boolean;
  /** Keeps the level's own colours under the route. */
  readonly isBright?: boolean;
}

/** A level at full size. With `route`, the way to the win is drawn over it, if one is known: slides on a larger picture. */
export function renderScene(scene: Scene, options: SceneOptions = {}): Picture {
  const { grid, tiles, route, slides, stages = [] } = framed(scene);
  if (!options.route || route.length === 0) return renderGrid(grid, tiles);
  if (slides) {
    const size = tiles.size * SLIDES_ZOOM;
    const large = renderGrid(grid, { size, sprite: (element) => enlarged(tiles.sprite(element), SLIDES_ZOOM) });
    drawSlides(large, slides, size);
    drawStages(large, stages, size);
    return large;
  }
  const dim: TileSet = { size: tiles.size, sprite: (element) => dimmed(tiles.sprite(element)) };
  const picture = renderGrid(grid, options.isBright ? tiles : dim);
  drawRoute(picture, route, tiles.size);
  drawStages(picture, stages, tiles.size);
  return picture;
}

/** The scene cut down to what a picture shows of it. */
export function framed({ visible, ...scene }: Scene): Scene {
  if (!visible) return scene;
  const moved = (path: readonly Point[]): Point[] => path.map(({ x, y }) => ({ x: x - visible.x, y: y - visible.y }));
  return {
    ...scene,
    grid: cropped(scene.grid, visible),
    route: moved(scene.route),
    stages: scene.stages?.map((stage) => ({ ...stage, box: { ...stage.box, ...moved([stage.box])[0] } })),
    slides: scene.slides?.map((slide) => ({ ...slide, cells: moved(slide.cells) })),
  };
}

export function cropped(grid: Grid, box: Box): Grid {
  const part = makeGrid(box, 0);
  for (let y = 0; y < box.height; y++) {
    const start = (box.y + y) * grid.width + box.x;
    part.cells.set(grid.cells.subarray(start, start + box.width), y * box.width);
  }
  return part;
}

/** Asks for each element's sprite once. */
export function renderGrid(grid: Grid, tiles: TileSet): Picture {
  const { size } = tiles;
  const canvas = makeCanvas({ width: grid.width * size, height: grid.height * size });
  const stride = canvas.width * CHANNELS;
  const rowsByElement: Uint8ClampedArray[][] = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const element = grid.cells[y * grid.width + x];
      rowsByElement[element] ??= pixelRows(tiles.sprite(element));
      const rows = rowsByElement[element];
      const corner = y * size * stride + x * size * CHANNELS;
      for (let row = 0; row < size; row++) canvas.pixels.set(rows[row], corner + row * stride);
    }
  }
  return canvas;
}

function dimmed(sprite: Picture): Picture {
  return plot(sprite, (x, y) => mix(colorAt(sprite, x, y) ?? 0, 0, DIMMING));
}

function enlarged(sprite: Picture, zoom: number): Picture {
  const size = { width: sprite.width * zoom, height: sprite.height * zoom };
  return plot(size, (x, y) => colorAt(sprite, Math.floor(x / zoom), Math.floor(y / zoom)));
}
