import { InputError } from '../../grid/diagnostics.js';
import { openCaveFile } from '../../node/inputs.js';
import { checkOutputFile, writeOutput } from '../../node/write-file.js';
import { convertSet } from '../../pipeline/convert.js';
import { formatNamed, formatOfOutput } from '../../pipeline/formats.js';
import { Exit } from '../exit.js';
import { counted, lossDiagnostics, report, tell } from '../output.js';

interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly flatten?: boolean;
  readonly strict?: boolean;
}

export async function run(input: string, output: string, { from, to, flatten, strict }: Options): Promise<Exit> {
  checkOutputFile(output);
  const { game, format: source, set, warnings } = await openCaveFile(input, from);
  const target = to === undefined ? formatOfOutput(output, game, source) : formatNamed(to, [game]).format;
  report(warnings);
  const { bytes, losses } = convertSet(game, set, target, { flatten });
  report(lossDiagnostics(losses, strict ? 'error' : 'warning'));
  if (strict && losses.length > 0) throw new InputError('nothing was written, since --strict allows no loss');
  await writeOutput(output, bytes);
  if (output !== '-') tell(`Wrote ${counted(set.caves.length, 'cave')} to ${output}`);
  return Exit.Done;
}
