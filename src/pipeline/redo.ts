// Makes some caves of a set anew. Caves count from 1.
import type { CaveSet } from '../games/format.js';
import type { Game } from '../games/game.js';
import { InputError } from '../grid/diagnostics.js';
import { fingerprint } from '../grid/fingerprint.js';
import { caveNumbered } from './arrange.js';
import { Casting } from './casting.js';
import { type KeptCave, namedCave } from './collect.js';
import type { GameFormat } from './formats.js';
import { gameRandom, prepareGenerator } from './generator.js';
import { Names } from './names.js';
import { NEIGHBOURHOOD, type Placed, setApart } from './neighbours.js';
import { type Lot, lotOf, type Plan, recipesOf, totalOf } from './plan.js';
import { type CaveRecord, type Recipe, recordIn, type Shaping, type StructureRecipe } from './recipe.js';
import { searchHere } from './search.js';
import { Tally } from './tally.js';
import type { Proven } from './trial.js';

/** A cave that keeps its place on the curve lies within so many points of the old one. */
const SAME_DIFFICULTY = 7;

export interface OldSet extends GameFormat {
  /** What messages call its file. */
  readonly name: string;
  readonly set: CaveSet;
}

/** The lot of one cave that takes the place of the cave with this number. */
export interface Redo extends Lot {
  readonly number: number;
}

/** Finds the generator that a remark names, which is a bundled name or a file's without its folder. */
export type FindGenerator = (name: string, shaping: Shaping) => StructureRecipe | undefined;

/** The cave for one place, found on the caller's thread. Throws an `InputError` if there is none. */
export async function makeAnew(old: OldSet, redo: Redo, seed: string): Promise<Pick<Proven, 'cave' | 'measures'>> {
  const found = searchHere([redo], { seed, format: old.format.name, others: old.set.caves });
  for await (const kept of fitIn(old, [redo], found))
    return { cave: namedCave(old.game, kept), measures: kept.measures };
  const { recipe, tally } = redo;
  const message = `${recipe.name} gave no new ${old.game.customs.noun} in ${tally.drawn} attempts`;
  throw new InputError([{ severity: 'error', message, hint: tally.causes()[0]?.advice }]);
}

/** From the same generator and options, by the same author, and about as difficult. */
export function redoOfRecord(old: OldSet, number: number, find: FindGenerator): Redo {
  const { game, set, name: fileName } = old;
  const { remark, author } = game.describe(caveNumbered(game, set, number, fileName));
  const what = `${game.customs.noun} ${number} of ${fileName}`;
  const hint = `name a generator or a @set: cavewright generate GENERATOR -o ${fileName} --redo ${number}`;
  const { name, shaping } = recordIn(remark) ?? {};
  if (name === undefined || !shaping)
    throw new InputError([{ severity: 'error', message: `${what} does not record a generator`, hint }]);
  const attribute = [...(shaping.attribute ?? []), ...(author ? [`Author=${author}`] : [])];
  const recipe = /[/\\]/.test(name) ? undefined : find(name, { ...shaping, attribute });
  if (!recipe || prepareGenerator(recipe).game !== game)
    throw new InputError([{ severity: 'error', message: `${what} was made by ${name}, which is not at hand`, hint }]);
  return redoOf(old, number, asDifficult(old, number, lotOf(recipe, 1)));
}

/** The lot, aimed at the difficulty of the old cave if that has a replay to tell it. */
export function asDifficult({ game, set }: OldSet, number: number, lot: Lot): Lot {
  const { difficulty } = game.measure(set.caves[number - 1], 1, gameRandom(''));
  if (difficulty === undefined) return lot;
  return {
    ...lot,
    choice: [lot.recipe],
    difficulty: { low: difficulty - SAME_DIFFICULTY, high: difficulty + SAME_DIFFICULTY },
  };
}

/** The old cave goes into the seed, so that redoing again gives another. */
export function redoOf({ game, set, name }: OldSet, number: number, lot: Lot): Redo {
  const rows = game.mapRows(caveNumbered(game, set, number, name), 1);
  return { ...lot, number, count: 1, salt: ` redo ${number} ${fingerprint(rows.join())}`, tally: new Tally() };
}

/** Each from the line of the `@set` that made the old cave. Of a choice it keeps the generator, and so what is taught. */
export function redosOfSet(old: OldSet, numbers: readonly number[], plan: Plan): Redo[] {
  const records = old.set.caves.map((cave) => recordIn(old.game.describe(cave).remark));
  const lines = linesOf(records, plan);
  const casting = new Casting();
  const made = lines.map((lot, index) => lot && recipeFor(records[index], lot));
  for (const recipe of made) if (recipe) casting.take(recipe);
  return numbers.map((number) => {
    caveNumbered(old.game, old.set, number, old.name);
    const [lot, own] = [lines[number - 1], made[number - 1]];
    if (!lot) {
      const message = `the @set has no line for ${old.game.customs.noun} ${number}: it lists ${totalOf(plan.lots, 'wanted')}`;
      throw new InputError(message);
    }
    if (!lot.choice) return redoOf(old, number, lot);
    const choice = own ? [own] : casting.rank(lot, gameRandom(''))[0].map((offer) => recipesOf(lot)[offer]);
    return redoOf(old, number, { ...lot, recipe: choice[0], choice });
  });
}

/**
 * The line for each cave. The caves may have been moved and the lines edited, so a cave has the line in its own place
 * if that fits its record, else the nearest free one that does, else the nearest free one.
 */
function linesOf(records: readonly (CaveRecord | undefined)[], { lots }: Plan): (Lot | undefined)[] {
  const places = lots.flatMap((lot) => Array<Lot>(lot.count).fill(lot));
  const free = new Set(places.keys());
  const lines = records.map((): Lot | undefined => undefined);
  const isExact = (index: number, lot: Lot): boolean => recipesOf(lot).some((it) => isOrigin(it, records[index]));
  const isNamed = (index: number, lot: Lot): boolean => recipeFor(records[index], lot) !== undefined;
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

function recipeFor(record: CaveRecord | undefined, lot: Lot): Recipe | undefined {
  const recipes = recipesOf(lot);
  return recipes.find((it) => isOrigin(it, record)) ?? recipes.find(({ name }) => name === record?.name);
}

function isOrigin(recipe: Recipe, record: CaveRecord | undefined): boolean {
  const keyOf = ({ set = {} }: Shaping = {}): string => JSON.stringify(Object.entries(set).sort());
  if (recipe.kind === 'structure')
    return recipe.name === record?.name && keyOf(recipe.shaping) === keyOf(record.shaping);
  const own = recordIn(prepareGenerator(recipe).game.describe(recipe.cave).remark);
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
    // Those that are passed over gave no cave.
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
  return { name: game.describe(cave).name, cave };
}
