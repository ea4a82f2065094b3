import { expect, test } from 'vitest';
import { El } from '../../../src/games/boulderdash/element-ids.js';
import { vocabulary, walkingDistances } from '../../../src/games/boulderdash/vocabulary.js';
import { smallStart } from './small-caves.js';

const { names, find } = vocabulary;
const { mirrored } = vocabulary.traits;
const { ground } = vocabulary.settings;

test('names are found in any case, and in their older spellings', () => {
  expect(['fireflyL', 'falling_boulder', 'granite'].map(find)).toEqual([El.FIREFLYl, El.BOULDERf, undefined]);
});

test.each([
  ['FIREFLYl', 'FIREFLYr', 'FIREFLYl'],
  ['BITERu', 'BITERu', 'BITERd'],
  ['CONVEYORLEFT', 'CONVEYORRIGHT', 'CONVEYORLEFT'],
  ['WALLSLOPEDUPLEFT', 'WALLSLOPEDUPRIGHT', 'WALLSLOPEDDOWNLEFT'],
  ['NITROtriggered', 'NITROtriggered', 'NITROtriggered'],
])('%s is mirrored as %s and flipped as %s', (name, inX, inY) => {
  const element = names.indexOf(name);
  expect([names[mirrored(element, 'x')], names[mirrored(element, 'y')]]).toEqual([inX, inY]);
});

test.each(['x', 'y'] as const)('mirroring twice in %s changes no element', (axis) => {
  expect(names.map((_, element) => names[mirrored(mirrored(element, axis), axis)])).toEqual(names);
});

test('the doorways are the inbox and the exits', () => {
  expect(names.filter((_, element) => vocabulary.traits.isDoorway(element))).toEqual([
    'OUTBOX',
    'OUTBOXopen',
    'HIDDENOUTBOX',
    'HIDDENOUTBOXopen',
    'INBOX',
  ]);
});

test('a walk digs and collects, but passes no wall, boulder, door or exit', () => {
  const { grid } = smallStart(['P.d w.', 'rX1ww.', '......'], [], { 1: 'DOOR1' });
  expect([...walkingDistances(grid, [0])]).toEqual([0, 1, 2, 3, ...new Array(14).fill(-1)]);
  expect(vocabulary.traits.reach(grid, [5]).join('')).toBe('000001' + '000001' + '111111');
});

test('the ground follows the settings', () => {
  expect(ground([])).toEqual({ size: { width: 40, height: 22 }, fill: El.DIRT, border: El.STEELWALL });
  const settings = Object.entries({ intermission: 'true', InitialFill: 'SPACE', InitialBorder: 'NONE' });
  expect(ground(settings.map(([name, value]) => ({ name, value })))).toEqual({
    size: { width: 20, height: 12 },
    fill: El.SPACE,
    border: undefined,
  });
});
