import { expect, test } from 'vitest';
import { bundledGenerators } from '../../src/node/package.js';
import { jsonLines, workspace } from './cavewright.js';

const LAYERS = `start { size_x 14  size_y 9  element DIRT
  relations { room { flags OVERLAP  x 2  y 2 } }
}
room { size_x 3
  element WALL
}
`;

test('draw --explain names the lines that painted a cell, in order', () => {
  expect(workspace({ 'a.cave': LAYERS }).run('draw a.cave --seed 1 --explain 3,2').stdout).toMatch(
    /^Cell 3,2 holds WALL.*\n {2}1\. DIRT, by start at a.cave:1:\d+\n.*\n {2}2\. WALL, by room at a.cave:5:\d+\n +element WALL\n$/,
  );
});

test('draw --explain tells of what the game supplied', () => {
  const { run } = workspace({ 'a.cave': LAYERS });
  const rows = run('draw a.cave --seed 1').stdout.split('\n');
  const y = rows.findIndex((row) => row.includes('P'));
  expect(run(`draw a.cave --seed 1 --explain ${rows[y].indexOf('P')},${y}`).stdout).toMatch(
    /holds INBOX.*INBOX, supplied/s,
  );
});

test('graph writes DOT for a file that is named so', () => {
  const { run, read } = workspace({ 'a.cave': LAYERS });
  run('graph a.cave -o a.GV');
  expect(read('a.GV')).toMatch(/^digraph {/);
});

test('list describes every bundled generator, and the library', () => {
  const items = jsonLines(workspace().run('list --json').stdout);
  const generators = items.filter(({ kind }) => kind === 'generator');
  expect(generators.map(({ name }) => name).sort()).toEqual(bundledGenerators());
  expect(generators.filter(({ description }) => description === '')).toEqual([]);
  expect(generators.flatMap(({ params }) => params)[0]).toMatchObject({ default: expect.stringMatching(/./) });
  expect(items).toContainEqual(expect.objectContaining({ kind: 'structure', import: 'std/grounds' }));
});

test('list keeps the entries of each game together', () => {
  const games = jsonLines(workspace().run('list --json').stdout).map(({ game }) => game);
  expect(games.filter((game, index) => game !== games[index - 1])).toEqual([...new Set(games)]);
});

test.each([
  ['BoulderDash', { game: 'boulderdash' }],
  ['classic', { kind: 'generator', name: 'classic' }],
  ['std/mazes', { import: 'std/mazes' }],
  ['std/colors', { kind: 'colors', game: 'boulderdash' }],
  ['hall_maze', { kind: 'structure', name: 'hall_maze' }],
])('list %s shows nothing else', (name, fields) => {
  for (const item of jsonLines(workspace().run(`list ${name} --json`).stdout)) expect(item).toMatchObject(fields);
});

test('list suggests a name for one that it does not know', () => {
  const { status, stderr } = workspace().run('list clasic');
  expect(status).toBe(2);
  expect(stderr).toMatch(/structure called clasic.*did you mean classic\?/s);
});

test('draw --explain counts from the corner of the map that a small level lies in', () => {
  const { run } = workspace({ 'a.cave': '@game chips\nstart { size_x 6  objects { Point=2 1 BLOCK+GRAVEL } }' });
  expect(run('draw a.cave --seed 1 --explain 15,14').stdout).toMatch(/^Cell 15,14 holds BLOCK\+GRAVEL.*\n.*by start/);
});
