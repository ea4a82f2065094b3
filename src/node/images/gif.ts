import { clamp } from '../../grid/geometry.js';
import { CHANNELS } from '../../pixels/pixel-art.js';
import type { Animation } from '../../render/animation.js';

/** Browsers slow a shorter delay down to a tenth of a second, and sharp takes no longer one. */
const SHORTEST_DELAY_MS = 20;
const LONGEST_DELAY_MS = 65535;

/** Dithering would make pixels differ between frames, and only those that stay the same cost nothing. */
const GIF_OPTIONS = { effort: 1, dither: 0, loop: 0 };

export async function encodeGif({ strip: { width, height, pixels }, delaysMs }: Animation): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  const raw = { width, height, channels: CHANNELS, pageHeight: height / delaysMs.length } as const;
  const delay = delaysMs.map((ms) => clamp(Math.round(ms), SHORTEST_DELAY_MS, LONGEST_DELAY_MS));
  return sharp(pixels, { raw })
    .removeAlpha()
    .gif({ ...GIF_OPTIONS, delay })
    .toBuffer();
}
