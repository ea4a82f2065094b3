import { expect, test } from 'vitest';
import { bundledGenerator, mend, readSet, writeSet } from '../../src/api/index.js';
import { game, LEVEL, MAPS } from '../games/boulderdash/formats/amiga/games.js';

const MAP = ['[map]', 'WWWWWWWWWWW', 'WPd.d.dw.XW', 'WWWWWWWWWWW', '[/map]'];
const CAVE = ['[cave]', 'Size=11 3', 'DiamondsRequired=3', ...MAP, '[/cave]'];
const [walled] = readSet(['[BDCFF]', 'Version=0.5', '[game]', ...CAVE, '[/game]', '[/BDCFF]'].join('\n')).caves;

test('a program mends a cave, and gets the changes as plain data', () => {
  const { cave, levels } = mend(walled, { level: 2 });
  expect(JSON.parse(JSON.stringify(levels))).toEqual(levels);
  expect(levels).toMatchObject([{ level: 2, changes: [{ x: 7, y: 1, from: 'WALL', to: 'DIRT' }] }]);
  expect(readSet(writeSet([cave]).bytes).caves[0].verify()).toMatchObject([{ level: 2, won: true }]);
});

test('what cannot be mended is refused', () => {
  expect(() => mend(walled, { level: 6 })).toThrow(RangeError);
  expect(() => mend(readSet(game(`${MAPS}, ${LEVEL}`)).caves[0])).toThrow('cannot be mended');
  expect(() => mend(bundledGenerator('chips-keys').draw(1))).toThrow('only Boulder Dash caves can be mended');
});
