import { expect, test } from 'vitest';
import { buildCave } from '../../../src/games/boulderdash/build.js';
import { newCave } from '../../../src/games/boulderdash/cave.js';
import { colorRgb } from '../../../src/games/boulderdash/colors.js';
import { checksum, digest } from '../../../src/games/boulderdash/digest.js';
import { El } from '../../../src/games/boulderdash/element-ids.js';
import { MARKED } from '../../../src/games/boulderdash/elements.js';
import { makeMoves, parseMoves } from '../../../src/games/boulderdash/moves.js';

test.each([
  ['.14 r3 UR d2 F k', '.14 r3 UR d2 F k'],
  ['r r\tr0 2r', 'r4'],
  ['udlr lr uF x', 'ur l U .'],
])('the moves %s are written %s', (text, written) => {
  expect(makeMoves(parseMoves(text))).toBe(written);
});

test.each([
  ['orange', [0x90, 0x5f, 0x25]],
  ['1C4AC9', [0x1c, 0x4a, 0xc9]],
  ['Atari08', [128, 128, 128]],
  ['c64dtv0F', [195, 195, 195]],
  ['Atari18', [162, 140, 11]],
])('the colour %s', (name, rgb) => {
  expect(colorRgb(name)).toEqual(rgb);
});

test('a default cave has the checksum that GDash gives it', () => {
  expect(checksum(buildCave(newCave(), 1, 0).grid.cells)).toBe(1027322201);
});

test('a digest tells elements apart, but not their marks', () => {
  const of = (element: number) => digest(Uint16Array.of(element));
  expect(of(MARKED[El.BOULDER])).toBe(of(El.BOULDER));
  expect(of(El.DIAMOND)).not.toBe(of(El.BOULDER));
});
