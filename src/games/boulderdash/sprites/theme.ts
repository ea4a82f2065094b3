import { clamp } from '../../../grid/geometry.js';
import { type Color, luma, mix, type Palette } from '../../../grid/pixel-art.js';

const BLACK: Color = 0x000000;
export const WHITE: Color = 0xffffff;
export const OUTLINE: Color = 0x120e1a;
const SHADOW: Color = 0x0a0620;
const LAMPLIGHT: Color = 0xfffbe8;
const NEARLY_GREY = 10;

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

/** What a cave's own colours paint. */
export interface Theme {
  readonly border: Color;
  readonly background: Color;
  readonly dirt: Palette;
  readonly steel: Palette;
  readonly boulder: Palette;
  readonly brick: Palette;
  readonly amoeba: Palette;
  readonly slime: Palette;
}

/** The least and the most, from 0 to 255. */
type Band = readonly [low: number, high: number];

/** The cave picks each material's hue. We hold its lightness and strength in bands, so that no choice can hide it. */
export function makeTheme([border, background, dirt, steel, brick, amoeba, slime]: readonly Color[]): Theme {
  return {
    border: tone(border, { light: [0, 60], strength: [0, 80] }),
    background: tone(background, { light: [0, 12], strength: [0, 28] }),
    dirt: shades(tone(dirt, { light: [56, 68], strength: [0, 58] }), 0.62),
    steel: shades(tone(steel, { light: [88, 104], strength: [0, 50] })),
    boulder: shades(tone(steel, { light: [158, 168], strength: [0, 22] })),
    // GDash needs a pale third colour, which would turn to mud here if it were only darkened.
    brick: shades(tone(brick, { light: [128, 152], strength: [95, 125] }), 0.9),
    amoeba: shades(tone(amoeba, { light: [135, 175], strength: [130, 255] })),
    slime: shades(tone(slime, { light: [115, 165], strength: [110, 255] })),
  };
}

function tone(color: Color, { light, strength }: { light: Band; strength: Band }): Color {
  return withStrength(withLuma(color, light), strength);
}

function withLuma(color: Color, band: Band): Color {
  const wanted = clamp(luma(color), ...band);
  // Scaling keeps the hue. Once a channel is full, only white can add more light.
  const strongest = Math.max(...channels(color));
  const scaled = color === BLACK ? BLACK : mix(BLACK, color, Math.min(wanted / luma(color), 0xff / strongest));
  return mix(scaled, WHITE, Math.max(0, wanted - luma(scaled)) / (0xff - luma(scaled)));
}

/** Strength is the gap between the highest and the lowest channel. A grey, or nearly one, has no hue to bring out. */
function withStrength(color: Color, band: Band): Color {
  const strength = Math.max(...channels(color)) - Math.min(...channels(color));
  if (strength < NEARLY_GREY) return color;
  return mix(mix(BLACK, WHITE, luma(color) / 0xff), color, clamp(strength, ...band) / strength);
}

function channels(color: Color): number[] {
  return [color >> 16, (color >> 8) & 0xff, color & 0xff];
}
