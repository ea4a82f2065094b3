// Writes the pages of the manual that come from the code and the bundled files, and the pictures of its examples.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encodePng } from '../dist/node/images/png.js';
import { writeOutput } from '../dist/node/saving/write-file.js';
import { coverSheet } from './docs/cover.js';
import { MADE_PAGES } from './docs/pages.js';
import { librariesWithPieces, librarySheet, sheetPath } from './docs/specimens.js';
import { tileSheet } from './docs/tile-sheet.js';
import { firstExample, follow, picturesOf } from './docs/tutorial.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DOCS = join(ROOT, 'docs');

for (const [name, make] of Object.entries(MADE_PAGES)) await writeOutput(join(DOCS, name), make());
for (const file of librariesWithPieces()) {
  await writeOutput(join(DOCS, sheetPath(file)), await encodePng(librarySheet(file)));
}
await writeOutput(join(DOCS, 'images/kouriku-tiles.png'), await encodePng(tileSheet()));
await writeOutput(join(DOCS, 'images/sheet.png'), await encodePng(coverSheet()));

for (const name of ['tutorial.md', 'layouts.md', 'puzzles.md', 'missions.md']) {
  await drawPictures(readFileSync(join(DOCS, name), 'utf8'), DOCS);
}
await drawPictures(firstExample(readFileSync(join(ROOT, 'README.md'), 'utf8')), ROOT);

/** Runs the page's commands, and saves the pictures that they write. Its links lead from `base`. */
async function drawPictures(page: string, base: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-'));
  try {
    follow(page, folder);
    for (const { link, written } of picturesOf(page, folder))
      await writeOutput(join(base, link), readFileSync(written));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
