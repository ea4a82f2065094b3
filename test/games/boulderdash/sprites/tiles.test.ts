import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newCave } from '../../../../src/games/boulderdash/cave.js';
import { C64_COLORS, DEFAULT_COLORS } from '../../../../src/games/boulderdash/colors.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { ELEMENT_NAMES, PLAIN } from '../../../../src/games/boulderdash/elements.js';
import { tileSet } from '../../../../src/games/boulderdash/sprites/tiles.js';
import type { Picture } from '../../../../src/pixels/picture.js';

const { settings } = newCave();
const tiles = tileSet(DEFAULT_COLORS, settings);
const plainElements = [...new Set(PLAIN)];
const digest = ({ pixels }: Picture) => Buffer.from(pixels).toString('base64');

/** The mean gap between two sprites in red, green and blue. */
function difference(a: Picture, b: Picture): number {
  return a.pixels.reduce((sum, value, at) => sum + Math.abs(value - b.pixels[at]), 0) / (16 * 16 * 3);
}

describe('tileSet', () => {
  it('has an opaque 16x16 sprite for every element in every phase, blank only for SPACE and NONE', () => {
    const blank = new Set<string>();
    for (const element of plainElements) {
      for (let phase = 0; phase < 8; phase++) {
        const { width, height, pixels } = tiles.sprite(element, phase);
        expect([width, height, pixels.every((value, at) => at % 4 < 3 || value === 255)]).toEqual([16, 16, true]);
        if (new Set(new Uint32Array(pixels.buffer)).size === 1) blank.add(ELEMENT_NAMES[element]);
      }
    }
    expect([...blank]).toEqual(['SPACE', 'NONE']);
  });

  it('draws no two plain elements alike', () => {
    const looks = plainElements.map((element) => digest(tiles.sprite(element)));
    const repeats = plainElements.filter((_, index) => looks.indexOf(looks[index]) !== index);
    expect(repeats.map((element) => ELEMENT_NAMES[element])).toEqual(['NONE']);
  });

  it('draws a marked element as its plain twin, and each sprite only once', () => {
    for (const [element, plain] of PLAIN.entries()) expect(tiles.sprite(element)).toBe(tiles.sprite(plain));
  });

  const painted = [El.NONE, El.SPACE, El.DIRT, El.STEELWALL, El.WALL, El.AMOEBA, El.SLIME];
  it.each(painted.map((element, index) => [index, element]))('colour %i paints its own material', (index, element) => {
    const other = tileSet(DEFAULT_COLORS.with(index, 'Red'), settings);
    const changed = painted.filter((each) => digest(other.sprite(each)) !== digest(tiles.sprite(each)));
    // The background also shows between the drips of slime.
    expect(changed).toEqual(element === El.SPACE ? [El.SPACE, El.SLIME] : [element]);
  });

  it('keeps the common elements apart under any colours', () => {
    const common = [...painted.slice(1), El.BOULDER, El.DIAMOND, El.MAGICWALL, El.FIREFLYl, El.INBOX, El.OUTBOX];
    const colors = fc.array(fc.constantFrom(...C64_COLORS, '#0000ff', '#010000'), { minLength: 7, maxLength: 7 });
    const property = fc.property(colors, (names) => {
      const sprites = common.map((element) => tileSet(names, settings).sprite(element));
      const gaps = sprites.flatMap((a, index) => sprites.slice(0, index).map((b) => difference(a, b)));
      expect(Math.min(...gaps)).toBeGreaterThan(25);
    });
    const examples = C64_COLORS.map((name): [string[]] => [Array(7).fill(name)]);
    fc.assert(property, { seed: 1, numRuns: 60, examples });
  });

  it.each([
    ['dirtLooksLike', [El.DIRT]],
    ['amoeba2LooksLike', [El.AMOEBA2]],
    ['expandingWallLooksLike', [El.HEXPANDINGWALL, El.VEXPANDINGWALL, El.EXPANDINGWALL]],
  ])('honours %s', (setting, elements) => {
    const disguised = tileSet(DEFAULT_COLORS, { ...settings, [setting]: El.CLOCK });
    const clocks = plainElements.filter((element) => disguised.sprite(element) === disguised.sprite(El.CLOCK));
    expect(new Set(clocks)).toEqual(new Set([...elements, El.CLOCK]));
  });

  it.each([El.DIAMOND, El.FIREFLYl, El.BUTTERFLYd, El.AMOEBA, El.OUTBOXopen, El.GUY])(
    'animates element %i',
    (element) => {
      const frames = Array.from({ length: 16 }, (_, phase) => digest(tiles.sprite(element, phase)));
      expect(new Set(frames).size).toBeGreaterThan(1);
      expect(frames.slice(8)).toEqual(frames.slice(0, 8));
    },
  );
});
