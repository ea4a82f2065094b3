import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stacked, Tile } from '../../../src/games/chips/tiles.js';
import { vocabulary } from '../../../src/games/chips/vocabulary.js';
import { readElement } from '../../../src/graph/vocabulary.js';
import { gridRows } from '../../../src/grid/grid.js';
import { drawingOf, faults } from '../../language/helpers.js';
import { verdictOf } from './making/helpers.js';

const CHIPS = { vocabularies: new Map([['chips', vocabulary]]) };
const element = (text: string) => readElement(text, vocabulary) as number;

function row(body: string, set = {}) {
  const text = `@cave { InitialBorder=NONE }\n@param it WALL\nstart { size_x 2  size_y 1\n${body}\n}`;
  return gridRows(drawingOf(text, '1', 1, { ...CHIPS, set }).grid, (cell) => `${vocabulary.nameOf(cell)} `)[0].trim();
}

test('every name, and every stack that is allowed, reads back and survives two mirrors', () => {
  const stacks = vocabulary.names.flatMap((top) => vocabulary.names.map((bottom) => element(`${top}+${bottom}`)));
  const all = [...vocabulary.names.map(element), ...stacks.filter((it) => typeof it === 'number')];
  expect(all.length).toBeGreaterThan(2000);
  expect(all.filter((it) => element(vocabulary.nameOf(it)) !== it)).toEqual([]);
  for (const axis of ['x', 'y'] as const) {
    expect(all.filter((it) => vocabulary.traits.mirrored(vocabulary.traits.mirrored(it, axis), axis) !== it)).toEqual(
      [],
    );
  }
});

test.each([
  ['flippers', Tile.WaterBoots],
  ['Bug', Tile.Bug],
  ['BLOCK+FLOOR', Tile.Block],
  ['glider_east+clone_machine', stacked(0x53, 0x31)],
  ['BLOCK+RED_KEY', stacked(0x0a, 0x65)],
])('%s is the element %i', (text, number) => expect(element(text)).toBe(number));

test.each([
  ['TANK_WEST+FORCE_NORTH', 'TANK_EAST+FORCE_NORTH', 'TANK_WEST+FORCE_SOUTH'],
  ['ICE_SOUTHEAST', 'ICE_SOUTHWEST', 'ICE_NORTHEAST'],
  ['THIN_WALL_EAST', 'THIN_WALL_WEST', 'THIN_WALL_EAST'],
  ['THIN_WALL_SOUTHEAST', 'THIN_WALL_SOUTHEAST', 'THIN_WALL_SOUTHEAST'],
  ['BLOCK+CLONE_MACHINE', 'BLOCK_NORTH+CLONE_MACHINE', 'BLOCK_SOUTH+CLONE_MACHINE'],
  ['CHIP', 'CHIP', 'CHIP'],
])('%s is mirrored as %s and flipped as %s', (text, ...images) => {
  const axes = ['x', 'y'] as const;
  expect(axes.map((axis) => vocabulary.nameOf(vocabulary.traits.mirrored(element(text), axis)))).toEqual(images);
});

test.each([
  ['element BLOCK+GRAVEL:1, WALL:0', {}, 'BLOCK+GRAVEL BLOCK+GRAVEL'],
  ['legend { "a" BALL_WEST+TRAP } map { |a#| }', {}, 'BALL_WEST+TRAP WALL'],
  ['objects { Point=0 0 BUG_EAST+ICE }\nsymmetry x', {}, 'BUG_EAST+ICE BUG_WEST+ICE'],
  ['objects { Point=1 0 $it }', { it: 'chip+hint' }, 'FLOOR CHIP+HINT'],
])('a stack may stand in: %s', (body, set, cells) => expect(row(body, set)).toBe(cells));

test.each([
  [
    'a { element ICE+BLOCK }',
    '1:13 «ICE+BLOCK» ICE cannot lie on BLOCK: only Chip, a block or a monster can (did you mean BLOCK+ICE?)',
  ],
  ['a { element BLOCK+BUG }', '1:13 «BLOCK+BUG» BLOCK cannot stand on BUG_NORTH, which is no terrain'],
  ['a { element BUG+BLOCK+DIRT }', '1:13 «BUG+BLOCK+DIRT» BUG_NORTH cannot stand on BLOCK+DIRT, which is no terrain'],
  ['a { element CHIP+CLONER }', '1:13 «CHIP+CLONER» CHIP cannot stand on CLONE_MACHINE'],
  ['a { objects { Point=1 1 BLOCK+GRAVL } }', '1:31 «GRAVL» unknown element GRAVL (did you mean GRAVEL?)'],
  ['a { element BLOCK+EMPTY }', '1:19 «EMPTY» EMPTY cannot be part of a stack'],
  ['a { size_x 20~33 }', "1:12 «20~33» over this game's limit of 32 cells along a side of the cave"],
  [
    '@require { needs BLOCK+ICE } a { }',
    '1:18 «BLOCK+ICE» expected one element, found BLOCK+ICE (write for example: needs BLOCK)',
  ],
  ['@cave { Time=900~1000 } a { }', '1:14 «900~1000» expected a whole number from 0 to 999 for Time, found 1000'],
  ['@cave { Password=(ABCD|AB) }\na { }', '1:18 «(ABCD|AB) » expected four letters for Password, found AB'],
  ['@cave { InitialFill=BLOCK } a { }', '1:21 «BLOCK» expected terrain for InitialFill, found BLOCK'],
  ['@cave { Hint=→}\na { }', '1:14 «→» Hint cannot hold "→" (a level stores its text as Latin-1)'],
  ['@cave { Pass=ABCD } a { }', '1:9 «Pass» unknown attribute Pass (did you mean Password?)'],
  ['@cave { Chip=3 } a { }', '1:9 «Chip» unknown attribute Chip (did you mean Chips?)'],
])('%s is refused', (text, fault) => expect(faults(text, CHIPS)).toEqual([fault]));

test('a size that only shows when it is rolled is refused at its line', () => {
  expect(() => drawingOf('@param tall 40\na { size_x 9\nsize_y $tall }', '1', 1, CHIPS)).toThrow(
    "main:3:8: error: over this game's limit of 32 cells along a side of the cave",
  );
});

test('Boulder Dash has no stacks', () => {
  expect(faults('a { element BOULDER+DIRT }')).toEqual(['1:13 «BOULDER+DIRT» in this game a cell holds one element']);
});

test.each([
  ['@ $r;1p', '1111111'],
  ['@ R ', '1100'],
  ['@ [ ', '1100'],
  ['@== ', '1001'],
  ['@=7 ', '1000'],
  ['@>> < ', '100100'],
  ['@ ! ', '1110'],
  ['@A ,', '1010'],
])('in the row %j Chip can stop on %s', (codes, reached) => {
  const cells = Uint16Array.from(codes, (code) => vocabulary.defaultCharacter(code) ?? -1);
  expect(vocabulary.traits.reach({ width: cells.length, height: 1, cells }, [0]).join('')).toBe(reached);
});

test('the manual names every element, and its example is kept', () => {
  const page = readFileSync('docs/chips-generating.md', 'utf8');
  const written = [...page.matchAll(/`([A-Z_]+)`/g)].map(([, name]) => name);
  const isWritten = (name: string) =>
    [name, name.replace(/_(NORTH|WEST|SOUTH|EAST)$/, '_D')].some((it) => written.includes(it));
  expect(vocabulary.names.filter((name) => !isWritten(name))).toEqual([]);
  expect(verdictOf(page.split(/```(?:cave)?/)[1])).toBe('kept');
});
