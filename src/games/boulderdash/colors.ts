// The colour names of BDCFF, and what they look like.
import { clamp } from '../../grid/geometry.js';

/** Colour names, as `colorName` spells them. */
export type Colors = readonly [
  border: string,
  background: string,
  dirt: string,
  steel: string,
  brick: string,
  amoeba: string,
  slime: string,
];

type Rgb = readonly [red: number, green: number, blue: number];

export const DEFAULT_COLORS: Colors = ['Black', 'Black', 'Orange', 'Gray1', 'White', 'Green', 'Blue'];

/** From the 3, 5 or 7 colours that a file may give. */
export function completeColors(given: readonly string[]): Colors {
  const names = given.length === 3 ? ['Black', 'Black', ...given] : given;
  const [border, background, dirt, steel, brick, amoeba = brick, slime = dirt] = names;
  return [border, background, dirt, steel, brick, amoeba, slime];
}

/** GDash's default palette. */
const C64_PALETTE = new Map([
  ['Black', 0x000000],
  ['White', 0xffffff],
  ['Red', 0x894036],
  ['Cyan', 0x7abfc7],
  ['Purple', 0x8a46ae],
  ['Green', 0x68a941],
  ['Blue', 0x3e31a2],
  ['Yellow', 0xd0dc71],
  ['Orange', 0x905f25],
  ['Brown', 0x5c4700],
  ['LightRed', 0xbb776d],
  ['Gray1', 0x555555],
  ['Gray2', 0x808080],
  ['LightGreen', 0xacea88],
  ['LightBlue', 0x7c70da],
  ['Gray3', 0xababab],
]);

export const C64_COLORS: readonly string[] = [...C64_PALETTE.keys()];
const C64_SPELLINGS = new Map(C64_COLORS.map((name) => [name.toLowerCase(), name]));

/** Formulas that come close to GDash's tables for the machines whose colours are a hue and a brightness. */
const HUE_PALETTES = [
  { prefix: 'Atari', darkest: 12, lumaStep: 15, greyStep: 16, saturation: 65, degreesPerHue: 27.5 },
  { prefix: 'C64DTV', darkest: -10, lumaStep: 14, greyStep: 13, saturation: 52, degreesPerHue: 23 },
];
const FIRST_HUE_DEGREES = 156.5;

/** The usual spelling of a colour (`Orange`, `#905f25`, `Atari2a`, `C64DTV2a`), or undefined if the word is none. */
export function colorName(word: string): string | undefined {
  const lower = word.toLowerCase();
  if (/^#?[0-9a-f]{6}$/.test(lower)) return `#${lower.slice(-6)}`;
  const palette = HUE_PALETTES.find(({ prefix }) => prefix.toLowerCase() === lower.slice(0, -2));
  if (palette && /[0-9a-f]{2}$/.test(lower)) return palette.prefix + lower.slice(-2);
  return C64_SPELLINGS.get(lower);
}

export function colorRgb(word: string): Rgb {
  const name = colorName(word);
  if (name === undefined) throw new RangeError(`${word} is not a colour`);
  const palette = HUE_PALETTES.find(({ prefix }) => name.startsWith(prefix));
  if (!palette) {
    const packed = C64_PALETTE.get(name) ?? Number.parseInt(name.slice(1), 16);
    return [packed >> 16, (packed >> 8) & 0xff, packed & 0xff];
  }
  const [hue, brightness] = Array.from(name.slice(-2), (digit) => Number.parseInt(digit, 16));
  const grey = palette.greyStep * brightness;
  if (hue === 0) return [grey, grey, grey];
  const angle = ((FIRST_HUE_DEGREES - palette.degreesPerHue * (hue - 1)) * Math.PI) / 180;
  const luma = palette.darkest + palette.lumaStep * brightness;
  const u = palette.saturation * Math.cos(angle);
  const v = palette.saturation * Math.sin(angle);
  const channel = (chroma: number): number => clamp(Math.round(luma + chroma), 0, 255);
  return [channel(1.14 * v), channel(-0.395 * u - 0.581 * v), channel(2.032 * u)];
}
