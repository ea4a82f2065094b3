import { InputError } from '../../grid/diagnostics.js';
import { checkNotInput, openCaveFile } from '../../node/inputs.js';
import { checkOutputFile, isStream } from '../../node/write-file.js';
import { extensionOf } from '../../pipeline/formats.js';
import { checkLearns, learnFrom } from '../../pipeline/learning.js';
import { STRUCTURE_EXTENSION } from '../../pipeline/recipe.js';
import { caveAt } from '../chosen-caves.js';
import { Exit } from '../exit.js';
import { printJson, report, tell } from '../output.js';
import { saveFile } from '../save.js';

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
  checkLearns(game);
  report(file.warnings);
  if (options.cave === undefined && set.caves.length > 1)
    throw new InputError(`${file.path} has ${set.caves.length} caves: choose the one to learn from with --cave`);
  const learnt = learnFrom(game, caveAt(file, number), set.header);
  tell(`Learnt from ${learnt.credit}. ${learnt.idea}`);
  for (const finding of learnt.findings) tell(`  ${finding}`);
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
