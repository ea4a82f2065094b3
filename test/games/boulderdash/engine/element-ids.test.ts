import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ELEMENT_TABLE } from '../../../../src/games/boulderdash/element-table.js';

test('El names every plain element of the table, by its id', () => {
  // A const enum cannot be listed at run time.
  const source = readFileSync('src/games/boulderdash/element-ids.ts', 'utf8');
  const members = [...source.matchAll(/^ {2}(\w+) = (\d+),$/gm)].map(([, name, id]) => [name, Number(id)]);
  expect(members).toEqual(ELEMENT_TABLE.flatMap(({ name, marks }, id) => (marks ? [] : [[name, id]])));
});
