import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Diagnostic, InputError } from '../../../../../src/diagnostics/diagnostics.js';
import { text } from '../../../../../src/games/chips/formats/text/text.js';
import { stacked, Tile } from '../../../../../src/games/chips/tiles.js';
import { levelOf, read } from './sources.js';

const TILES = ['tiles', 'g\tglider n', 'b\tbrown button', '*\ttrap', 'r\tred button', '+\tcloner', 'end'];
const at = (x: number, y = 0) => ({ x, y });
const brief = ({ range, message }: Diagnostic) => `${range?.start.line}:${range?.start.column} ${message}`;

function errorsOf(source: string) {
  try {
    read(source);
  } catch (error) {
    if (error instanceof InputError) return error.diagnostics;
    throw error;
  }
  return [];
}

test.each([
  ['x\tTelep', 'x', Tile.Teleport],
  ['x\twall south', 'x', Tile.ThinWallSouth],
  ['x\tinvisible wall', 'x', Tile.AppearingWall],
  ['x\thidden wall', 'x', Tile.HiddenWall],
  ['x\thidden wall temporary', 'x', Tile.AppearingWall],
  ['x\t0x2A', 'x', Tile.Bomb],
  ['x\tfrog', 'xe', Tile.Teeth + 3],
  ['x\tkey', 'xy', Tile.YellowKey],
  ['xy\tblock+ice se', 'xy', stacked(Tile.Block, Tile.IceSoutheast)],
  ['x\tspy', '[x', stacked(Tile.Block, Tile.Thief)],
  ['x\tspy', ' x', stacked(Tile.Floor, Tile.Thief)],
  ['|\tspy', ' |', Tile.ThinWallEast],
  ['%\tspy', '%', Tile.Thief],
  ['% a remark\n\n  x    blue  door  ', 'x', Tile.BlueDoor],
])('after %j, the cell %j is element %i', (definition, cell, element) => {
  const { top, bottom } = levelOf('tiles', definition, 'end', 'map 2 1', cell, 'end');
  expect(stacked(top[34], bottom[34])).toBe(element);
});

test.each([
  [['hint "a\\"b\\\\ \\351\\200"'], { hint: 'a"b\\ é€' }],
  [['hint a\\101', 'HINT  "b "', 'name U'], { hint: 'a\\101 b ', title: 'T U' }],
  [['map', '$$ $$', 'end'], { chips: 4, password: 'BDHP', number: 1 }],
  [['level 9', 'time 30', 'chips 0', 'map', '$', 'end'], { chips: 0, seconds: 30, password: 'BDHP', number: 9 }],
  [['field 9 65 108 0'], { author: 'Al', fields: [] }],
  [['field 8 1', 'field 12 2'], { fields: [8, 12].map((id) => expect.objectContaining({ id })) }],
  [['creatures 1 2, 3 4 5 6;', 'traps 1 2=>40 4'], { creatures: [at(1, 2), at(3, 4), at(5, 6)] }],
  [[...TILES, 'map', 'g b * r +', 'end', 'creatures ;', 'cloners ,'], { creatures: [], cloners: [] }],
  [['traps 1 0 -> 2 0;;'], { traps: [{ from: at(1), to: at(2) }] }],
  [[...TILES, 'map', 'g [ @ g', 'end'], { creatures: [at(2), at(1), at(0), at(3)] }],
  [[...TILES, 'map', '* b r +', 'end', 'cloners'], { traps: [{ from: at(1), to: at(0) }], cloners: [] }],
  [
    [...TILES, 'map', 'b * gb* g', 'and', 'z * 2zz 1', 'end'],
    { creatures: [at(4), at(2)], traps: [0, 2].map((x) => ({ from: at(x), to: at(3) })) },
  ],
])('%j gives %j', (lines, expected) => {
  expect(levelOf(...lines)).toMatchObject(expected);
});

test('statements paint in order, blanks erase, and tabs stop every four cells', () => {
  const { top } = levelOf('border #', 'map 1 0', '$\t,', 'end');
  expect([...top.subarray(0, 7)]).toEqual([Tile.Wall, Tile.IcChip, 0, 0, 0, Tile.Water, Tile.Wall]);
});

test("the header's symbols last, a level's do not, and numbers and passwords follow on", () => {
  const map = 'map\nx\nend';
  const { set } = read(
    `ruleset MS\ntiles\nx\tice\nend\n%%%\ntitle A\nlevel 10\ntiles\nx\tfire\nend\n${map}\n%%%\ntitle B\n${map}`,
  );
  expect(set.header.ruleset).toBe('ms');
  expect(set.caves.map(({ number, password, top }) => [number, password, top[0]])).toEqual([
    [10, 'BDHP', Tile.Fire],
    [11, 'CNPE', Tile.Ice],
  ]);
});

describe('a file as people save it', () => {
  const clean = '%%%\ntitle Café\ntiles\nx\tthief\nend\nmap 30 31\n@ x\nend\n%%%\ntitle Two\n';
  test.each([
    ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(clean.replaceAll('\n', '\r'))],
    ['a byte order mark', Buffer.from(`\ufeff${clean}`)],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['Latin-1', Buffer.from(clean, 'latin1')],
    ['spaces for the tab', Buffer.from(clean.replace('\t', '    '))],
    ['trailing spaces', Buffer.from(clean.replaceAll('\n', '   \n'))],
    ['no-break spaces', Buffer.from(clean.replaceAll(' ', '\u00a0'))],
    ['no final newline', Buffer.from(clean.trimEnd())],
  ])('%s', (_, bytes) => {
    expect(text.recognises(bytes)).toBe(true);
    expect(text.read(bytes, 'set.txt')).toEqual(read(clean));
  });
});

test.each(['', 'title Notes\n', '[BDCFF]\n%%%\ntitle T\n', '%%%\nauthor = "x"\n%%%\n'])('%j is no source', (other) => {
  expect(text.recognises(Buffer.from(other))).toBe(false);
});

test.each([
  ['time soon', '3:6 "time" takes a whole number of seconds'],
  ['time 65536', '3:6 "time" can be 65535 at most'],
  ['passwd abcd', '3:8 "passwd" takes four capital letters, as in: password ABCD'],
  ['ruleset ms', '3:1 "ruleset" is for the whole set'],
  ['creatures 1 2 ; 3', '3:17 "creatures" takes positions, as in: creatures 3 4 ; 10 4'],
  ['creatures 256 2', '3:11 x can be 255 at most'],
  [`traps ${'1 1>2 2;'.repeat(26)}`, "1:1 this level's list of traps has 26 items, and can have 25 at most"],
  ['field 8 1\nfield 8 2', '4:7 this level already has a field 8'],
  ['field 8 256', '3:9 a byte can be 255 at most'],
  ['hint "a\\400"', '3:8 an octal escape can be \\377 at most'],
  [`hint ${'x'.repeat(255)}`, '3:6 this makes the hint longer than 254 characters'],
  ['tiles\nx\twall s\nend', '4:3 "wall s" starts the names of 2 tiles'],
  ['tiles\nx\tblock + pos\nend', '4:11 no tile is called "pos"'],
  ['tiles\nxy\tdoor\nend', '4:1 "door" is a group of four tiles, which supplies the second character'],
  ['tiles\nxyz\twall\nend', '4:1 this is not a tile definition'],
  ['tiles\nx\twall', '3:1 this "tiles" statement has no "end"'],
  ['map\n#', '3:1 this "map" statement has no "end"'],
  ['map\n#\n%%%\ntitle U\nmap\n#\nend', '3:1 this "map" statement has no "end"'],
  ['map\n#\tq q\nend', '4:3 "q" stands for no tile'],
  ['map 31 0\n# #\nend', '4:3 this lies to the right of the level, which is 32 cells wide'],
  ['map 0 31\n#\n#\nend', '5:1 this row lies below the level, which is 32 cells high'],
  ['map\n# @\nand\n  1\nend', '6:3 the label "1" is on no monster'],
  ['map\n#\nand\n\n1\nend', '7:1 the overlay has more rows than its map'],
  ['tiles\nb\tbrown b\nend\nmap\nb b\nand\na a\nend', '9:1 the label "a" is on no beartrap'],
  ['tiles\nb\tbrown b\nend\nmap\nb #\nand\na a\nend', '9:3 the label "a" is on no brown button here'],
  ['%%%\nmap\n#\nend', '3:1 this level has no title'],
  ['level 150\n%%%\ntitle U', '4:1 this level has no password'],
])('%j is refused', (lines, expected) => {
  expect(errorsOf(`%%%\ntitle T\n${lines}\n`).map(brief)).toEqual([expected]);
});

test('one run shows every mistake, each with a hint', () => {
  const errors = errorsOf('time 5\n%%%\ntitel T\ntiles\nx\ttelepotr\nend\n');
  expect(errors.map((error) => [brief(error), error.hint])).toEqual([
    ['1:1 "time" is for a level', 'put a line of %%% above it'],
    ['3:1 "titel" is not a statement', 'did you mean title?'],
    ['5:3 no tile is called "telepotr"', 'did you mean teleport?'],
  ]);
  expect(errorsOf('nonsense\n'.repeat(500))).toHaveLength(101);
  expect(errorsOf('')[0].message).toBe('set.txt has no levels');
});

test.each([
  ['%%%\ntitle A\n%%%\n%%%\ntitle B', 2, '3:1 this section is empty: c4 would ignore all the levels after it'],
  ['maxlevel 1\n%%%\ntitle A\n%%%\ntitle B', 1, '1:10 "maxlevel" keeps only 1 of the 2 levels'],
  ['%%%\ntitle A\nborder #\nmap\n$   \nend', 1, '5:3 the spaces at the end of this row erase the tile at 1 0'],
  ['%%%\ntitle A\nfield 1 9 0', 1, '3:7 field 1 overrides "time"'],
])('%j gives %i levels and a warning', (source, count, warning) => {
  const { set, warnings } = read(source);
  expect([set.caves.length, ...warnings.map(brief)]).toEqual([count, warning]);
});

test('any text is read or refused with a place', () => {
  const words = '%%% % title map and end tiles border field traps 1 99 -> # x + wall "\\'.split(' ');
  const source = fc.array(fc.constantFrom(...words, ' ', '\t', '\n', '\n', '\n'), { maxLength: 60, size: 'max' });
  const texts = fc.sample(source, { seed: 1, numRuns: 200 }).map((parts) => `%%%\ntitle T\n${parts.join('')}`);
  const errors = texts.map(errorsOf);
  expect(errors.flat().length).toBeGreaterThan(100);
  expect(errors.flat().filter(({ range }) => !range)).toEqual([]);
  const accepted = texts.filter((_, index) => errors[index].length === 0);
  expect(new Set(accepted.map((it) => read(it).set.caves[0].title))).toEqual(new Set(['T']));
});
