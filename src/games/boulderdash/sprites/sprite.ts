import type { Size } from '../../../grid/geometry.js';
import type { Picture } from '../../../grid/picture.js';
import { type Art, artStrip, layer, outlined, type Palette, paint, plot, shift } from '../../../grid/pixel-art.js';
import type { El } from '../element-ids.js';
import { elementRange } from '../elements.js';
import { INKS, OUTLINE, type Theme } from './theme.js';

export const SIDE = 16;
export const TILE: Size = { width: SIDE, height: SIDE };
/** Every animation repeats after this many phases. */
export const PHASES = 8;

/** Draws an element. What it leaves transparent shows the background. */
export type Sprite = (theme: Theme, phase: number) => Picture;
export type Family = readonly (readonly [El, Sprite])[];

const EMPTY = plot(TILE, () => undefined);

/** A sprite in colours that no cave changes. */
export function fixed(art: Art, palette: Palette = INKS): Sprite {
  return () => paint(art, palette);
}

/** Sprites for a run of elements, such as stages or facings. `index` counts from 0. */
export function series(first: El, last: El, spriteOf: (index: number) => Sprite): Family {
  return elementRange(first, last).map((element, index) => [element, spriteOf(index)]);
}

/** A small drawing with an outline, in the middle of an otherwise empty tile. */
export function emblem(art: Art, palette: Palette = INKS): Picture {
  return layer(EMPTY, outlined(paint(art, palette), OUTLINE));
}

/** One sprite, marked out as a special kind by an emblem. */
export function badged(sprite: Sprite, art: Art, palette?: Palette): Sprite {
  return (theme, phase) => layer(sprite(theme, phase), emblem(art, palette));
}

const [STREAKS] = artStrip(`
  G..............G
  w.G..........G.w
  w..............w
  G..............G`);

/** A sprite with streaks of motion behind it. */
export function moving(sprite: Sprite, way: 'down' | 'up' = 'down'): Sprite {
  return (theme, phase) => {
    const streaks = shift(layer(EMPTY, paint(STREAKS, INKS)), 0, way === 'down' ? -6 : 6);
    return layer(sprite(theme, phase), streaks);
  };
}

/** Switches between 0 and 1 every `length` phases. */
export function beat(phase: number, length: number): number {
  return Math.floor(phase / length) % 2;
}
