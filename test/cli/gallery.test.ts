import { createHash } from 'node:crypto';
import { appendFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { jsonLines, SMALL, workspace } from './cavewright.js';
import { corridors } from './corridors.js';

const MANIFEST = '.cavewright-gallery';
const PAGE_FILES = ['gallery.css', 'gallery.js', 'index.html'];
const SETS = { 'a.bd': corridors([{ name: 'One' }, { name: 'Two' }]), 'b.bd': corridors([{ name: 'Other' }]) };

function exhibitsIn(page: string) {
  return [...page.matchAll(/"exhibit">(.*)<\/script>/g)].map(([, json]) => JSON.parse(json));
}

test('file names are plain whatever a cave is called, and each twelve caves have a sheet', () => {
  const names = ['../../Up: "there"?', 'Grotte à Noël', '洞窟', 'x'.repeat(500), ...Array(9).fill('Dens')];
  const { run, list } = workspace({ 'set.bd': corridors(names.map((name) => ({ name, won: [] }))) });
  const { status, stderr } = run('gallery set.bd -o g');
  expect([status, stderr]).toEqual([0, 'Wrote the gallery of 13 caves to g/index.html\n']);
  const files = list('g').slice(1);
  expect(files.slice(0, 4)).toEqual([
    '01-up-there.png',
    '02-grotte-a-noel.png',
    '03-cave.png',
    `04-${'x'.repeat(40)}.png`,
  ]);
  expect(files.slice(names.length)).toEqual([...PAGE_FILES, 'sheet-01.png', 'sheet-02.png']);
  expect(list()).toEqual(['g', 'set.bd']);
});

test('a set that was generated earlier shows the seeds and measures that it was made with', () => {
  const { run, read } = workspace({ 'small.cave': SMALL });
  const made = jsonLines(run('generate small.cave -n 2 --seed 1 -o set.bd --gallery now --json').stdout);
  run('gallery set.bd -o later');
  expect(exhibitsIn(read('now/index.html'))).toMatchObject(
    made.map(({ name, seed, measures }) => ({ name, seed, measures })),
  );
  expect(exhibitsIn(read('later/index.html'))).toMatchObject(
    made.map(({ name, seed, measures: { spare, ...measures } }) => ({ name, seed, measures })),
  );
  expect(read('later/02-small-2.route.png')).toBe(read('now/02-small-2.route.png'));
});

test('--gif animates each cave that has a win, on the first level that has one', async () => {
  const set = corridors([
    { name: 'Late', length: 5, won: [3] },
    { name: 'Open', won: [] },
  ]);
  const { run, read, list, cwd } = workspace();
  expect(run('gallery - -o g --gif', set).status).toBe(0);
  expect(list('g').filter((file) => /^\d/.test(file))).toEqual([
    '01-late.gif',
    '01-late.png',
    '01-late.route.png',
    '02-open.png',
  ]);
  expect(exhibitsIn(read('g/index.html')).map(({ level }) => level)).toEqual([3, 1]);
  const { width, pageHeight, delay = [] } = await sharp(join(cwd, 'g/01-late.gif'), { animated: true }).metadata();
  expect([width, pageHeight]).toEqual([9 * 16, 3 * 16]);
  expect(delay.slice(-5)).toEqual([100, 100, 100, 100, 1500]);
});

test('a card has no more levels than its set', () => {
  const { run, read } = workspace({ 'set.bd': SETS['b.bd'].replace('[game]', '[game]\nLevels=2') });
  run('gallery set.bd -o g');
  expect(exhibitsIn(read('g/index.html'))[0].levels).toHaveLength(2);
});

test("a second run removes its own files, and leaves the user's, edited ones and links among them", () => {
  const { run, read, list, cwd } = workspace({
    ...SETS,
    'g/notes.txt': 'mine',
    'g/gallery.js': 'mine',
    'far.png': 'mine',
  });
  run('gallery a.bd -o g');
  writeFileSync(join(cwd, 'g/02-two.png'), 'mine');
  symlinkSync('../far.png', join(cwd, 'g/01-other.png'));
  expect(run('gallery b.bd -o g').status).toBe(0);
  const users = ['01-other.png', '02-two.png', 'gallery.js', 'notes.txt'];
  const ours = [
    MANIFEST,
    '01-other.2.png',
    '01-other.route.png',
    'gallery.2.js',
    'gallery.css',
    'index.html',
    'sheet-01.png',
  ];
  expect(list('g')).toEqual([...users, ...ours].sort());
  for (const name of users) expect(read(`g/${name}`)).toBe('mine');
  expect(read('g/index.html')).toMatch(/"picture":"01-other\.2\.png"[\s\S]*src="gallery\.2\.js"/);
});

test('no line of the manifest leads out of the folder, or to a kind of file that no gallery has', () => {
  const { run, read, cwd } = workspace({ ...SETS, 'far.png': 'mine', 'g/in/near.png': 'mine', 'g/set.bd': 'mine' });
  run('gallery a.bd -o g');
  const hash = createHash('sha256').update('mine').digest('hex');
  for (const path of ['../far.png', join(cwd, 'far.png'), 'in/near.png', 'in', 'set.bd']) {
    appendFileSync(join(cwd, 'g', MANIFEST), `${hash}  ${path}\n`);
  }
  expect(run('gallery b.bd -o g').status).toBe(0);
  expect(['far.png', 'g/in/near.png', 'g/set.bd'].map(read)).toEqual(['mine', 'mine', 'mine']);
});

test.each([
  ['gallery a.bd -o g', 'index.html'],
  ['generate small.cave -n 1 --jobs 1 -o set.bd --gallery g', 'index.html'],
  ['gallery a.bd -o g', MANIFEST],
])("%s keeps the user's own %s under a name that is never written over", (line, name) => {
  const { run, read } = workspace({ ...SETS, 'small.cave': SMALL, [`g/${name}`]: 'mine', [`g/${name}.bak`]: 'older' });
  expect(run(line)).toMatchObject({ status: 0, stderr: expect.stringContaining(`kept as g/${name}.2.bak`) });
  expect([read(`g/${name}.bak`), read(`g/${name}.2.bak`)]).toEqual(['older', 'mine']);
  expect(exhibitsIn(read('g/index.html'))).not.toEqual([]);
});

test('bad input leaves the earlier gallery whole, and a page that was edited is kept', () => {
  const { run, list, read, cwd } = workspace(SETS);
  run('gallery a.bd -o g');
  const before = list('g');
  expect(run('gallery b.bd gone.bd -o g').stderr).toContain('cannot read gone.bd');
  expect(run('generate classic --gif').stderr).toContain('--gif needs a --gallery');
  expect(list('g')).toEqual(before);
  appendFileSync(join(cwd, 'g/index.html'), '<p>Mine');
  expect(run('gallery b.bd -o g').stderr).toContain('kept as g/index.html.bak');
  expect(read('g/index.html.bak')).toMatch(/<p>Mine$/);
});

test('a run that stops early keeps the earlier gallery whole, and says where', () => {
  const { run, list, read } = workspace({ ...SETS, 'small.cave': SMALL });
  run('gallery a.bd -o g');
  const names = list('g');
  const contents = () => names.map((name) => read(`g/${name}`));
  const before = contents();
  const short = 'generate small.cave -n 50 --seed 1 --attempts 6 --jobs 1 --json --gallery g';
  expect(run(short).stderr).toContain('the run stopped early, so the gallery in g is left as it was');
  expect(run(short).stderr).toContain('Wrote the gallery to g/gallery.2.partial');
  expect(exhibitsIn(read('g/gallery.partial/index.html'))[0].name).toBe('Small');
  expect(contents()).toEqual(before);
});

test.each([
  ['as the first release wrote it', (text: string) => text],
  ['as an editor saved it', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('a list of files %s tells which are ours', (_, saved) => {
  const old = { '01-old.png': 'a', '01-old.gif': 'b', 'gallery.js': 'c', 'index.html': 'd' };
  const lines = Object.entries(old).map(([name, it]) => `${createHash('sha256').update(it).digest('hex')}  ${name}\n`);
  const files = { ...old, [MANIFEST]: saved(`Cavewright gallery, version 1\n${lines.join('')}`) };
  const { run, list } = workspace({
    ...SETS,
    ...Object.fromEntries(Object.entries(files).map(([name, it]) => [`g/${name}`, it])),
  });
  expect(run('gallery b.bd -o g').stderr).toBe('Wrote the gallery of 1 cave to g/index.html\n');
  expect(list('g')).toEqual([MANIFEST, '01-other.png', '01-other.route.png', ...PAGE_FILES, 'sheet-01.png']);
});

test('pictures, GIFs and sheets show only the part of a cave that a player sees', async () => {
  const whole = corridors([{ name: 'Bonus', length: 2 }]);
  const padded = whole
    .replace('Size=6 3', 'Size=40 22 0 0 5 2')
    .replace(/(?<=\[map\]\n)[^[]*/, (map) =>
      Array.from({ length: 22 }, (_, y) => `${(map.split('\n')[y] ?? '').padEnd(40, 'W')}\n`).join(''),
    );
  const { run, read, cwd } = workspace({ 'whole.bd': whole, 'padded.bd': padded });
  run('gallery whole.bd -o a');
  run('gallery padded.bd -o b --gif');
  for (const name of ['01-bonus.png', '01-bonus.route.png', 'sheet-01.png']) {
    expect(read(`b/${name}`) === read(`a/${name}`), name).toBe(true);
  }
  expect(await sharp(join(cwd, 'b/01-bonus.gif')).metadata()).toMatchObject({ width: 6 * 16, height: 3 * 16 });
});
