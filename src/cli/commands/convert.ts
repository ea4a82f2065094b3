import { InputError } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import { isSameFile } from '../../node/reading/folders.js';
import { type CaveFile, checkNotInput, openCaveFile } from '../../node/reading/inputs.js';
import { checkJoin, checkRewritable } from '../../node/saving/joining.js';
import { chooseOutput } from '../../node/saving/outputs.js';
import type { TiledTarget } from '../../node/saving/tiled.js';
import { cavesOfOneGame, convertSets } from '../../pipeline/files/convert.js';
import { TILED } from '../../pipeline/files/formats.js';
import { decodeCharacters } from '../../text/decode.js';
import { Exit } from '../exit.js';
import { report, tell } from '../messages/output.js';
import { saveSet } from '../saving/save.js';
import { saveMaps, tiledOutput } from '../saving/tiled.js';

interface Options {
  readonly from?: string;
  readonly to?: string;
  readonly flatten?: boolean;
  readonly strict?: boolean;
  readonly mapping?: string;
}

export async function run(paths: readonly string[], { from, to, flatten, strict, mapping }: Options): Promise<Exit> {
  if (paths.length < 2) throw new InputError('name the file to read, then the one to write');
  const inputs = paths.slice(0, -1);
  const path = paths[inputs.length];
  const sources: CaveFile[] = [];
  for (const input of inputs) sources.push(await openCaveFile(input, from));
  const tiled = tiledOutput(path, { to, mapping });
  if (tiled) return exportMaps(sources, inputs, tiled, strict);
  const [{ game, format: source }] = sources;
  const format = chooseOutput(path, game, { to, fallback: source });
  checkJoin(inputs, path, format);
  for (const { warnings } of sources) report(warnings);
  const isInPlace = isSameFile(inputs[0], path) && format === source;
  if (isInPlace) checkRewritable(sources[0]);
  const original = isInPlace ? sources[0].bytes : undefined;
  const doubtful = strict && sources.find(({ warnings }) => warnings.length > 0);
  if (doubtful) {
    const message = `nothing was written, since --strict allows no doubt that ${doubtful.path} was read whole`;
    throw new InputError([{ severity: 'error', message, hint: 'mend what the warnings name, or leave out --strict' }]);
  }
  const { header, entries, renamed, losses } = convertSets(sources, format, { flatten });
  await saveSet(
    game,
    { command: 'convert', path, format, header, inputs, evenIfEmpty: true, strict, losses, original },
    entries,
  );
  for (const file of isInPlace ? [] : sources.filter(isGuessed))
    tell(`${file.path} is not in UTF-8, and was read as Windows-1252.`);
  if (renamed > 0) tell(`Numbered ${counted(renamed, game.noun)} whose name was taken.`);
  return Exit.Done;
}

async function exportMaps(sources: CaveFile[], inputs: string[], target: TiledTarget, strict = false): Promise<Exit> {
  for (const input of inputs) checkNotInput(target.path, input);
  for (const { warnings } of sources) report(warnings);
  if (strict) throw new InputError(`nothing was written, since --strict allows no loss, and ${TILED.loss}`);
  const [{ game }] = sources;
  const caves = cavesOfOneGame(sources);
  if (caves.length === 0) throw new InputError(`there is no ${game.noun} to make a map of`);
  await saveMaps(game, caves, target, { command: 'convert', inputs });
  return Exit.Done;
}

/** Nothing in a file tells Windows-1252 from the code pages of other Latin alphabets. */
function isGuessed({ bytes }: CaveFile): boolean {
  const decoded = bytes && decodeCharacters(bytes);
  return decoded?.encoding === 'windows-1252' && !decoded.binaryType;
}
