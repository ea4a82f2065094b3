import { InputError } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import { type CaveFile, openInput, type SetInput, type StructureFile } from '../../node/reading/inputs.js';
import { filesOfSet, planOfSet } from '../../node/reading/sets.js';
import type { Shard } from '../../pipeline/candidates/seeds.js';
import { titleOf } from '../../pipeline/generators/recipe.js';
import { type Bounds, batchOf, DEFAULT_COUNT, firstCaves, type Plan, totalOf } from '../../pipeline/planning/plan.js';
import { report } from '../messages/output.js';
import { admit, type GeneratorOptions, inheritedAuthor, soleGeneratorOf } from './generator-options.js';

export interface PlanOptions extends GeneratorOptions {
  readonly count?: number;
  readonly difficulty?: Bounds;
  readonly shard?: Shard;
  /** The name of a measure. */
  readonly sort?: string;
}

export interface OpenPlan extends Plan {
  /** The files that the lines of a `@set` name. */
  readonly inputs?: readonly string[];
}

/** The options that a `@set` file settles itself, each with what to do instead. */
const SETTLED_BY_SET = {
  set: "give the parameter on its generator's line, as in: dens guards=3",
  attribute: 'put it in a @cave { … } within the @set',
  difficulty: "give the range on a generator's line, as in: dens difficulty 20~40",
  structure: 'name the root of that generator start',
  size: 'give the root of that generator a size_x and a size_y',
  cave: 'leave it out; -n makes only the first few caves',
  sort: 'the caves come in the order of its lines',
  shard: 'make the whole set in one run, with --jobs',
} satisfies Partial<Record<keyof PlanOptions, string>>;

/** What to make of a generator or a `@set` file. */
export async function openPlan(nameOrPath: string, options: PlanOptions): Promise<OpenPlan> {
  return planOfInput(await openInput(nameOrPath), options);
}

export function planOfInput(file: StructureFile | SetInput | CaveFile, options: PlanOptions): OpenPlan {
  if (file.kind === 'set') return { ...openSet(file, options), inputs: filesOfSet(file) };
  const { count = DEFAULT_COUNT, difficulty } = options;
  const { recipe, generator } = soleGeneratorOf(admit(file, options), options);
  const author = inheritedAuthor(file, recipe);
  return { title: titleOf(recipe), author, game: generator.game, batches: [batchOf(recipe, count, { difficulty })] };
}

export function openSet(file: SetInput, options: PlanOptions): Plan {
  refuseSettled(file, options);
  const { plan, warnings } = planOfSet(file);
  report(warnings);
  const listed = totalOf(plan.batches, 'wanted');
  const { count = listed } = options;
  if (count > listed)
    throw new InputError(`-n asks for ${count}, but ${file.name} lists ${counted(listed, plan.game.noun)}`);
  return { ...plan, batches: firstCaves(plan.batches, count) };
}

export function refuseSettled({ name }: SetInput, options: PlanOptions): void {
  for (const [option, hint] of Object.entries(SETTLED_BY_SET)) {
    if (options[option as keyof PlanOptions] === undefined) continue;
    throw new InputError([
      { severity: 'error', message: `--${option} does not apply to ${name}, which is a @set`, hint },
    ]);
  }
}
