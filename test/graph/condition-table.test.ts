import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/registry.js';
import { CONDITION_KINDS, ENTERED, OPERAND_SHAPES } from '../../src/graph/condition-table.js';

const PAGE = readFileSync('docs/conditions.md', 'utf8').replace(/ +/g, ' ');

test.each([...CONDITION_KINDS])('the manual lists %s in the words of the table', (key, { takes, help }) => {
  expect(PAGE).toContain(`| \`${key} ${OPERAND_SHAPES[takes]}\` | ${help} |`);
});

test.each(GAMES)('the manual lists the events of $name in the words of its vocabulary', ({ vocabulary }) => {
  const events = vocabulary.mechanics?.events ?? [];
  expect(events.map(({ name }) => name)).toContain(ENTERED);
  expect(PAGE).toContain(events.map(({ name, help }) => `| \`${name}\` | ${help} |`).join('\n'));
});
