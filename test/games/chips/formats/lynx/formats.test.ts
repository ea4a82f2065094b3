import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../../src/diagnostics/diagnostics.js';
import { dat } from '../../../../../src/games/chips/formats/dat.js';
import { packLevel } from '../../../../../src/games/chips/formats/entry.js';
import { TERRAIN } from '../../../../../src/games/chips/formats/lynx/codes.js';
import { compress, expand } from '../../../../../src/games/chips/formats/lynx/compression.js';
import { encodeLevel } from '../../../../../src/games/chips/formats/lynx/layout.js';
import { fileset, pak } from '../../../../../src/games/chips/formats/lynx/pak.js';
import { rom } from '../../../../../src/games/chips/formats/lynx/rom.js';
import type { Level } from '../../../../../src/games/chips/level.js';
import { Tile } from '../../../../../src/games/chips/tiles.js';
import { Random } from '../../../../../src/random/random.js';
import { folderWith } from '../../../../node/folder.js';
import { runProgram, testWith } from '../../../../outside.js';
import { at, BUSY, blankRom, CHIP, levelOf, setOf, THIRD, wire } from './samples.js';

const { header } = setOf();
const filesOf = (...levels: Level[]) => [...fileset.assemble(header, levels.map(packLevel), () => {})];
const patch = (bytes: Uint8Array, ...levels: Level[]) =>
  [...rom.assemble(header, levels.map(packLevel), () => {}, { name: 'a.lnx', existing: { name: 'a.lnx', bytes } })][0];

describe('round trips', () => {
  test('a ROM keeps levels in the slots of their numbers', () => {
    const { bytes, losses } = rom.write(setOf(BUSY, THIRD));
    expect(losses).toEqual([]);
    expect(rom.read(bytes, 'a.lnx')).toEqual({ set: setOf(BUSY, THIRD), warnings: [] });
  });

  test('so does a fileset', () => {
    const files = filesOf(BUSY, THIRD);
    expect(files.map(({ name }) => name)).toEqual(['lesson_1.pak', 'lesson_3.pak']);
    expect(fileset.read((name) => files.find((file) => file.name === name), 'p').set).toEqual(setOf(BUSY, THIRD));
    expect(pak.read(files[1].bytes, 'p/LESSON_3.PAK').set).toEqual(setOf(THIRD));
  });

  test('patching a ROM touches only the index and the levels', () => {
    const before = new Uint8Array(4096).fill(0x55);
    before.set(blankRom());
    const after = patch(before, THIRD);
    const end = 0x840 + 149 * 5 + filesOf(THIRD)[0].bytes.length;
    const others = (bytes: Uint8Array) => [bytes.slice(0, 0x2f0), bytes.slice(0x7a0, 0x840), bytes.slice(end)];
    expect(others(after)).toEqual(others(before));
    expect(rom.read(after, 'a.lnx').set).toEqual(setOf(THIRD));
  });

  test('whatever changes is named, and a second trip changes nothing', () => {
    const tile = fc.integer({ min: 0, max: 0x6b });
    const cells = fc.array(fc.oneof(tile, fc.tuple(tile, tile)), { maxLength: 3 });
    const text = fc.string({ unit: fc.constantFrom('A', 'A', 'b', ' ', '%', '&', 'é', '\n'), maxLength: 30 });
    const [whole, changed] = [new Set(), new Set()];
    // Nearly every level with all three at random loses something, so most have only one.
    const rarely = <Value>(wild: fc.Arbitrary<Value>, plain: Value) =>
      fc.oneof(wild, { weight: 2, arbitrary: fc.constant(plain) });
    const parts = fc.tuple(rarely(cells, [Tile.Wall]), rarely(text, 'A TITLE'), rarely(text, 'A HINT'));
    const property = fc.property(parts, ([rest, title, hint]) => {
      const level = levelOf([CHIP, ...rest], { title, hint });
      const { bytes, losses } = pak.write(setOf(level));
      const { set } = pak.read(bytes, 'a.pak');
      const [back] = set.caves;
      const trimmed = (it: Level) => ({ ...it, hint: it.hint.trimEnd() });
      if (losses.length === 0) expect(trimmed(back)).toEqual(trimmed(level));
      (losses.length === 0 ? whole : changed).add(JSON.stringify([rest, title, hint]));
      expect(pak.write(set).losses).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(Math.min(whole.size, changed.size)).toBeGreaterThan(10);
  });
});

test.each<[Level, ...string[]]>([
  [
    levelOf([CHIP, Tile.ThinWallNorth, [Tile.Block, Tile.ThinWallWest]]),
    'north and west thin walls become floor, at 1,0 2,0',
  ],
  [
    levelOf([CHIP, ...new Array(7).fill(0x33)]),
    'tiles that the Lynx lacks become floor, at 1,0 2,0 3,0 4,0 5,0 6,0 and 1 more',
  ],
  [
    levelOf([
      [CHIP, Tile.Bug],
      [Tile.Floor, Tile.Fire],
    ]),
    'buried tiles are dropped, at 0,0 1,0',
  ],
  [levelOf([CHIP, Tile.CloneBlock]), 'plain blocks and blocks that face north are not told apart, at 1,0'],
  [levelOf([CHIP, Tile.IcChip], { chips: 3 }), 'the chips required fall from 3 to the 1 that are on the map'],
  [
    levelOf([CHIP, Tile.BrownButton, Tile.Trap, Tile.Trap], { traps: [wire(1, 3), wire(0, 2)] }),
    'trap wires change to reading order: the button at 1,0 works 2,0 instead of 3,0',
    'trap wires that do nothing under the Lynx rules are dropped: 1',
  ],
  [
    levelOf([CHIP, Tile.CloneMachine, Tile.RedButton]),
    'clone wires change to reading order: the button at 2,0 works 1,0 instead of nothing',
  ],
  [
    levelOf([CHIP, Tile.Bug], { creatures: [at(0), at(1), at(1), at(9)] }),
    'entries of the creature list that repeat, or point at no actor, are dropped: 2',
  ],
  [
    levelOf([CHIP], { title: 'Café & a very long title' }),
    'the title is put in capitals',
    'the title has characters that the Lynx lacks: "é" "&"',
    'the title is cut to 19 characters: "CAFE  A VERY LONG T"',
  ],
  [levelOf([CHIP], { hint: 'ABCD '.repeat(29) }), 'the hint is cut to 7 lines, and ends with "ABCD ABCD ABCD ABCD"'],
  [levelOf([CHIP], { hint: 'A'.repeat(20) }), 'the hint has a word that is split over lines of 19 characters'],
  [
    levelOf([CHIP], { password: 'ABCD', author: 'Ann', fields: [{ id: 8, data: Uint8Array.of(1) }] }),
    'the password ABCD becomes BDHP',
    'the author, Ann, is not kept',
    'field 8 is not kept',
  ],
  [
    levelOf([CHIP], { solution: { seed: 0, stepping: 0, randomForce: 0, ticks: 4, moves: [] } }),
    'the solution is not kept',
  ],
])('loss %#', (level, ...losses) => {
  expect(rom.write(setOf(level)).losses).toEqual(losses.map((loss) => `level 1: ${loss}`));
});

test('the losses of a whole set are named', () => {
  const caves = [BUSY, levelOf([CHIP], { password: 'JXMJ' }), levelOf([], { number: 150 })];
  const set = { header: { ruleset: 'ms' }, caves: caves.map((level) => ({ ...level, ruleset: 'ms' })) };
  expect(rom.write(set).losses).toEqual([
    'the MS ruleset is not kept: the levels are played by the Lynx rules',
    'level 1: an earlier level with this number is left out',
    'level 1: the password JXMJ becomes BDHP',
    'level 150: it is left out, as the Lynx has levels 1 to 149',
  ]);
});

describe('refusals', () => {
  test('every level that the Lynx cannot hold is named', () => {
    const rows = [
      [],
      [CHIP, CHIP],
      [CHIP, ...new Array(127).fill(Tile.Block)],
      [CHIP, ...new Array(128).fill(Tile.Bug)],
    ];
    expect(() => filesOf(...rows.map((cells) => levelOf(cells, { number: undefined })))).toThrow(
      [
        'error: level 1: the Lynx needs exactly one Chip, and there is none',
        'error: level 2: the Lynx needs exactly one Chip, and there are 2',
        'error: level 4: the Lynx has room for 128 actors (Chip, monsters and blocks), and there are 129',
      ].join('\n'),
    );
  });

  test('levels that do not fit a ROM', () => {
    const random = new Random('noise');
    const noise = () =>
      levelOf([CHIP, ...Array.from({ length: 1023 }, () => random.pick(TERRAIN))], { number: undefined });
    expect(() => patch(blankRom(), ...Array.from({ length: 70 }, noise))).toThrow(
      /the levels take 7\d{4} bytes, and a.lnx has room for 72960/,
    );
  });

  const image = rom.write(setOf(THIRD)).bytes;
  test.each([
    [image.slice(1), "byte 0: this is not the signature of a Lynx ROM of Chip's Challenge"],
    [blankRom(), 'level 1, byte 752: its entry in the index is cut off: the file ends at byte 756'],
    [image.slice(0, 2130), 'level 3, byte 2122: the level is cut off: the file ends at byte 2130'],
    [image.with(0x2f8, 0), 'level 2, byte 760: the index puts it at byte 69, which is not past the index'],
    [image.with(0x2f6, 4), 'level 1, byte 2116: the data ends after 4 of its 5 bytes'],
  ])('bad ROM %#', (bytes, message) => {
    expect(() => rom.read(bytes, 'a.lnx')).toThrow(`error: a.lnx: ${message}`);
  });

  const data = encodeLevel(THIRD);
  const plain = (bytes: Uint8Array) => Uint8Array.of(0, 0, bytes.length & 255, bytes.length >> 8, ...bytes);
  test.each([
    [new Uint8Array(), 'byte 0: the data ends within its header'],
    [plain(data.slice(0, 100)), 'byte 104: the data expands to 100 bytes, too few for a level'],
    [plain(data.with(33, 0x34)), 'byte 37: cell 1,1 has the unknown terrain 0x34'],
    [plain(data.with(1025, 0x30)), 'byte 1029: actor 2 is of the unknown kind 0x30'],
    [plain(data.with(1025, 8).with(1153, 8)), 'byte 1029: cell 1,0 has two actors'],
    [plain(data.with(1410, 0x31)), 'byte 1414: the text has the unknown character 0x31'],
    [plain(data.slice(0, -1)), 'byte 1416: the text has no end'],
  ])('bad .pak file %#', (bytes, message) => {
    expect(() => pak.read(bytes, 'lesson_3.pak')).toThrow(`error: lesson_3.pak: level 3, ${message}`);
  });

  test('a damaged byte is never an internal error', () => {
    const bytes = compress(encodeLevel(BUSY));
    const failures = [...bytes.keys()].flatMap((offset) => {
      try {
        return pak.read(bytes.with(offset, bytes[offset] ^ 0x35), 'a.pak') && [];
      } catch (error) {
        return error;
      }
    });
    expect(failures.length).toBeGreaterThan(0);
    expect(failures.filter((error) => !(error instanceof InputError))).toEqual([]);
  });
});

describe('real c4', () => {
  const everyTerrain = levelOf([CHIP, ...TERRAIN], { number: 2, password: 'JXMJ', chips: 2 });
  const levels = [BUSY, everyTerrain, THIRD];

  testWith('c4', 'expands to the same data as we write, and we read its ROM', () => {
    const folder = folderWith({ 'a.dat': dat.write(setOf(...levels)).bytes, 'a.lnx': blankRom() });
    mkdirSync(join(folder, 'p'));
    for (const output of ['p', 'a.lnx']) expect(runProgram('c4', ['a.dat', output], folder).status).toBe(0);
    const files = filesOf(...levels);
    expect(files).toHaveLength(levels.length);
    for (const [index, { name }] of files.entries()) {
      expect(expand(readFileSync(join(folder, 'p', name)), expect.unreachable as never).data).toEqual(
        encodeLevel(levels[index]),
      );
    }
    const theirs = rom.read(readFileSync(join(folder, 'a.lnx')), 'a.lnx');
    expect(theirs).toEqual(rom.read(patch(blankRom(), ...levels), 'a.lnx'));
  });

  testWith('c4', 'reads our ROM and fileset, but for the creature list and plain blocks', () => {
    const folder = folderWith(Object.fromEntries(filesOf(BUSY, THIRD).map(({ name, bytes }) => [`p/${name}`, bytes])));
    writeFileSync(join(folder, 'a.lnx'), patch(blankRom(), BUSY, THIRD));
    for (const input of ['p', 'a.lnx']) {
      expect(runProgram('c4', [input, 'back.dat'], folder)).toMatchObject({ status: 0, stderr: '' });
      const { set } = dat.read(readFileSync(join(folder, 'back.dat')), 'back.dat');
      expect(set).toEqual(setOf({ ...BUSY, creatures: [], top: BUSY.top.with(1, Tile.CloneBlock) }, THIRD));
    }
  });
});
