import { expect, it } from 'vitest';
import { workspace } from './cavewright.js';

const FILES = {
  'wide.cave': 'start {\n  size_x 2000000\n}',
  'plain.cave': '\nstart { }',
  'busy.cave': 'start {\n  automaton { alive WALL  steps 1000000 }\n}',
  'set.cave': '@set { "./busy.cave" }',
};
const SIDE = 'over the limit of 512 cells along a side of the cave';
const WORK = 'busy.cave:2:33: error: over the limit of 12,000,000 cells painted or examined for one cave';

it.each([
  ['check wide.cave', `wide.cave:2:10: error: ${SIDE}`],
  ['graph plain.cave --size 99999x99999', `plain.cave:2:1: error: ${SIDE}`],
  ['draw busy.cave', WORK],
  ['stats busy.cave --jobs 1', WORK],
  ['generate set.cave --jobs 2 -o set.bd', WORK],
])('%s names the limit and the line, and writes nothing', (line, message) => {
  const { run, list } = workspace(FILES);
  const { status, stderr, stdout } = run(line);
  expect(stderr).toContain(message);
  expect({ status, stdout, files: list() }).toEqual({ status: 2, stdout: '', files: Object.keys(FILES).sort() });
});

it.each([
  ['lines', 'a { }\n'.repeat(400_000), '66667:5'],
  ['text after padding', `start { }${'\x1a'.repeat(2_000_000)}more`, '1:10'],
])('refuses a file of megabytes, with %s, and does not read only its beginning', (_, text, place) => {
  const { status, stderr } = workspace({ 'long.cave': text }).run('check long.cave');
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining(`long.cave:${place}: error: over the limit of 400,000`),
  ]);
});

it('does not count the padding at the end of a file', () => {
  const { status } = workspace({ 'padded.cave': `start { }${'\x1a'.repeat(2_100_000)}` }).run('check padded.cave');
  expect(status).toBe(0);
});
