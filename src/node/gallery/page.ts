// Writes index.html. All that it shows is in JSON blocks, so no text of a user's ever stands in its markup.
import { embed } from '../../pipeline/pages/embedding.js';
import type { Exhibition } from '../../pipeline/pages/exhibit.js';
import { pageAssetPath } from '../package.js';
import { readBytes } from '../reading/read-file.js';
import { type GalleryFolder, PAGE } from './folder.js';

/** Both already embedded. */
export interface PageEntry {
  readonly exhibit: string;
  readonly cave: string;
}

export async function writePage(
  folder: GalleryFolder,
  exhibition: Exhibition,
  entries: Iterable<PageEntry>,
): Promise<void> {
  const copy = (name: string): Promise<string> => folder.write(name, [readBytes(pageAssetPath(name))]);
  const style = await copy('gallery.css');
  const script = await copy('gallery.js');

  function* lines(): Generator<string> {
    yield '<!doctype html>';
    yield '<html lang="en">';
    yield '<meta charset="utf-8">';
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">';
    yield '<title>Gallery</title>';
    // Without an icon of its own, a browser asks the host for one.
    yield '<link rel="icon" href="data:,">';
    yield `<link rel="stylesheet" href="${style}">`;
    yield '<body>';
    yield '<noscript>This page needs JavaScript. The pictures are in its folder.</noscript>';
    yield block('exhibition', embed(exhibition));
    for (const { exhibit } of entries) yield block('exhibit', exhibit);
    // The caves themselves come last, so that the page shows while they load.
    yield `<script src="${script}"></script>`;
    for (const { cave } of entries) yield block('cave', cave);
  }
  await folder.write(PAGE, encoded(lines()));
}

function block(kind: string, json: string): string {
  return `<script type="application/json" data-kind="${kind}">${json}</script>`;
}

function* encoded(lines: Iterable<string>): Generator<Uint8Array> {
  for (const line of lines) yield Buffer.from(`${line}\n`);
}
