import { expect, test } from 'vitest';
import { jsonLines, SMALL, workspace } from './cavewright.js';

const PICKY = `${SMALL}@require {\n  diamonds 3~\n}\n`;
const CRAMPED = SMALL.replace('count 6', 'on AMOEBA');

test('stats tells of the same candidates as generate, for any number of jobs', () => {
  const { run, read } = workspace({ 'picky.cave': PICKY });
  const [stats] = jsonLines(run('stats picky.cave -n 16 --seed 1 --jobs 2 --json -o s.png --plot moves,spare').stdout);
  const caves = jsonLines(run('generate picky.cave -n 16 --attempts 16 --seed 1 --jobs 1 --json').stdout);
  const moves = caves.map(({ measures }) => measures.moves);
  expect(stats).toMatchObject({
    generator: 'picky.cave',
    drawn: 16,
    kept: caves.length,
    measures: { moves: { min: Math.min(...moves), max: Math.max(...moves) } },
    layout: { fixtures: 2 },
  });
  expect(stats.rejections).toContainEqual(expect.objectContaining({ place: 'picky.cave:5:3' }));
  expect(stats.rejections.reduce((sum: number, { count }: { count: number }) => sum + count, stats.kept)).toBe(16);
  expect(read('s.png')).toMatch(/^\x89PNG/);
});

test('stats --difficulty fits hard caves, as generate does', () => {
  const { run } = workspace({ 'small.cave': SMALL });
  const hardest = (line: string) => {
    const { stdout, stderr } = run(`${line} small.cave --seed 1 --jobs 1`);
    return Number(/the nearest value reached was (\d+)/.exec(stdout + stderr)?.[1]);
  };
  const hard = hardest('stats -n 6 --difficulty 60~');
  expect(hard).toBeGreaterThan(0);
  expect(hard).not.toBe(hardest('stats -n 6 --difficulty 59~'));
  expect(hard).toBe(hardest('generate --attempts 6 --difficulty 60~'));
});

test('stats of a generator that keeps nothing shows the line at fault', () => {
  const { status, stdout } = workspace({ 'full.cave': CRAMPED }).run('stats full.cave -n 5 --seed 1 --jobs 1 -o s.png');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^full.cave: 0 of 5 candidates kept \(0%\)\n\nRejected\n {2}5 {2}100% {2}no-position at full.cave:2\n +start {/,
  );
});

test.each([
  ['--plot moves,dangr -o s.png', 'there is no measure called dangr\n  hint: did you mean danger?'],
  ['--plot moves,danger', '--plot is for the charts: name their file with -o'],
  ['-o s.txt', 'cannot write s.txt: the charts need a .png file'],
])('stats %s is refused', (options, message) => {
  const { status, stderr } = workspace({ 'small.cave': SMALL }).run(`stats small.cave ${options}`);
  expect([status, stderr]).toEqual([2, `error: ${message}\n`]);
});

test('--rejects saves a few pictures for each reason, which their seeds draw again', () => {
  const { run, read, list } = workspace({ 'long.cave': `${SMALL}@require { moves 9000~ }` });
  run('generate long.cave --attempts 8 --seed 1 --jobs 1 --rejects r');
  const pictures = list('r').filter((name) => name.startsWith('moves-too-low-'));
  expect(pictures).toHaveLength(3);
  expect(list('r')).toContain('sheet.png');
  run(`draw long.cave --seed ${/(\w+)\.png/.exec(pictures[0])?.[1]} -o again.png`);
  expect(read('again.png')).toBe(read(`r/${pictures[0]}`));
});

test('--rejects names the seeds of candidates that have no map', () => {
  const { stderr } = workspace({ 'full.cave': CRAMPED }).run('generate full.cave --attempts 2 --jobs 1 --rejects r');
  expect(stderr).toMatch(/No picture of no-position in full.cave: .*\(seeds: \w+, \w+\)/);
});
