import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../../src/diagnostics/diagnostics.js';
import { amiga } from '../../../../../src/games/boulderdash/formats/amiga/amiga.js';
import { decrunch } from '../../../../../src/games/boulderdash/formats/amiga/powerpacker.js';
import { Random } from '../../../../../src/random/random.js';
import { folderWith } from '../../../../node/folder.js';
import { runProgram, testWith } from '../../../../outside.js';
import { crunch } from './crunch.js';
import { game, latin1, read } from './games.js';

const EFFICIENCIES = [
  [9, 9, 9, 9],
  [9, 10, 10, 10],
  [9, 10, 11, 11],
  [9, 10, 12, 12],
  [9, 10, 12, 13],
];

/** Noise, and repeats of it of many lengths and distances. */
function sample(seed: string) {
  const random = new Random(seed);
  const bytes: number[] = [];
  while (bytes.length < 5000) {
    for (let count = random.below(7); count > 0; count--) bytes.push(random.below(256));
    const distance = 1 + random.below(Math.min(bytes.length + 1, random.pick([100, 500, 5000])));
    for (let count = random.pick([2, 3, 4, 6, 11, 12, 30]); count > 0; count--) bytes.push(bytes.at(-distance) ?? 0);
  }
  return Uint8Array.from(bytes);
}

for (const widths of EFFICIENCIES) {
  testWith('ancient', `unpacks as ancient does, with distances of ${widths} bits`, () => {
    const used = new Set<string>();
    const text = sample(String(widths));
    const crunched = crunch(text, widths, used);
    const folder = folderWith({ 'a.pp': crunched });
    expect(runProgram('ancient', ['decompress', 'a.pp', 'a'], folder).status).toBe(0);
    expect(decrunch(crunched, 'a.pp')).toEqual(Uint8Array.from(readFileSync(join(folder, 'a'))));
    expect(decrunch(crunched, 'a.pp')).toEqual(text);
    // Five kinds of literal run, three short matches, and four long ones.
    expect(used.size).toBe(12);
  });
}

const CRUNCHED = crunch(latin1(game()));
const END = CRUNCHED.length;

test('a crunched game reads as the plain one, and its mistakes are placed in the text', () => {
  expect(amiga.recognises(CRUNCHED)).toBe(true);
  expect(amiga.read(CRUNCHED, 'a')).toEqual(read(game()));
  expect(() => amiga.read(crunch(latin1('BoulderGame(\n#')), 'a')).toThrow('a (unpacked):2:1: error: this comment');
});

test.each([
  [CRUNCHED.slice(0, 9), 'byte 9', 'it ends before any data'],
  [CRUNCHED.with(5, 40), 'byte 5', 'a distance cannot have 40 bits'],
  [CRUNCHED.with(-1, 99), `byte ${END - 1}`, 'its last word cannot have 99 unused bits'],
  [CRUNCHED.with(-3, 9), 'byte 8', 'its data runs out'],
  [CRUNCHED.with(-2, 1), 'byte \\d+', 'data is left over'],
  [crunch(latin1('abcdef')).with(-2, 3), 'byte \\d+', 'it unpacks to more than the 3 bytes'],
  [latin1('PP20\t\t\t\t\0\0\0\x01\0\0\t\0'), 'byte 10', 'it repeats text from beyond the end'],
])('damage %# is placed and named', (bytes, place, cause) => {
  expect(() => decrunch(bytes, 'a')).toThrow(new RegExp(`a: ${place}: the crunched file is damaged: ${cause}`));
});

test('no damage gives any other error', () => {
  const property = fc.property(fc.nat(END - 1), fc.nat(255), fc.nat(3), (at, byte, cut) => {
    try {
      amiga.read(CRUNCHED.with(at, byte).slice(0, END - cut), 'a');
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the unpacked size has a limit', () => {
  expect(() => decrunch(CRUNCHED.with(-4, 255), 'game')).toThrow(`game: byte ${END - 4}: over the limit of 4,194,304`);
});
