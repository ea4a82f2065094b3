import { expect, test } from 'vitest';
import { jsonLines, OBJECT_CAVE, SMALL, workspace } from './cavewright.js';

test('makes different caves that verify, with their gallery, and the same bytes from the same seed', () => {
  const { run, read, list } = workspace({ 'small.cave': SMALL });
  const { status, stdout, stderr } = run('generate small.cave -n 2 -o out/SET.BD --gallery g --json');
  expect(status).toBe(0);
  expect(stderr).toMatch(/Wrote 2 caves to out\/SET.BD\nWrote the gallery to g\nDrew \d+ candidates: 2 kept/);
  const caves = jsonLines(stdout);
  expect(Object.keys(caves[0])).toEqual(['index', 'seed', 'name', 'map', 'measures', 'conditions', 'stages', 'cave']);
  expect(caves.map(({ index }) => index)).toEqual([1, 2]);
  expect(caves[0].map).not.toEqual(caves[1].map);
  expect(list('g')).toEqual([
    '.cavewright-gallery',
    '01-small.png',
    '01-small.route.png',
    '02-small-2.png',
    '02-small-2.route.png',
    'gallery.css',
    'gallery.js',
    'index.html',
    'sheet-01.png',
  ]);
  expect(run('verify out/SET.BD').status).toBe(0);
  const seed = /^Seed: (.*)/.exec(stderr)?.[1];
  expect(run(`generate ./small.cave -n 2 --seed ${seed}`).stdout).toBe(read('out/SET.BD'));
});

test.each([
  ['a structure file', 'small.cave --set rocks=WALL'],
  ['a re-rolled cave', 'field.bd --cave 1'],
])('the remark of %s draws the same map', (_, generator) => {
  const { run, read } = workspace({ 'small.cave': SMALL, 'field.bd': OBJECT_CAVE });
  const [{ map }] = jsonLines(run(`generate ${generator} -n 1 --seed 1 -o set.bd --json`).stdout);
  const command = /^Remark=Cavewright [\d.]+: (.*)/m.exec(read('set.bd'))?.[1];
  expect(run(String(command)).stdout).toBe(`${map.join('\n')}\n`);
});

test('a run that keeps nothing names the line to change, and leaves the output as it was', () => {
  const { run, read, list } = workspace({ 'full.cave': SMALL.replace('count 6', 'on AMOEBA'), 'set.bd': 'old' });
  const { status, stderr } = run('generate full.cave --seed 1 --attempts 7 -o set.bd --gallery g');
  expect(status).toBe(1);
  expect(stderr).toContain('full.cave gave only 0 of 20 caves in 7 attempts');
  expect(stderr).toMatch(/full\.cave:2:\d+: warning: 7 of 7 candidates rejected as no-position\n.*\n *\^+\n {2}hint: /);
  expect([read('set.bd'), list()]).toEqual(['old', ['full.cave', 'set.bd']]);
});

test('a run that falls short writes what it has', () => {
  const { run } = workspace({ 'small.cave': SMALL });
  expect(run('generate small.cave -n 9 --seed 1 --attempts 4 -o set.bd').status).toBe(1);
  expect(run('verify set.bd').status).toBe(0);
});

test('the stages of a mission are in the JSON, and on the page of the gallery', () => {
  const { run, read } = workspace({
    'errand.cave': `@import "std/mechanisms"
    start { size_x 28  size_y 11  mission { stage { key_maze { } }  stage { gatehouse { } }  stage { gem_maze { } } } }`,
  });
  const [{ stages }] = jsonLines(run('generate errand.cave -n 1 --seed 1 --gallery g --json').stdout);
  expect(stages.map(({ name, after }) => `${name} ${after}`)).toEqual(['key_maze ', 'gatehouse 1', 'gem_maze 2']);
  expect(String(read('g/index.html'))).toContain('gatehouse');
});
