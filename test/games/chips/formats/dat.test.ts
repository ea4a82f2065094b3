import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../../src/diagnostics/diagnostics.js';
import { dat } from '../../../../src/games/chips/formats/dat.js';
import { CELLS } from '../../../../src/games/chips/level.js';
import { corridor, datOf, hex, setOf } from './corridor.js';

const ROW = hex(
  'acaa0201 0100 3b00 0100 0000 0100 0100' +
    '1100 6e00022215 ffff00 ffff00 ffff00 fffe00' +
    '0f00 ffff00 ffff00 ffff00 ffff00 ff0400' +
    '0d00 0304526f7700 0605d8dbdadd00',
);
const read = (bytes: Uint8Array) => dat.read(bytes, 'a.dat');
const wire = { from: { x: 1, y: 2 }, to: { x: 3, y: 4 } };

test('a level is written in these bytes', () => {
  expect(datOf(corridor())).toEqual(ROW);
});

test('a run is cut into pieces of 255, and a remainder below four is spelt out', () => {
  const top = new Uint8Array(CELLS).fill(1, 0, 258).fill(0xff, 258, 259);
  expect(datOf(corridor({ top })).slice(18, 27)).toEqual(hex('ffff01 010101 ff01ff'));
});

test('every tile, list and field survives', () => {
  const layer = fc
    .array(fc.tuple(fc.nat(255), fc.nat(CELLS), fc.nat(300)))
    .map((runs) => runs.reduce((tiles, [tile, at, size]) => tiles.fill(tile, at, at + size), new Uint8Array(CELLS)));
  const text = fc.string({ unit: fc.constantFrom(...'aZ "\n\\é€—ÿ'), maxLength: 254, size: 'max' });
  const point = (max: number) => fc.record({ x: fc.nat(max), y: fc.nat(max) });
  const wires = (maxLength: number) => fc.array(fc.record({ from: point(65535), to: point(65535) }), { maxLength });
  const parts = fc.record({
    ruleset: fc.constantFrom('lynx' as const, 'ms' as const),
    number: fc.nat(65535),
    seconds: fc.nat(65535),
    chips: fc.nat(65535),
    top: layer,
    bottom: layer,
    title: text,
    hint: text,
    author: text,
    traps: wires(25),
    cloners: wires(31),
    creatures: fc.array(point(255), { maxLength: 127, size: 'max' }),
    fields: fc.array(fc.record({ id: fc.constantFrom(0, 3, 8, 11, 255), data: fc.uint8Array() })),
  });
  const property = fc.property(parts, (more) => {
    const set = setOf([corridor(more)]);
    const { bytes, losses } = dat.write(set);
    expect([read(bytes), losses]).toEqual([{ set, warnings: [] }, []]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('fields 1 and 2 override the time and the chips, and are kept', () => {
  const fields = [
    { id: 1, data: hex('2c01') },
    { id: 2, data: hex('0700') },
  ];
  expect(read(datOf(corridor({ fields }))).set.caves).toEqual([corridor({ seconds: 300, chips: 7, fields })]);
});

test('what does not fit is named, and the file stays sound', () => {
  const level = corridor({
    title: 'Łódź',
    hint: 'h'.repeat(255),
    traps: Array(26).fill(wire),
    cloners: Array(32).fill(wire),
    creatures: Array(128).fill(wire.to),
  });
  const { bytes, losses } = dat.write(setOf([level]));
  expect(losses).toEqual([
    'level 1: the title has ? in place of Ł ź',
    'level 1: the hint is cut to 254 characters',
    'level 1: only the first 25 of the 26 trap wires are kept',
    'level 1: only the first 31 of the 32 clone wires are kept',
    'level 1: only the first 127 of the 128 creatures in the list are kept',
  ]);
  const [{ title, hint, traps, cloners, creatures }] = read(bytes).set.caves;
  expect([title, hint.length, traps.length, cloners.length, creatures.length]).toEqual(['?ód?', 254, 25, 31, 127]);
});

test.each([
  [{ seconds: 65536 }, 'level 1: the time limit is 65536, and a .dat file holds only 0 to 65535'],
  [{ creatures: [{ x: 256, y: 0 }] }, 'level 1: a position in a list is 256'],
  [{ fields: [{ id: 11, data: new Uint8Array(256) }] }, 'level 1: the length of field 11 is 256'],
])('a number out of range is an error (%#)', (more, message) => {
  expect(() => datOf(corridor(more))).toThrow(message);
});

test('new levels take their places and default passwords, and others keep their numbers', () => {
  const fresh = corridor({ number: undefined, password: '' });
  const { bytes, losses } = dat.write(setOf([fresh, corridor({ number: 7 }), corridor(), fresh]));
  const found = read(bytes).set.caves.map(({ number, password }) => `${number} ${password}`);
  expect(found).toEqual(['1 BDHP', '7 ABCD', '1 ABCD', '4 YMCJ']);
  expect(losses).toEqual([]);
});

test.each([
  [ROW.with(3, 2), 'byte 0: this is not the signature of a .dat file'],
  [ROW.slice(0, 30), 'level 1, byte 8: the level is cut off: the file ends at byte 30'],
  [ROW.with(4, 2), "level 2, byte 67: the level's length is cut off: the file ends at byte 67"],
  [ROW.with(14, 2), "level 1, byte 14: the map's coding is 2, not 1"],
  [ROW.with(33, 0xff), 'level 1, byte 32: the top layer has more than 1024 tiles'],
  [ROW.with(33, 0xfd), 'level 1, byte 35: the top layer has only 1023 of its 1024 tiles'],
  [ROW.with(52, 6), 'level 1, byte 60: the fields end here, but the level goes on to byte 67'],
  [ROW.with(54, 4), 'level 1, byte 56: a list of 4 bytes cannot hold items of 10 each'],
  [ROW.with(61, 6), 'level 1, byte 62: field 6 is cut off: the list of fields ends at byte 67'],
])('a broken file gives the level and the offset (%#)', (bytes, message) => {
  expect(() => read(bytes)).toThrow(new InputError(`a.dat: ${message}`).message);
});

test('bytes after the last level, and a missing password, draw warnings', () => {
  expect(read(Uint8Array.of(...datOf(corridor({ password: '' })), 0)).warnings.map((it) => it.message)).toEqual([
    'a.dat: level 1, byte 8: Tile World drops a level that has no password of four letters',
    'a.dat: byte 60: what follows the last level is ignored',
  ]);
});

test('a file that is cut off anywhere is refused with an offset', () => {
  for (let size = 0; size < ROW.length; size++) expect(() => read(ROW.slice(0, size))).toThrow(/byte \d+: .* cut off/);
});

test('after an empty list, the next field with its id is the list', () => {
  const withCloners = (data: Uint8Array) =>
    datOf(corridor({ fields: [new Uint8Array(), data].map((it) => ({ id: 5, data: it })) }));
  expect(read(withCloners(hex('0100 0200 0300 0400'))).set.caves).toEqual([corridor({ cloners: [wire] })]);
  expect(() => read(withCloners(hex('01')))).toThrow('a list of 1 bytes cannot hold items of 8 each');
});
