// Makes some caves of a set anew. Caves count from 1.

import { InputError } from '../../diagnostics/diagnostics.js';
import type { CaveSet } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { fingerprint } from '../../random/fingerprint.js';
import { Tally } from '../candidates/tally.js';
import type { Proven } from '../candidates/trial.js';
import { type KeptCave, namedCave } from '../collecting/collect.js';
import { Names } from '../collecting/names.js';
import { NEIGHBOURHOOD, type Placed, setApart } from '../collecting/neighbours.js';
import { searchHere } from '../collecting/search.js';
import { caveNumbered } from '../files/arrange.js';
import type { GameFormat } from '../files/formats.js';
import { gameRandom, prepareGenerator } from '../generators/generator.js';
import { type CaveRecord, type Recipe, recordIn, type Shaping } from '../generators/recipe.js';
import { type Batch, batchOf, type Plan, recipesOf, totalOf } from './plan.js';
import { GeneratorRanking } from './ranking.js';

/** A cave that keeps its place on the curve lies within so many points of the old one. */
const SAME_DIFFICULTY = 7;

export interface OldSet extends GameFormat {
  /** What messages call its file. */
  readonly name: string;
  readonly set: CaveSet;
}

/** The batch of one cave that takes the place of the cave with this number. */
export interface Redo extends Batch {
  readonly number: number;
}

/**
 * Finds the generator that a remark names, which is a bundled name or a file's without its folder. With `number`, it is
 * that cave of a cave file.
 */
export type FindGenerator = (name: string, shaping: Shaping, number?: number) => Recipe | undefined;

/** The cave for one place, found on the caller's thread. Throws an `InputError` if there is none. */
export async function makeAnew(old: OldSet, redo: Redo, seed: string): Promise<Pick<Proven, 'cave' | 'measures'>> {
  const found = searchHere([redo], { seed, format: old.format.name, others: old.set.caves });
  for await (const kept of fitIn(old, [redo], found))
    return { cave: namedCave(old.game, kept), measures: kept.measures };
  const { recipe, tally } = redo;
  const message = `${recipe.name} gave no new ${old.game.noun} in ${tally.drawn} attempts`;
  throw new InputError([{ severity: 'error', message, hint: tally.causes()[0]?.advice }]);
}

/** From the same generator and options, by the same author, and about as difficult. */
export function redoOfRecord(old: OldSet, number: number, find: FindGenerator): Redo {
  const { game, set, name: fileName } = old;
  const { remark, author } = game.caves.describe(caveNumbered(game, set, number, fileName));
  const what = `${game.noun} ${number} of ${fileName}`;
  const { name, shaping = {}, number: original } = recordIn(remark) ?? {};
  const rest = `-o ${fileName} --redo ${number}`;
  const hint = original
    ? `give the path of that file: cavewright generate FILE --cave ${original} ${rest}`
    : `name a generator, a @set, or a cave file with --cave: cavewright generate GENERATOR ${rest}`;
  if (name === undefined)
    throw new InputError([{ severity: 'error', message: `${what} does not record a generator`, hint }]);
  const attribute = [...(shaping.attribute ?? []), ...(author ? [`Author=${author}`] : [])];
  const recipe = /[/\\]/.test(name) ? undefined : find(name, { ...shaping, attribute }, original);
  if (!recipe || prepareGenerator(recipe).game !== game) {
    const origin = original ? `from ${game.noun} ${original} of ${name}` : `by ${name}`;
    throw new InputError([{ severity: 'error', message: `${what} was made ${origin}, which is not at hand`, hint }]);
  }
  return redoOf(old, number, asDifficult(old, number, batchOf(recipe, 1)));
}

/** The batch, aimed at the difficulty of the old cave if that has a replay to tell it. */
export function asDifficult({ game, set }: OldSet, number: number, batch: Batch): Batch {
  const { difficulty } = game.engine?.measure(set.caves[number - 1], 1, gameRandom('')) ?? {};
  if (difficulty === undefined) return batch;
  return {
    ...batch,
    choice: [batch.recipe],
    difficulty: { low: difficulty - SAME_DIFFICULTY, high: difficulty + SAME_DIFFICULTY },
  };
}

/** The old cave goes into the seed, so that redoing again gives another. */
export function redoOf({ game, set, name }: OldSet, number: number, batch: Batch): Redo {
  const rows = game.caves.mapRows(caveNumbered(game, set, number, name), 1);
  return { ...batch, number, count: 1, salt: ` redo ${number} ${fingerprint(rows.join())}`, tally: new Tally() };
}

/**
 * Redoes each cave from the line of the `@set` that made it. In a choice it keeps the old generator, so the set teaches
 * the same ideas.
 */
export function redosOfSet(old: OldSet, numbers: readonly number[], plan: Plan): Redo[] {
  const records = old.set.caves.map((cave) => recordIn(old.game.caves.describe(cave).remark));
  const lines = linesOf(records, plan);
  const ranking = new GeneratorRanking();
  const made = lines.map((batch, index) => batch && recipeFor(records[index], batch));
  for (const recipe of made) if (recipe) ranking.take(recipe);
  return numbers.map((number) => {
    caveNumbered(old.game, old.set, number, old.name);
    const [batch, own] = [lines[number - 1], made[number - 1]];
    if (!batch) {
      const message = `the @set has no line for ${old.game.noun} ${number}: it lists ${totalOf(plan.batches, 'wanted')}`;
      throw new InputError(message);
    }
    if (!batch.choice) return redoOf(old, number, batch);
    const choice = own ? [own] : ranking.rank(batch, gameRandom(''))[0].map((offer) => recipesOf(batch)[offer]);
    return redoOf(old, number, { ...batch, recipe: choice[0], choice });
  });
}

/**
 * The line for each cave. The caves may have been moved and the lines edited, so a cave has the line in its own place
 * if that fits its record, else the nearest free one that does, else the nearest free one.
 */
function linesOf(records: readonly (CaveRecord | undefined)[], { batches }: Plan): (Batch | undefined)[] {
  const places = batches.flatMap((batch) => Array<Batch>(batch.count).fill(batch));
  const free = new Set(places.keys());
  const lines = records.map((): Batch | undefined => undefined);
  const isExact = (index: number, batch: Batch): boolean => recipesOf(batch).some((it) => isOrigin(it, records[index]));
  const isNamed = (index: number, batch: Batch): boolean => recipeFor(records[index], batch) !== undefined;
  for (const fits of [isExact, isNamed, (): boolean => true]) {
    for (const reach of [0, Infinity]) {
      for (const index of records.keys()) {
        if (lines[index]) continue;
        const near = reach === 0 ? [index] : [...free].sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
        const place = near.find((it) => free.has(it) && fits(index, places[it]));
        if (place !== undefined && free.delete(place)) lines[index] = places[place];
      }
    }
  }
  return lines;
}

function recipeFor(record: CaveRecord | undefined, batch: Batch): Recipe | undefined {
  const recipes = recipesOf(batch);
  return recipes.find((it) => isOrigin(it, record)) ?? recipes.find(({ name }) => name === record?.name);
}

function isOrigin(recipe: Recipe, record: CaveRecord | undefined): boolean {
  const keyOf = ({ set = {} }: Shaping = {}): string => JSON.stringify(Object.entries(set).sort());
  if (recipe.kind === 'structure')
    return recipe.name === record?.name && keyOf(recipe.shaping) === keyOf(record.shaping);
  const own = recordIn(prepareGenerator(recipe).game.caves.describe(recipe.cave).remark);
  return recipe.kind === 'finished' && own?.seed === record?.seed;
}

/** Gives each cave that was found for `redos` its number as its `index`, and a name and colours that suit its place. */
export async function* fitIn(
  old: OldSet,
  redos: readonly Redo[],
  found: AsyncIterable<Proven>,
): AsyncGenerator<KeptCave> {
  const placed = old.set.caves.map((cave) => placedOf(old.game, cave));
  const going = new Set(redos.map(({ number }) => number - 1));
  const names = new Names(new Set(placed.map(({ name }) => name)));
  for (const [index, { name }] of placed.entries()) if (!going.has(index) && !names.has(name)) names.take(name);
  const waiting = [...redos];
  for await (const proven of found) {
    // Earlier redos that kept no cave are dropped.
    const [{ number }] = waiting.splice(0, waiting.findIndex(({ tally }) => tally.kept > 0) + 1).slice(-1);
    going.delete(number - 1);
    const neighbours = placed.flatMap((item, index) => {
      const distance = Math.abs(index + 1 - number);
      return distance === 0 || distance > NEIGHBOURHOOD || going.has(index) ? [] : { item, distance };
    });
    const kept = setApart(proven, neighbours, names, old);
    placed[number - 1] = { name: kept.entry.name, cave: kept.cave };
    yield { ...kept, index: number };
  }
}

function placedOf(game: Game, cave: unknown): Placed {
  return { name: game.caves.describe(cave).name, cave };
}
