import { InputError } from '../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../diagnostics/limits.js';
import type { Box, Point, Size } from '../grid/geometry.js';
import { isInside } from '../grid/grid.js';
import type { Picture } from '../pixels/picture.js';
import { ALPHA, CHANNELS, type Color, OPAQUE, setColor } from '../pixels/pixel-art.js';

/** A transparent picture to draw on. */
export function makeCanvas({ width, height }: Size): Picture {
  if (width * height > LIMITS.imagePixels.most) {
    throw new InputError([{ ...overLimit('imagePixels'), hint: `it would be ${width}x${height}` }]);
  }
  return { width, height, pixels: new Uint8ClampedArray(width * height * CHANNELS) };
}

/** Fills the part of the box that is on the canvas. */
export function fillBox(canvas: Picture, box: Box, color: Color): void {
  const right = Math.min(box.x + box.width, canvas.width);
  const bottom = Math.min(box.y + box.height, canvas.height);
  for (let y = Math.max(box.y, 0); y < bottom; y++) {
    for (let x = Math.max(box.x, 0); x < right; x++) setColor(canvas, x, y, color);
  }
}

/** Copies a picture that fits onto the canvas, replacing what was there. */
export function copyOnto(canvas: Picture, picture: Picture, corner: Point): void {
  pixelRows(picture).forEach((row, y) => {
    canvas.pixels.set(row, ((corner.y + y) * canvas.width + corner.x) * CHANNELS);
  });
}

/** Draws those pixels of a picture that are on the canvas and at least half opaque. */
export function stamp(canvas: Picture, { width, height, pixels }: Picture, corner: Point): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = (y * width + x) * CHANNELS;
      const alpha = pixels[from + ALPHA];
      if (alpha < OPAQUE >> 1 || !isInside(canvas, corner.x + x, corner.y + y)) continue;
      const to = ((corner.y + y) * canvas.width + corner.x + x) * CHANNELS;
      // Shrinking has darkened an edge by as much as it has faded it.
      for (let channel = 0; channel < ALPHA; channel++)
        canvas.pixels[to + channel] = (pixels[from + channel] * OPAQUE) / alpha;
    }
  }
}

/** Views of the picture's rows, not copies. */
export function pixelRows({ width, height, pixels }: Picture): Uint8ClampedArray[] {
  const stride = width * CHANNELS;
  return Array.from({ length: height }, (_, y) => pixels.subarray(y * stride, (y + 1) * stride));
}

/** Scales a picture down to a width of `side` pixels, each the mean of the box of pixels that it stands for. */
export function shrink(picture: Picture, side: number): Picture {
  const small = makeCanvas({ width: side, height: Math.floor((side * picture.height) / picture.width) });
  const edge = (index: number): number => Math.floor((index * picture.width) / side);
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < side; x++) {
      const [left, right, top, bottom] = [edge(x), edge(x + 1), edge(y), edge(y + 1)];
      for (let channel = 0; channel < CHANNELS; channel++) {
        let sum = 0;
        for (let row = top; row < bottom; row++) {
          for (let column = left; column < right; column++) {
            sum += picture.pixels[(row * picture.width + column) * CHANNELS + channel];
          }
        }
        small.pixels[(y * side + x) * CHANNELS + channel] = sum / ((right - left) * (bottom - top));
      }
    }
  }
  return small;
}
