import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeGrid } from '../../src/grid/grid.js';
import { Gallery } from '../../src/node/gallery.js';
import { folderWith } from './folder.js';

const sprite = { width: 16, height: 16, pixels: new Uint8ClampedArray(16 * 16 * 4) };
const scene = { grid: makeGrid({ width: 2, height: 2 }, 0), tiles: { size: 16, sprite: () => sprite }, route: [] };

test('file names are plain whatever a cave is called, and each twelve caves have a sheet', async () => {
  const folder = folderWith({ 'notes.txt': '' });
  const names = ['../../Up: "there"?', 'Grotte à Noël', '洞窟', 'x'.repeat(500), ...Array(9).fill('Dens')];
  const gallery = new Gallery(folder, 'Title', names.length);
  for (const name of names) await gallery.add(name, scene);
  await gallery.finishSheet();
  const files = readdirSync(folder).sort();
  expect(files.filter((file) => file.includes('.route.')).slice(0, 4)).toEqual([
    '01-up-there.route.png',
    '02-grotte-a-noel.route.png',
    '03-cave.route.png',
    `04-${'x'.repeat(40)}.route.png`,
  ]);
  expect(files.slice(2 * names.length)).toEqual(['notes.txt', 'sheet-01.png', 'sheet-02.png']);
});
