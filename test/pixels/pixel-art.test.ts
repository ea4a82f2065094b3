import { describe, expect, it } from 'vitest';
import { artStrip, flip, layer, mirrored, mix, outlined, paint, shift, turn } from '../../src/pixels/pixel-art.js';

const picture = (rows: string) => paint(rows.split(' '), { a: 0x102030, b: 0xffffff, k: 0x000000 });

describe('pixel art', () => {
  it('paints inks opaque, black too, and dots transparent', () => {
    expect([...picture('a.k').pixels]).toEqual([0x10, 0x20, 0x30, 255, 0, 0, 0, 0, 0, 0, 0, 255]);
  });

  it.each([
    ['flips', flip(picture('ab. k..')), '.ba ..k'],
    ['turns clockwise', turn(picture('ab. k..'), 1), 'ka .b ..'],
    ['turns three quarters', turn(picture('ab. k..'), 3), '.. b. ak'],
    ['shifts', shift(picture('ab. k..'), 1, 1), '... .ab'],
    ['layers on the middle', layer(picture('aaaaa aaaaa aaaaa'), picture('k.b')), 'aaaaa akaba aaaaa'],
    ['outlines', outlined(picture('a'), 0), '.k. kak .k.'],
  ])('%s', (_, actual, expected) => {
    expect(actual).toEqual(picture(expected));
  });

  it('reads drawings side by side, and completes halves', () => {
    expect(artStrip('\n  ab k\n  .a b').map(mirrored)).toEqual([
      ['abba', '.aa.'],
      ['kk', 'bb'],
    ]);
  });

  it('refuses a ragged drawing and an unknown ink', () => {
    expect(() => artStrip('ab k\na bk')).toThrow('does not match the first: a bk');
    expect(() => picture('az')).toThrow('no colour for "z"');
  });

  it('mixes each channel alone', () => {
    expect(mix(0x0080ff, 0x808001, 0.5)).toBe(0x408080);
    expect(mix(0x808080, 0xf08010, 2)).toBe(0xff8000);
  });
});
