// For `generate --redo`: which caves of which file are made anew, and how they are saved.
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../diagnostics/diagnostics.js';
import { freeNameBeside, isFile, isSameFile } from '../../node/reading/folders.js';
import { type CaveFile, openCaveFile, openInput } from '../../node/reading/inputs.js';
import { generatorsBeside } from '../../node/reading/sets.js';
import { chooseOutput } from '../../node/saving/outputs.js';
import { untilUnchanged } from '../../node/saving/saver.js';
import { checkProvable } from '../../pipeline/candidates/trial.js';
import type { Placing } from '../../pipeline/files/arrange.js';
import { checkLegible } from '../../pipeline/files/convert.js';
import { checkFit } from '../../pipeline/planning/obstacles.js';
import { isSettled } from '../../pipeline/planning/plan.js';
import { asDifficult, type OldSet, type Redo, redoOf, redoOfRecord, redosOfSet } from '../../pipeline/planning/redo.js';
import { report, warn } from '../messages/output.js';
import type { NumberRun } from '../options/arguments.js';
import { numbersIn } from '../options/chosen-caves.js';
import { admit } from '../options/generator-options.js';
import { type PlanOptions, planOfInput } from '../options/open-plan.js';
import type { RunFacts } from './save.js';
import { saveArranged } from './save-arranged.js';

interface Options extends PlanOptions {
  readonly gallery?: string;
  readonly mapping?: string;
}

export interface Redoing {
  readonly file: CaveFile;
  readonly old: OldSet;
  readonly redos: readonly Redo[];
  readonly output: string;
}

/** The caves are those of the output, unless the input is a cave file, whose caves then name their own generators. */
export async function openRedo(nameOrPath: string, runs: readonly NumberRun[], options: Options): Promise<Redoing> {
  const { output, sort, shard, gallery } = options;
  if (output === undefined || output === '-') throw refusal('--redo needs a file to write', 'name the set with -o');
  if (shard) throw refusal('--shard does not go with --redo', 'leave it out');
  if (gallery !== undefined)
    throw refusal('--gallery does not go with --redo', `afterwards, run: cavewright gallery ${output} -o ${gallery}`);
  if (options.mapping !== undefined)
    throw refusal('--mapping does not go with --redo', 'redo the set first, and then convert it');
  const input = await openInput(nameOrPath);
  const isRecorded = input.kind === 'caves' && options.cave === undefined;
  if (!isRecorded && !isFile(output)) throw refusal(`there is no ${output} to redo`, 'make it first, without --redo');
  if (isRecorded && isFile(output) && !isSameFile(input.path, output)) {
    const hint = `to redo more of it, give it as the input too: cavewright generate ${output} -o ${output} --redo …; or name a new output`;
    throw refusal(`${output} is there already, and would lose its caves to those of ${input.path}`, hint);
  }
  const file = isRecorded ? input : await openCaveFile(output);
  if (isRecorded) admit(file, options);
  else report(file.warnings);
  checkLegible(file);
  const { game, format, set } = file;
  if (chooseOutput(output, game, { fallback: format }) !== format)
    throw refusal(`${output} would not be in the format of ${file.path}`, 'redo the set first, and then convert it');
  checkProvable(format, game);
  const old = { name: file.path, game, format, set };
  const numbers = numbersIn(file, runs).sort((a, b) => a - b);

  let redos: Redo[];
  if (isRecorded) {
    const { difficulty } = options;
    redos = numbers.map((number) => redoOfRecord(old, number, generatorsBeside(file.path)));
    if (difficulty) redos = redos.map((redo) => ({ ...redo, choice: undefined, difficulty }));
  } else {
    const plan = planOfInput(input, { ...options, count: undefined });
    if (plan.game !== game)
      throw new InputError(`${nameOrPath} is for ${plan.game.name}, but ${output} for ${game.name}`);
    const [batch] = plan.batches;
    const keepsPlace = sort !== undefined && !batch.difficulty;
    redos =
      input.kind === 'set'
        ? redosOfSet(old, numbers, plan)
        : numbers.map((number) => redoOf(old, number, keepsPlace ? asDifficult(old, number, batch) : batch));
  }
  checkFit(redos, format);
  for (const { number, range } of redos.filter(isSettled)) {
    const message = `this line names one ${game.noun}, so number ${number} becomes that one again`;
    report([{ severity: 'warning', message, hint: 'for a new one, give the line a generator and no seed', range }]);
  }
  return { file, old, redos, output };
}

function refusal(message: string, hint: string): InputError {
  return new InputError([{ severity: 'error', message, hint }]);
}

/** `fresh` has the new caves by their numbers. What another program has changed in other caves meanwhile stays. */
export async function saveRedone({ file, redos, output }: Redoing, fresh: ReadonlyMap<number, unknown>): Promise<void> {
  if (fresh.size === 0) return;
  // The result holds caves of the old file, so it is marked as one that no run can make again.
  const facts: RunFacts = { command: 'generate', inputs: ['-'] };
  const save = (base: CaveFile, path: string): Promise<void> => {
    const order = base.set.caves.map(
      (_, index): Placing => (fresh.has(index + 1) ? { cave: fresh.get(index + 1) } : { number: index + 1 }),
    );
    return saveArranged(base, order, { ...facts, path, format: file.format });
  };
  if (fresh.size < redos.length && isFile(output)) {
    await save(file, freeNameBeside(output, 'partial'));
    return warn(`the run stopped early, so ${output} is left as it was`);
  }
  if (!isSameFile(file.path, output)) return save(file, output);
  const isSaved = await untilUnchanged(async () => {
    const now = await openCaveFile(output, file.format.name).catch(() => undefined);
    const isUntouched = (number: number): boolean =>
      isDeepStrictEqual(now?.set.caves[number - 1], file.set.caves[number - 1]);
    if (!now || ![...fresh.keys()].every(isUntouched)) return false;
    await save(now, output);
    return true;
  });
  if (isSaved) return;
  const other = freeNameBeside(output, 'redone');
  await save(file, other);
  throw new InputError(
    `${output} is left as it is, since another program has changed it meanwhile; the set went to ${other}`,
  );
}
