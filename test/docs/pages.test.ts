// After a change to a bundled file or an attribute, run `npm run docs`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { vocabulary } from '../../dist/games/boulderdash/vocabulary.js';
import { outlineOf } from '../../dist/language/outline.js';
import { bundledLibraries } from '../../dist/node/package.js';
import { bundledSource } from '../../dist/node/reading/bundle.js';
import { MADE_PAGES } from '../../scripts/docs/pages.js';
import { librariesWithPieces, librarySheet, sheetPath } from '../../scripts/docs/specimens.js';

const read = (page: string) => readFileSync(join('docs', page), 'utf8');
/** The formatter pads the cells of tables. */
const unpadded = (page: string) => page.replace(/([ -])\1+/g, '$1');

test.each(Object.entries(MADE_PAGES))('docs/%s is what `npm run docs` writes', (name, make) => {
  expect(unpadded(read(name))).toBe(unpadded(make()));
});

test('the library has a sheet for each file, and no other', () => {
  const saved = readdirSync('docs/images/library').map((name) => `images/library/${name}`);
  expect(saved.sort()).toEqual(librariesWithPieces().map(sheetPath).sort());
});

test.each(librariesWithPieces())('the sheet of std/%s is what `npm run docs` draws', async (file) => {
  const saved = await sharp(join('docs', sheetPath(file)))
    .ensureAlpha()
    .raw()
    .toBuffer();
  expect(saved.equals(Buffer.from(librarySheet(file).pixels))).toBe(true);
});

test('the libraries have pieces for the tests of this file to look at', () => {
  expect(librariesWithPieces()).toContain('mazes');
  expect(outlineOf(bundledSource('structures', 'mazes')).structures).not.toEqual([]);
});

test.each(bundledLibraries())('std/%s describes each piece and parameter', (file) => {
  const { structures, params } = outlineOf(bundledSource('structures', file));
  expect([...structures, ...params].filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

test('the table of elements gives their names and map characters', () => {
  const section = read('language.md').split('## Elements')[1].split('\n## ')[0];
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  expect(rows).not.toEqual([]);
  for (const row of rows) {
    const [, names, characters] = row
      .replace('a blank', '` `')
      .split('|')
      .map((cell) => [...cell.matchAll(/`(.*?)`/g)].map(([, word]) => word));
    const elements = names.map((name) => vocabulary.find(name));
    expect(elements).not.toContain(undefined);
    if (characters.length > 0) expect(characters.map((code) => vocabulary.defaultCharacter(code))).toEqual(elements);
  }
});
