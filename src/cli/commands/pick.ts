import { InputError } from '../../diagnostics/diagnostics.js';
import { openCaveFile } from '../../node/reading/inputs.js';
import { chooseOutput } from '../../node/saving/outputs.js';
import { cavesIn } from '../../pipeline/files/arrange.js';
import { Exit } from '../exit.js';
import { printJson, report } from '../messages/output.js';
import type { NumberRun } from '../options/arguments.js';
import { numbersIn } from '../options/chosen-caves.js';
import { saveArranged } from '../saving/save-arranged.js';

interface Options {
  readonly output?: string;
  readonly name?: Readonly<Record<number, string>>;
  readonly json?: boolean;
}

export async function run(input: string, runs: readonly NumberRun[], options: Options): Promise<Exit> {
  const { json, name: names = {}, output = json ? undefined : '-' } = options;
  if (json && output === '-') throw new InputError('--json and -o - cannot both have standard output');
  const file = await openCaveFile(input);
  const { game } = file;
  report(file.warnings);
  const numbers = numbersIn(file, runs);
  const unpicked = Object.keys(names).find((number) => !numbers.includes(Number(number)));
  if (unpicked !== undefined) {
    const message = `--name is for ${game.noun} ${unpicked}, which is not picked`;
    throw new InputError([
      { severity: 'error', message, hint: `it takes the numbers of ${file.path}, as the list does` },
    ]);
  }
  const order = numbers.map((number) => ({ number, name: names[number] }));
  const caves = cavesIn(game, file.set, order, file.path);
  if (output !== undefined) {
    const format = chooseOutput(output, game, { fallback: file.format });
    await saveArranged(file, order, { command: 'pick', inputs: [input], path: output, format });
  }
  for (const [index, cave] of json ? caves.entries() : [])
    await printJson({ index: index + 1, from: numbers[index], name: game.caves.describe(cave).name });
  return Exit.Done;
}
