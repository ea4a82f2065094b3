// Rebuilds gallery/NAME.png, a contact sheet for each bundled generator, or for those named as arguments.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openPlan } from '../dist/cli/options/open-plan.js';
import { encodePng } from '../dist/node/images/png.js';
import { openInput } from '../dist/node/reading/inputs.js';
import { writeOutput } from '../dist/node/saving/write-file.js';
import { search } from '../dist/node/threads/search.js';
import { enrol } from '../dist/pipeline/collecting/collect.js';
import { totalOf } from '../dist/pipeline/planning/plan.js';
import type { Scene } from '../dist/pixels/picture.js';
import { contactSheet } from '../dist/render/contact-sheet.js';
import { checkFilled, forEachGenerator } from './each-generator.js';

/** A `@set` shows all its caves. */
const COUNT = 12;
const SEED = 'gallery';

await forEachGenerator(async (name) => {
  const isSet = (await openInput(name)).kind === 'set';
  const { title, game, batches } = await openPlan(name, isSet ? {} : { count: COUNT });
  const entries: { scene: Scene; label: string }[] = [];
  for await (const { index, cave, entry } of enrol(search(batches, { seed: SEED, format: game.formats[0].name }), {
    game,
    format: game.formats[0],
    batches,
  })) {
    entries.push({ scene: game.caves.scene(cave, 1), label: isSet ? `${index}. ${entry.name}` : entry.name });
  }
  const path = `gallery/${basename(name, '.cave')}.png`;
  checkFilled(game, batches, path);
  const sheet = await encodePng(contactSheet(entries, { title }));
  await writeOutput(fileURLToPath(new URL(`../${path}`, import.meta.url)), sheet);
  console.log(`${path}: ${entries.length} caves of ${totalOf(batches, 'drawn')} drawn`);
});
