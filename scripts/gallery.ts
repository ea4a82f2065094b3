// Rebuilds gallery/NAME.png, a contact sheet for each bundled generator, or for those named as arguments.
import { fileURLToPath } from 'node:url';
import { generatorOf } from '../dist/cli/generator-options.js';
import { tellShortfall } from '../dist/cli/summary.js';
import { InputError } from '../dist/grid/diagnostics.js';
import type { Scene } from '../dist/grid/picture.js';
import { openInput } from '../dist/node/inputs.js';
import { bundledGenerators } from '../dist/node/package.js';
import { encodePng } from '../dist/node/png.js';
import { resultsOf } from '../dist/node/pool.js';
import { writeOutput } from '../dist/node/write-file.js';
import { collect, defaultAttempts, enrol } from '../dist/pipeline/collect.js';
import { titleOf } from '../dist/pipeline/recipe.js';
import { candidateNumbers } from '../dist/pipeline/seeds.js';
import { Tally } from '../dist/pipeline/tally.js';
import { contactSheet } from '../dist/render/contact-sheet.js';

const COUNT = 12;
const SEED = 'gallery';

async function rebuild(name: string): Promise<void> {
  const { recipe, generator } = generatorOf(await openInput(name), {});
  const { game } = generator;
  const job = { recipe, seed: SEED, format: game.formats[0].name };
  const outcomes = resultsOf('trial', job, candidateNumbers(defaultAttempts(COUNT)), {
    jobs: 1,
    maxBatch: 1,
    signal: new AbortController().signal,
  });
  const tally = new Tally();
  const entries: { scene: Scene; label: string }[] = [];
  for await (const kept of enrol(collect(outcomes, { count: COUNT, tally }))) {
    entries.push({ scene: game.scene(kept.cave, 1), label: kept.entry.name });
  }
  if (tally.kept < COUNT) {
    tellShortfall(tally, COUNT);
    throw new InputError(`the sheet of ${name} was left as it was`);
  }
  const path = `gallery/${recipe.name.replace(/\.cave$/, '')}.png`;
  const sheet = await encodePng(contactSheet(entries, { title: titleOf(recipe) }));
  await writeOutput(fileURLToPath(new URL(`../${path}`, import.meta.url)), sheet);
  console.log(`${path}: ${COUNT} caves of ${tally.drawn} drawn`);
}

const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : bundledGenerators()) {
  try {
    await rebuild(name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
