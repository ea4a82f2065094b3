// After a change that is meant to alter what a seed gives, run `npm run catalog` and read the diff.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatorOf, openFor } from '../../dist/cli/options/generator-options.js';
import { bundledGenerators } from '../../dist/node/package.js';
import { openInput } from '../../dist/node/reading/inputs.js';
import { candidateSeed } from '../../dist/pipeline/candidates/seeds.js';
import { prepareTrial } from '../../dist/pipeline/candidates/trial.js';
import { CATALOG_SEED, catalogPath, FITTED, makeEntry, parsePage } from '../../scripts/catalog/page.js';
import { byGame } from '../../scripts/docs/by-game.js';

const ROOT = new URL('../../', import.meta.url);
const files = await Promise.all(bundledGenerators().map(openInput));
const generators = files.flatMap((file) => (file.kind === 'structure' ? file.name : []));

async function open(name: string) {
  const entries = parsePage(readFileSync(new URL(catalogPath(name), ROOT), 'utf8'));
  expect(entries).toHaveLength(3);
  return { entries, ...generatorOf(await openFor(name, {}), {}) };
}

test('the catalog has a page for each generator, and no other', () => {
  expect(readdirSync(new URL('test/catalog', ROOT)).sort()).toEqual(generators.map((name) => `${name}.txt`).sort());
});

test.each(generators)('%s draws the names and maps in the catalog', async (name) => {
  const { entries, generator } = await open(name);
  for (const { candidate, entry } of entries) {
    const seed = candidateSeed(CATALOG_SEED, candidate);
    const drawn = makeEntry(generator.game, candidate, seed, generator.draft(seed).cave);
    expect(drawn.replace(FITTED, '')).toBe(entry.replace(FITTED, ''));
  }
});

// Solving is slow, so a few caves of each game stand for all.
const samples = byGame('generators', generators).flatMap(({ names }) => names.slice(-3));
test.each(samples)('the first cave of %s gets the quotas and times in the catalog', async (name) => {
  const { entries, recipe, generator } = await open(name);
  const [{ candidate, entry }] = entries;
  const outcome = prepareTrial(
    { recipe, seed: CATALOG_SEED, format: generator.game.formats[0].name },
    generator,
  )(candidate);
  expect(entry).toMatch(new RegExp(FITTED));
  expect(
    outcome.kind === 'proven' ? makeEntry(generator.game, candidate, outcome.seed, outcome.cave) : outcome.reason,
  ).toBe(entry);
});
