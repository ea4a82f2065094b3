// Refreshes test/catalog/NAME.txt for each bundled generator, or for those named as arguments.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openPlan } from '../dist/cli/options/open-plan.js';
import { openInput } from '../dist/node/reading/inputs.js';
import { writeOutput } from '../dist/node/saving/write-file.js';
import { search } from '../dist/node/threads/search.js';
import { CATALOG_SEED, catalogPath, makeEntry, makePage } from './catalog/page.js';
import { checkFilled, forEachGenerator } from './each-generator.js';

const COUNT = 3;

await forEachGenerator(async (name) => {
  // A `@set` draws nothing of its own.
  if ((await openInput(name)).kind === 'set') return;
  const { game, batches } = await openPlan(name, { count: COUNT });
  const entries: string[] = [];
  // The number of candidates drawn is then that of the kept one.
  const options = { seed: CATALOG_SEED, format: game.formats[0].name, ignoresLayouts: true };
  for await (const { seed, cave } of search(batches, options)) {
    entries.push(makeEntry(game, batches[0].tally.drawn, seed, cave));
  }
  const stem = basename(name, '.cave');
  const path = catalogPath(stem);
  checkFilled(game, batches, path);
  await writeOutput(fileURLToPath(new URL(`../${path}`, import.meta.url)), makePage(stem, entries));
  console.log(path);
});
