import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openInput } from '../../dist/node/reading/inputs.js';
import { planOfSet } from '../../dist/node/reading/sets.js';
import { generatorFrom } from '../../scripts/docs/bundle.js';
import { examplesIn } from '../../scripts/docs/markdown.js';
import { follow, picturesOf } from '../../scripts/docs/tutorial.js';
import { runCommand, SMALL } from '../cli/cavewright.js';
import { serving } from '../cli/serving.js';
import { folderWith } from '../node/folder.js';

const read = (path: string) => readFileSync(path, 'utf8');
const pixelsOf = (path: string) => sharp(path).raw().toBuffer();

const PAGES = ['README.md', 'docs/language.md', 'docs/library.md'];
const FILES = PAGES.flatMap((page) =>
  examplesIn(read(page))
    .filter(({ language }) => language === 'cave')
    .map(({ text }, index) => ({ page, number: index + 1, text })),
);

test('each page has examples, and the references have none of another kind', () => {
  expect([...new Set(FILES.map(({ page }) => page))]).toEqual(PAGES);
  const languages = PAGES.slice(1).flatMap((page) => examplesIn(read(page)).map(({ language }) => language));
  expect([...new Set(languages)]).toEqual(['cave']);
});

test.each(FILES)('example $number of $page works, without a warning', async ({ text }) => {
  const file = await openInput(join(folderWith({ 'example.cave': text, 'mine.cave': SMALL }), 'example.cave'));
  if (file.kind === 'set') {
    const { plan, warnings } = planOfSet(file);
    expect(warnings).toEqual([]);
    expect(plan.batches).toHaveLength(file.entries.length);
  } else {
    const { warnings, draft } = generatorFrom({ name: 'example.cave', text });
    expect(warnings).toEqual([]);
    expect(new Set(draft('1').design.drawings[0].grid.cells).size).toBeGreaterThan(2);
  }
});

test('the command on the page of generators runs', () => {
  expect(follow(read('docs/generators.md'), folderWith(), runCommand).printed).toContain('Wrote 1 cave');
});

test('the tutorial can be followed to its end, and draws the pictures that it shows', async () => {
  const [page, folder] = [read('docs/tutorial.md'), folderWith()];
  // Two candidates show that `stats` runs, and the rest would be the slowest part of all the tests.
  const { printed, servers } = follow(page.replace(/(stats \S+ -n) \d+/, '$1 2'), folder, runCommand);
  expect(printed).toContain('20 replays won, 0 lost');
  expect(printed).toContain('Wrote 3 caves to game.bd');

  // The other pictures change with the solver.
  const drawn = picturesOf(page, folder).filter(({ link }) => new RegExp(`draw .* -o ${basename(link)}`).test(page));
  expect(drawn).toHaveLength(5);
  for (const { link, written } of drawn) {
    const isCurrent = (await pixelsOf(join('docs', link))).equals(await pixelsOf(written));
    expect(isCurrent, `run \`npm run docs\` for ${link}`).toBe(true);
  }

  expect(servers).toHaveLength(2);
  for (const line of servers) {
    const file = line.split(' ')[1];
    const { address } = await serving(line, { [file]: readFileSync(join(folder, file)) });
    expect((await fetch(address)).status).toBe(200);
  }
});

test.each(['layouts', 'puzzles'])(
  'the examples of %s work, and draw the pictures that the page shows',
  async (name) => {
    const [page, folder] = [read(`docs/${name}.md`), folderWith()];
    follow(page, folder, runCommand);
    const pictures = picturesOf(page, folder);
    expect(pictures).not.toEqual([]);
    expect(pictures).toHaveLength(examplesIn(page).filter(({ file }) => file).length);
    for (const { link, written } of pictures) {
      const isCurrent = (await pixelsOf(join('docs', link))).equals(await pixelsOf(written));
      expect(isCurrent, `run \`npm run docs\` for ${link}`).toBe(true);
    }
  },
);
