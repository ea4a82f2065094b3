import { type Palette, plot } from '../../../pixels/pixel-art.js';
import { HUES, INKS, SIDE, TILE, WHITE } from '../../../pixels/sprite-kit.js';
import { El } from '../element-ids.js';
import { type Family, type Sprite, series } from './sprite.js';
import type { Theme } from './theme.js';

const MIDDLE = (SIDE - 1) / 2;

/** A flash that swells into a ragged ring and breaks up. `age` runs from 0 to 1. */
function burst(age: number, paletteOf: (theme: Theme) => Palette): Sprite {
  const outer = 5.5 + 3.5 * age;
  const inner = 8 * age - 2;
  return (theme) => {
    const palette = paletteOf(theme);
    const heat = [WHITE, palette[5], palette[4], palette[3], palette[2]];
    return plot(TILE, (x, y) => {
      const [across, down] = [Math.abs(x - MIDDLE), Math.abs(y - MIDDLE)];
      // Tongues of flame reach out along the axes and the diagonals.
      const isTongue = Math.min(across, down) < 1 || across === down;
      const reach = Math.sqrt(across * across + down * down) - (isTongue ? 1.5 : 0);
      if (reach < inner || reach >= outer - 1 || (age === 1 && (x + y) % 2 === 0)) return undefined;
      const coolness = (reach - inner) / (outer - 1 - inner);
      return heat[Math.min(heat.length - 1, Math.floor(coolness * 4 + age * 2))];
    });
  };
}

function stages(first: El, last: El, paletteOf: (theme: Theme) => Palette): Family {
  return series(first, last, (stage) => burst(stage / (last - first), paletteOf));
}

/** Each has the colour of what it leaves behind, or else of what blew up. */
export const EXPLOSIONS: Family = [
  ...stages(El.EXPLOSION1, El.EXPLOSION5, () => ({ 2: INKS.r, 3: INKS.R, 4: INKS.O, 5: INKS.Y })),
  ...stages(El.DIAMONDBIRTH1, El.DIAMONDBIRTH5, () => HUES.diamond),
  ...stages(El.CLOCKBIRTH1, El.CLOCKBIRTH4, () => HUES.gold),
  ...stages(El.BOULDERBIRTH1, El.BOULDERBIRTH4, (theme) => theme.boulder),
  ...stages(El.STEELWALLBIRTH1, El.STEELWALLBIRTH4, (theme) => theme.steel),
  ...stages(El.GHOSTEXPLOSION1, El.GHOSTEXPLOSION4, () => HUES.violet),
  ...stages(El.BOMBEXPLOSION1, El.BOMBEXPLOSION4, () => HUES.orange),
  ...stages(El.NITROEXPLOSION1, El.NITROEXPLOSION4, () => HUES.red),
  ...stages(El.AMOEBA2EXPLOSION1, El.AMOEBA2EXPLOSION4, (theme) => theme.amoeba),
  ...stages(El.NUTCRACK1, El.NUTCRACK4, () => HUES.wood),
];
