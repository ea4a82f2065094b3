import type { Picture } from '../grid/picture.js';
import { CHANNELS } from '../grid/pixel-art.js';

export async function encodePng({ width, height, pixels }: Picture): Promise<Uint8Array> {
  // Loaded on first use: a command that writes no picture does not pay for it.
  const { default: sharp } = await import('sharp');
  return sharp(pixels, { raw: { width, height, channels: CHANNELS } })
    .png()
    .toBuffer();
}
