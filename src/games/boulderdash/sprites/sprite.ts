import type { Picture } from '../../../pixels/picture.js';
import { type Art, artStrip, layer, type Palette, paint, shift } from '../../../pixels/pixel-art.js';
import { EMPTY, emblem, INKS } from '../../../pixels/sprite-kit.js';
import type { El } from '../element-ids.js';
import { elementRange } from '../elements.js';
import type { Theme } from './theme.js';

/** Draws an element. What it leaves transparent shows the background. */
export type Sprite = (theme: Theme, phase: number) => Picture;
export type Family = readonly (readonly [El, Sprite])[];

/** A sprite in colours that no cave changes. */
export function fixed(art: Art, palette: Palette = INKS): Sprite {
  return () => paint(art, palette);
}

/** Sprites for a run of elements, such as stages or facings. `index` counts from 0. */
export function series(first: El, last: El, spriteOf: (index: number) => Sprite): Family {
  return elementRange(first, last).map((element, index) => [element, spriteOf(index)]);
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
