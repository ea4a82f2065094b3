import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { encodePng } from '../../../src/node/images/png.js';
import { plot } from '../../../src/pixels/pixel-art.js';
import { Random } from '../../../src/random/random.js';

describe('encodePng', () => {
  it.each([
    ['an opaque picture', 0, false],
    ['a picture with holes', 0.2, true],
  ])('keeps every pixel of %s, in the same bytes each time', async (_, holes, hasAlpha) => {
    const random = new Random('noise');
    const picture = plot({ width: 37, height: 23 }, () => (random.chance(holes) ? undefined : random.below(1 << 24)));
    const png = await encodePng(picture);
    expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 37, height: 23, hasAlpha });
    expect(new Uint8ClampedArray(await sharp(png).ensureAlpha().raw().toBuffer())).toEqual(picture.pixels);
    expect(await encodePng(picture)).toEqual(png);
  });
});
