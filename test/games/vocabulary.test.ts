import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/registry.js';
import { makeGrid } from '../../src/grid/grid.js';

test.each(GAMES)('the members of the vocabulary of $name work apart from it', ({ vocabulary }) => {
  const { find, nameOf } = { ...vocabulary };
  const { reach, mirrored, familyOf, isFixture, isDoorway } = { ...vocabulary.traits };
  const { ground } = { ...vocabulary.settings };
  const wall = find('wall') ?? -1;
  expect([nameOf(wall), familyOf(wall), mirrored(wall, 'x')]).toEqual(['WALL', 'WALL', wall]);
  expect([isFixture(wall), isDoorway(wall)]).toEqual([true, false]);
  expect(ground([{ name: 'initialfill', value: 'WALL' }]).fill).toBe(wall);
  const corridor = makeGrid({ width: 4, height: 1 }, vocabulary.defaultIds[0]);
  corridor.cells[2] = wall;
  expect([...reach(corridor, [0])]).toEqual([1, 1, 0, 0]);
});

test.each(GAMES)('$name offers the settings that it takes', ({ vocabulary }) => {
  const { names, check, isText } = vocabulary.settings;
  const isUnknown = (name: string) => check({ name, value: '1' })?.part === 'name';
  expect(names).toEqual(expect.arrayContaining(['Name', 'Author', 'InitialFill']));
  expect([...names, 'Nonsense'].filter(isUnknown)).toEqual(['Nonsense']);
  expect(['NAME', 'InitialFill'].map(isText)).toEqual([true, false]);
});
