import { InputError } from '../../diagnostics/diagnostics.js';
import { type CaveFile, checkNotInput, openCaveFile } from '../../node/reading/inputs.js';
import { checkOutputFile, isStream } from '../../node/saving/write-file.js';
import { extensionOf } from '../../pipeline/files/formats.js';
import { learnerOf, learnFrom } from '../../pipeline/generators/learning.js';
import { STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import { Exit } from '../exit.js';
import { printJson, report, tell } from '../messages/output.js';
import { caveAt } from '../options/chosen-caves.js';
import { saveFile } from '../saving/save.js';

interface Options {
  readonly cave?: number;
  readonly output?: string;
  readonly json?: boolean;
}

export async function run(path: string, options: Options): Promise<Exit> {
  const { json, cave: number = 1, output = json ? undefined : '-' } = options;
  if (json && output === '-') throw new InputError('--json and -o - cannot both have standard output');
  if (output !== undefined) checkOutput(output, path);
  const file = await openCaveFile(path);
  const { game, set } = file;
  learnerOf(game);
  report(file.warnings);
  if (options.cave === undefined && set.caves.length > 1)
    throw new InputError(`${file.path} has ${set.caves.length} caves: choose the one to learn from with --cave`);
  const learnt = learnFrom(game, caveAt(file, number), set.header);
  tell(`Learnt from ${learnt.credit}. ${learnt.idea}`);
  for (const finding of learnt.findings) tell(`  ${finding}`);
  warnIfImpossible(file, number);
  if (output !== undefined)
    await saveFile(output, learnt.source, { command: 'learn', inputs: [path] }, 'the generator');
  if (json) await printJson({ cave: number, ...learnt });
  return Exit.Done;
}

function checkOutput(output: string, input: string): void {
  checkOutputFile(output);
  checkNotInput(output, input);
  if (isStream(output) || ['', STRUCTURE_EXTENSION].includes(extensionOf(output))) return;
  const hint = `end its name in ${STRUCTURE_EXTENSION}; \`cavewright generate\` then makes caves from it`;
  throw new InputError([
    { severity: 'error', message: `learn gives a structure file, not a file like ${output}`, hint },
  ]);
}

function warnIfImpossible(file: CaveFile, number: number): void {
  // The proofs come before the search, and take none of its budget.
  const { verdict, reason } = file.game.engine?.solve(caveAt(file, number), 1, { budget: 1 }) ?? {};
  if (verdict !== 'impossible') return;
  const message = `cave ${number} cannot be won, so its generator may keep no cave: ${reason}`;
  report([{ severity: 'warning', message, hint: 'run `cavewright mend` on the file, and learn from the result' }]);
}
