import type { Picture } from '../../pixels/picture.js';
import { ALPHA, CHANNELS, OPAQUE } from '../../pixels/pixel-art.js';
import type { Figure } from '../../render/svg.js';

/**
 * Tiles repeat exactly, which plain deflate finds and row filters would hide. Above level 7 the time doubles for
 * a tenth fewer bytes. sharp's palette mode is left off, because it quantises.
 */
const PNG_OPTIONS = { compressionLevel: 7, adaptiveFiltering: false, palette: false };

/** Lossless. The same picture gives the same bytes. */
export async function encodePng({ width, height, pixels }: Picture): Promise<Uint8Array<ArrayBuffer>> {
  if (!ArrayBuffer.isView(pixels)) throw new TypeError('encodePng takes a picture, such as render() gives');
  // Loaded on first use: a command that writes no picture does not pay for it.
  const { default: sharp } = await import('sharp');
  // No picture is encoded twice, so sharp's cache would only hold memory.
  sharp.cache(false);
  const image = sharp(pixels, { raw: { width, height, channels: CHANNELS } });
  return (isOpaque(pixels) ? image.removeAlpha() : image).png(PNG_OPTIONS).toBuffer();
}

export async function figureAsPng({ svg, insets }: Figure): Promise<Uint8Array<ArrayBuffer>> {
  const { default: sharp } = await import('sharp');
  const overlays = insets.map(({ picture: { width, height, pixels }, corner }) => ({
    input: Buffer.from(pixels),
    raw: { width, height, channels: CHANNELS } as const,
    left: corner.x,
    top: corner.y,
  }));
  return sharp(Buffer.from(svg)).composite(overlays).png(PNG_OPTIONS).toBuffer();
}

function isOpaque(pixels: Uint8ClampedArray): boolean {
  for (let at = ALPHA; at < pixels.length; at += CHANNELS) if (pixels[at] !== OPAQUE) return false;
  return true;
}
