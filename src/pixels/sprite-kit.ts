// The size, pace and colours that the sprites of all games have in common.
import { mod, type Size } from '../grid/geometry.js';
import type { Picture, TileSet } from './picture.js';
import { type Art, type Color, layer, mix, outlined, type Palette, paint, plot } from './pixel-art.js';

export const SIDE = 16;
export const TILE: Size = { width: SIDE, height: SIDE };
/** Every animation repeats after this many phases. */
export const PHASES = 8;

export const EMPTY = plot(TILE, () => undefined);

export const WHITE: Color = 0xffffff;
export const OUTLINE: Color = 0x120e1a;
const SHADOW: Color = 0x0a0620;
const LAMPLIGHT: Color = 0xfffbe8;

/** The letters in a drawing, the same in every cave. A small letter is the darker shade of its capital. */
export const INKS: Palette = {
  ...{ K: OUTLINE, W: WHITE, w: 0xc9cfdc, G: 0x858ca0, g: 0x464a5c },
  ...{ R: 0xee3d35, r: 0x9a1f2b, O: 0xff8f24, Y: 0xffe04a, y: 0xd29a1c },
  ...{ S: 0xffcda3, s: 0xd8906a, N: 0xa8672f, n: 0x633818 },
  ...{ L: 0x58f070, l: 0x1c9444, C: 0x9ff4ff, B: 0x3f86f5, b: 0x234aa8 },
};

/** The digits in a drawing are five shades of one colour, from 1, the darkest, to 5. The colour itself is 3. */
export function shades(color: Color, contrast = 1): Palette {
  return {
    ...INKS,
    1: mix(color, SHADOW, 0.66 * contrast),
    2: mix(color, SHADOW, 0.33 * contrast),
    3: color,
    4: mix(color, LAMPLIGHT, 0.28 * contrast),
    5: mix(color, LAMPLIGHT, 0.62 * contrast),
  };
}

/** Prizes, dangers and tools keep their colours, so that they are known at a glance in any cave. */
export const HUES = {
  diamond: shades(0x2fd2f5),
  red: shades(0xf03a2e),
  orange: shades(0xff8c1e),
  gold: shades(0xf7c52d),
  green: shades(0x3fd65a),
  teal: shades(0x1fd0b0),
  blue: shades(0x3f7df5),
  violet: shades(0x9a5cf7),
  pink: shades(0xf548c8),
  wood: shades(0xb87a3c),
  iron: shades(0x7d8599),
} as const;

/** A small drawing with an outline, in the middle of an otherwise empty tile. */
export function emblem(art: Art, palette: Palette = INKS): Picture {
  return layer(EMPTY, outlined(paint(art, palette), OUTLINE));
}

/** Switches between 0 and 1 every `length` phases. */
export function beat(phase: number, length: number): number {
  return Math.floor(phase / length) % 2;
}

/** Each picture is drawn when it is first asked for. `draw` gets a whole phase below `PHASES`. */
export function remembered(draw: (element: number, phase: number) => Picture): TileSet['sprite'] {
  const drawn = new Map<number, Picture>();
  return (element, phase = 0) => {
    const step = mod(Math.floor(phase), PHASES);
    const key = element * PHASES + step;
    const picture = drawn.get(key) ?? draw(element, step);
    drawn.set(key, picture);
    return picture;
  };
}
