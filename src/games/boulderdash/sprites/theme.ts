import { clamp } from '../../../grid/geometry.js';
import { type Color, luma, mix, type Palette } from '../../../pixels/pixel-art.js';
import { shades, WHITE } from '../../../pixels/sprite-kit.js';

const BLACK: Color = 0x000000;
const NEARLY_GREY = 10;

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
