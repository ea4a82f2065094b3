import { clamp, type Size } from '../grid/geometry.js';
import { isInside } from '../grid/grid.js';
import type { Picture } from './picture.js';

/** 0xRRGGBB */
export type Color = number;

/** Rows of characters, one to a pixel. A dot is transparent, and a palette says what the others are. */
export type Art = readonly string[];
export type Palette = Readonly<Record<string, Color>>;

export const CHANNELS = 4;
export const ALPHA = 3;
export const OPAQUE = 255;

/** Reads drawings that stand side by side, with spaces between them. */
export function artStrip(text: string): Art[] {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  const shapeOf = (rows: string[]): string => rows.map((row) => row.length).join();
  const ragged = lines.find((rows) => shapeOf(rows) !== shapeOf(lines[0]));
  if (ragged) throw new Error(`this line of pixel art does not match the first: ${ragged.join(' ')}`);
  return lines[0].map((_, column) => lines.map((rows) => rows[column]));
}

/** Completes a symmetrical drawing from its left half. */
export function mirrored(half: Art): Art {
  return half.map((row) => row + [...row].reverse().join(''));
}

export function paint(art: Art, palette: Palette): Picture {
  return plot({ width: art[0].length, height: art.length }, (x, y) => {
    const ink = art[y][x];
    if (ink !== '.' && !(ink in palette)) throw new Error(`the palette has no colour for "${ink}"`);
    return palette[ink];
  });
}

/** Makes a picture pixel by pixel. `undefined` is transparent. */
export function plot({ width, height }: Size, colorOf: (x: number, y: number) => Color | undefined): Picture {
  const picture = { width, height, pixels: new Uint8ClampedArray(width * height * CHANNELS) };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorOf(x, y);
      if (color !== undefined) setColor(picture, x, y, color);
    }
  }
  return picture;
}

/** `undefined` for a pixel that is transparent or outside the picture. */
export function colorAt(picture: Picture, x: number, y: number): Color | undefined {
  const { pixels } = picture;
  const at = (y * picture.width + x) * CHANNELS;
  if (!isInside(picture, x, y) || pixels[at + ALPHA] === 0) return undefined;
  return (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
}

export function setColor({ width, pixels }: Picture, x: number, y: number, color: Color): void {
  const at = (y * width + x) * CHANNELS;
  pixels[at] = color >> 16;
  pixels[at + 1] = (color >> 8) & 0xff;
  pixels[at + 2] = color & 0xff;
  pixels[at + ALPHA] = OPAQUE;
}

/** Swaps left and right. */
export function flip(picture: Picture): Picture {
  return plot(picture, (x, y) => colorAt(picture, picture.width - 1 - x, y));
}

/** Turns clockwise. */
export function turn(picture: Picture, quarters: number): Picture {
  if (quarters % 4 === 0) return picture;
  const { width, height } = picture;
  const turned = plot({ width: height, height: width }, (x, y) => colorAt(picture, y, height - 1 - x));
  return turn(turned, quarters - 1);
}

/** Moves the content right and down. What leaves the picture is lost. */
export function shift(picture: Picture, right: number, down: number): Picture {
  return plot(picture, (x, y) => colorAt(picture, x - right, y - down));
}

/** Lays each picture on the middle of those before it. The first gives the size. */
export function layer(bottom: Picture, ...above: Picture[]): Picture {
  return above.reduce((below, top) => {
    const left = (below.width - top.width) >> 1;
    const upper = (below.height - top.height) >> 1;
    return plot(below, (x, y) => colorAt(top, x - left, y - upper) ?? colorAt(below, x, y));
  }, bottom);
}

/** Draws a line of one pixel around all that is opaque, and grows by a pixel on each side to hold it. */
export function outlined(picture: Picture, color: Color): Picture {
  const at = (x: number, y: number): Color | undefined => colorAt(picture, x - 1, y - 1);
  return plot({ width: picture.width + 2, height: picture.height + 2 }, (x, y) => {
    const neighbour = at(x - 1, y) ?? at(x + 1, y) ?? at(x, y - 1) ?? at(x, y + 1);
    return at(x, y) ?? (neighbour === undefined ? undefined : color);
  });
}

/** The colour `share` of the way from one colour to another. A share beyond 1 overshoots, as far as a channel can. */
export function mix(from: Color, to: Color, share: number): Color {
  const channel = (bits: number): number => {
    const start = (from >> bits) & 0xff;
    return clamp(Math.round(start + (((to >> bits) & 0xff) - start) * share), 0, 0xff) << bits;
  };
  return channel(16) | channel(8) | channel(0);
}

/** How light a colour looks, from 0 to 255. */
export function luma(color: Color): number {
  return 0.299 * (color >> 16) + 0.587 * ((color >> 8) & 0xff) + 0.114 * (color & 0xff);
}
