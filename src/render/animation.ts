import type { Recording } from '../games/playing.js';
import type { Box, Size } from '../grid/geometry.js';
import type { Picture, Scene, TileSet } from '../pixels/picture.js';
import { copyOnto, makeCanvas, shrink } from './canvas.js';
import { renderPlaying } from './playing.js';

export interface Animation {
  /** The frames, one below the other. */
  readonly strip: Picture;
  /** How long each stays on screen. */
  readonly delaysMs: readonly number[];
}

/** 64 MB, for all frames together. */
const MAX_PIXELS = 2 ** 24;
/** Cells are drawn smaller until this many frames fit. Beyond that, frames are skipped. */
const FRAMES_WANTED = 200;
const MAX_FRAMES = 400;
const FIRST_FRAME_MS = 600;
const LAST_FRAME_MS = 1500;
/** Gliding looks like it only at ten pictures a second or more. */
const LONGEST_GLIDE_MS = 100;

/**
 * A replay from its start to its win, at the level's own speed. If things glide, a long one is sped up instead of
 * turning jerky. Without `visible`, it shows the whole map. Each of the `slides`, which lie in the part that is shown,
 * stays behind as an arrow once it has been made.
 */
export function animate(
  { start, moves }: Recording,
  tiles: TileSet,
  visible?: Box,
  slides?: Scene['slides'],
): Animation {
  const counter = start.clone();
  while (counter.status === 'playing' && counter.frame < moves.length) counter.step(moves[counter.frame]);
  const length = counter.frame;
  const playing = start.clone();
  const box = visible ?? { x: 0, y: 0, width: playing.grid.width, height: playing.grid.height };
  const small = shrunk(tiles, cellSizeFor(box, tiles.size, Math.min(length + 1, FRAMES_WANTED)));
  const [width, height] = [box.width * small.size, box.height * small.size];
  const room = Math.max(2, Math.min(MAX_FRAMES, Math.floor(MAX_PIXELS / (width * height))));
  const stride = Math.max(1, Math.ceil(length / (room - 1)));
  const frames = Math.ceil(length / stride) + 1;

  const strip = makeCanvas({ width, height: height * frames });
  const delaysMs = Array.from({ length: frames }, (_, frame): number => {
    let ms = 0;
    while (playing.frame < Math.min(frame * stride, length)) {
      playing.step(moves[playing.frame]);
      ms += playing.frameMs;
    }
    copyOnto(strip, renderPlaying(playing, box, small, slides), { x: 0, y: frame * height });
    if (frame === 0) return FIRST_FRAME_MS;
    if (frame === frames - 1) return LAST_FRAME_MS;
    return playing.motion ? Math.min(ms, LONGEST_GLIDE_MS) : ms;
  });
  return { strip, delaysMs };
}

function cellSizeFor({ width, height }: Size, fullSize: number, frames: number): number {
  let size = fullSize;
  while (size > 1 && width * height * size * size * frames > MAX_PIXELS) size >>= 1;
  return size;
}

function shrunk(tiles: TileSet, size: number): Required<TileSet> {
  const sprites: Picture[] = [];
  const cutouts: Picture[] = [];
  return {
    size,
    sprite: (element) => (sprites[element] ??= shrink(tiles.sprite(element), size)),
    cutout: (element) => (cutouts[element] ??= shrink(tiles.cutout?.(element) ?? tiles.sprite(element), size)),
  };
}
