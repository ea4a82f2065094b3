import { type Diagnostic, InputError } from '../diagnostics/diagnostics.js';
import type { Game } from '../games/game.js';
import { Rejection } from '../graph/rejection.js';
import { checkProvable, type Proven } from '../pipeline/candidates/trial.js';
import { enrol, namedCave } from '../pipeline/collecting/collect.js';
import type { SearchOptions } from '../pipeline/collecting/search.js';
import { formatNamed } from '../pipeline/files/formats.js';
import { prepareGenerator, storedDraft } from '../pipeline/generators/generator.js';
import { type Shaping, type StructureRecipe, titleOf } from '../pipeline/generators/recipe.js';
import { checkFit } from '../pipeline/planning/obstacles.js';
import {
  type Batch,
  batchOf,
  DEFAULT_COUNT,
  firstCaves,
  headerOf,
  type Plan,
  totalOf,
} from '../pipeline/planning/plan.js';
import { optionsOf, textOf, wholeNumber } from './arguments.js';
import { CaveHandle, type Home } from './cave.js';
import { RejectionError, ShortfallError } from './errors.js';
import type { Cave, CaveGenerator, GenerateOptions, GeneratorOptions, KeptCave } from './types.js';

/** Finds the caves of the batches, on whichever threads it has. It also gets the options that the user gave. */
type FindCaves<Options> = (batches: readonly Batch[], search: SearchOptions, given?: Options) => AsyncIterable<Proven>;

export function shapingOf(options: GeneratorOptions): Shaping {
  const { params = {}, structure, size } = optionsOf(options);
  const set = Object.fromEntries(Object.entries(params).map(([name, value]) => [name, String(value)]));
  if (size) for (const side of ['width', 'height'] as const) wholeNumber(side, size[side], 1);
  return { set, structure, size, isFromApi: true };
}

export function generatorOfRecipe<Options extends GenerateOptions>(
  recipe: StructureRecipe,
  search: FindCaves<Options>,
): CaveGenerator<Options> {
  const generator = prepareGenerator(recipe);
  const { game, warnings } = generator;
  const title = titleOf(recipe);
  return {
    game: game.name,
    warnings,
    generate(options): AsyncGenerator<KeptCave, void> {
      const batches = [batchOf(recipe, wholeNumber('count', optionsOf(options).count ?? DEFAULT_COUNT, 1))];
      return generate({ title, game, batches }, search, options);
    },
    draw(seed): Cave {
      try {
        return new CaveHandle(homeOf(game, title), storedDraft(generator, textOf('seed', seed)));
      } catch (error) {
        throw error instanceof Rejection ? new RejectionError(error.reason, error.advice) : error;
      }
    },
  };
}

export function generatorOfSet<Options extends GenerateOptions>(
  { plan, warnings }: { plan: Plan; warnings: readonly Diagnostic[] },
  { params = {}, structure, size }: GeneratorOptions,
  search: FindCaves<Options>,
): CaveGenerator<Options> {
  if (Object.keys(params).length > 0 || structure !== undefined || size) {
    throw new InputError(`${plan.title} is a @set, whose lines give its generators their parameters`);
  }
  const listed = totalOf(plan.batches, 'wanted');
  return {
    game: plan.game.name,
    warnings,
    generate(options): AsyncGenerator<KeptCave, void> {
      const batches = firstCaves(plan.batches, wholeNumber('count', optionsOf(options).count ?? listed, 1, listed));
      return generate({ ...plan, batches }, search, options);
    },
    draw(): never {
      throw new InputError(`${plan.title} is a @set of generators, not one of them`);
    },
  };
}

async function* generate<Options extends GenerateOptions>(
  plan: Plan,
  search: FindCaves<Options>,
  options?: Options,
): AsyncGenerator<KeptCave, void> {
  const { title, game, batches } = plan;
  const { seed = Math.random().toString(36).slice(2), attempts, signal, onProgress } = options ?? {};
  const format = options?.format === undefined ? game.formats[0] : formatNamed(options.format, [game]).format;
  checkProvable(format, game);
  checkFit(batches, format);
  if (attempts !== undefined) wholeNumber('attempts', attempts, 1);
  signal?.throwIfAborted();

  const wanted = totalOf(batches, 'wanted');
  const tell = (): void => onProgress?.({ drawn: totalOf(batches, 'drawn'), kept: totalOf(batches, 'kept'), wanted });
  const found = search(
    batches,
    { seed: textOf('seed', seed), format: format.name, attempts, signal, onProgress: tell },
    options,
  );
  const home = { ...homeOf(game, title, headerOf(plan)), format };
  for await (const kept of enrol(found, { game, format, batches })) {
    const { index, seed, measures, conditions, stages } = kept;
    yield { index, seed, cave: new CaveHandle(home, namedCave(game, kept)), measures, conditions, stages };
  }
  if (totalOf(batches, 'kept') === wanted) return;
  signal?.throwIfAborted();
  const causes = batches.flatMap(({ tally, count }) => (tally.kept < count ? tally.causes() : []));
  const rejections = causes.map(({ reason, count, advice }) => ({ reason, count, hint: advice }));
  throw new ShortfallError(
    totalOf(batches, 'kept'),
    wanted,
    rejections.sort((a, b) => b.count - a.count),
  );
}

function homeOf(game: Game, name: string, header = game.sets.newHeader(name)): Home {
  return { game, header, name, inputs: [] };
}
