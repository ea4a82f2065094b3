import { describe, expect, it } from 'vitest';
import { pickColors } from '../../../src/games/boulderdash/color-schemes.js';
import { colorName, colorRgb } from '../../../src/games/boulderdash/colors.js';
import { luma } from '../../../src/pixels/pixel-art.js';
import { Random } from '../../../src/random/random.js';

const picks = () => Array.from({ length: 200 }, (_, seed) => pickColors(new Random(String(seed))));
const lightness = (name: string) => luma(colorRgb(name).reduce((color, channel) => color * 256 + channel));

describe('pickColors', () => {
  it('picks by the seed alone, from at least a dozen schemes', () => {
    expect(picks()).toEqual(picks());
    expect(new Set(picks().map(String)).size).toBeGreaterThanOrEqual(12);
  });

  it("gives seven names, spelt as we write them, that can be told apart in GDash's graphics", () => {
    for (const colors of picks()) {
      expect(colors).toHaveLength(7);
      expect(colors.map(colorName)).toEqual(colors);
      const [, background, dirt, steel, brick] = colors.map(lightness);
      expect(background).toBe(0);
      expect(Math.min(dirt, steel)).toBeGreaterThan(70);
      expect(brick - Math.max(dirt, steel)).toBeGreaterThan(70);
    }
  });
});
