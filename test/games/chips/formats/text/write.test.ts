import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { text } from '../../../../../src/games/chips/formats/text/text.js';
import type { Level } from '../../../../../src/games/chips/level.js';
import { levelOf, levels, read } from './sources.js';

const write = (...caves: Level[]) => text.write({ header: { ruleset: 'lynx' }, caves });
const readBack = (...caves: Level[]) => text.read(write(...caves).bytes, 'set.txt').set.caves;

test('a level is written as a person would write it', () => {
  const source = `ruleset lynx

%%%

title    Crossed Wires
password ABCD
level    3
chips    0
time     90

% author: Al
field 9 65 108 0

tiles
3\tbrown button
U\tbeartrap
T\tteeth
end

border #

map 4 5
3 U # Tn
3 U # Te$ @
and
A B # 1
B A # 0
end

%%%
`;
  expect(new TextDecoder().decode(text.write(read(source).set).bytes)).toBe(source);
});

test('any level comes back whole', () => {
  const property = fc.property(levels, fc.nat(0xffff), fc.constantFrom('lynx', 'ms'), (level, number, ruleset) => {
    const set = { header: { ruleset }, caves: [{ ...level, number, ruleset }] };
    const { bytes, losses } = text.write(set);
    expect(losses).toEqual([]);
    assert.deepEqual(text.read(bytes, 'set.txt'), structuredClone({ set, warnings: [] }));
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test('a level in which no two cells are alike comes back whole', () => {
  const level = levelOf('creatures', 'traps', 'cloners');
  const varied = {
    ...level,
    top: level.top.map((_, cell) => cell % 112),
    bottom: level.top.map((_, cell) => cell % 111),
  };
  expect(readBack(varied)).toEqual([varied]);
});

test.each(['', '"', '"a"', '\\101', 'a\\', 'x\n%%%\ntitle y', ' a  b ', '洞窟 é', `${'word '.repeat(50)}end`])(
  'the title %j stays text',
  (title) => {
    expect(readBack({ ...levelOf(), title }).map((level) => level.title)).toEqual([title]);
  },
);

test('a set of no levels comes back', () => {
  expect(readBack()).toEqual([]);
});

test.each<[Partial<Level>, string]>([
  [{ hint: 'x'.repeat(300) }, 'the hint is cut to 254 characters'],
  [{ title: 'a\0b' }, 'the title has ? in place of a character that no text can hold'],
  [{ author: '洞' }, "the author's name has ? in place of 洞"],
  [{ fields: [{ id: 8, data: new Uint8Array() }] }, 'field 8 is not kept, as it is empty'],
  [
    { creatures: Array(130).fill({ x: 1, y: 1 }) },
    'only the first 127 of the 130 items in the list of creatures are kept',
  ],
])('what cannot be held is named: %#', (change, loss) => {
  const level = { ...levelOf(), ...change };
  expect(write(level).losses).toEqual([`level 1: ${loss}`]);
  expect(readBack(level)).toHaveLength(1);
});
