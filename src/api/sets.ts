// Sets of caves to bytes and back.

import { InputError } from '../diagnostics/diagnostics.js';
import type { FindFile, Format, Reading } from '../games/format.js';
import type { Game } from '../games/game.js';
import { GAMES } from '../games/registry.js';
import { writeEntries } from '../games/writing.js';
import { type CaveData, caveOfData } from '../pipeline/files/cave-data.js';
import { type ConversionSource, convertSets } from '../pipeline/files/convert.js';
import {
  extensionOf,
  formatNamed,
  formatOfInput,
  formatOfOutput,
  type GameFormat,
  isTiled,
  unknownFormat,
} from '../pipeline/files/formats.js';
import { readWith, withSolutionsBeside } from '../pipeline/files/reading.js';
import { parseJson } from '../text/json.js';
import { bytesOf, optionsOf } from './arguments.js';
import { CaveHandle, type Home } from './cave.js';
import type { Cave, CaveSet, Content, ReadOptions, WriteOptions, WrittenSet } from './types.js';

/** Reads a cave file of any game. Throws an `InputError` if it cannot be used. */
export function readSet(content: Content, options?: ReadOptions): CaveSet {
  const { name = 'set', format, files = {} } = optionsOf(options);
  const bytes = bytesOf(content);
  const found = format ? formatNamed(format, GAMES) : formatOfInput(name, bytes, GAMES, { holdsCaves: true });
  if (!found) throw unknownFormat({ name, bytes }, GAMES);
  const named = (wanted: string): string | undefined =>
    Object.keys(files).find((it) => it.toLowerCase() === wanted.toLowerCase());
  // Without a name, only its extension can tell the file of solutions.
  const ofKind = (wanted: string): string | undefined =>
    Object.keys(files).find((it) => extensionOf(it) === extensionOf(wanted));
  const read = (file: string): Uint8Array => bytesOf(files[file]);
  const beside: FindFile = (wanted) => {
    const file = named(wanted);
    return file === undefined ? undefined : { name: file, bytes: read(file) };
  };
  const bare = readWith(found.format, { name, bytes }, beside);
  const neighbours = { pathOf: options?.name === undefined ? ofKind : named, read };
  const reading = withSolutionsBeside(bare, found.format, name, neighbours, true);
  return setOf(name, { ...found, ...reading });
}

/** The cave that `toJSON` gave this data of. Throws an `InputError` if it cannot be used. */
export function readCave(data: CaveData | Content): Cave {
  const given = ArrayBuffer.isView(data) ? new TextDecoder().decode(data) : data;
  // `trim` also takes off a byte order mark, which Node leaves in a file that it reads as text.
  const parsed = typeof given === 'string' ? parseJson({ name: 'the cave', text: given.trim() }) : given;
  const { cave, ...origin } = caveOfData(parsed, GAMES);
  return new CaveHandle({ ...origin, name: origin.game.caves.describe(cave).name }, cave);
}

/** Writes caves of one game as one file, under the header of the first one's set. */
export function writeSet(caves: Iterable<Cave>, options: WriteOptions = {}): WrittenSet {
  const sources = sourcesOf(caves);
  const format = formatOf(sources[0].game, optionsOf(options));
  const { name = `set${format.extensions[0]}` } = options;
  const { header, entries, losses: earlier } = convertSets(sources, format);
  const { bytes, losses } = writeEntries(format, header, entries, { name });
  const files: Record<string, Uint8Array<ArrayBuffer>> = {};
  for (const companion of format.companions ?? []) {
    const [companionName] = companion.names(name);
    const written = writeEntries(companion.format, header, entries, { name: companionName });
    if (written.bytes.length > 0) files[companionName] = new Uint8Array(written.bytes);
    losses.push(...written.losses);
  }
  const { limit } = format;
  if (limit && bytes.length > limit.bytes) losses.push(limit.why);
  return { bytes: new Uint8Array(bytes), files, losses: [...new Set([...earlier, ...losses])] };
}

export function setOf(
  name: string,
  { game, format, set, warnings, unkept, garbled }: GameFormat & Reading,
  inputs?: readonly string[],
): CaveSet {
  const home = { game, header: set.header, name, inputs, format, unkept, garbled };
  return { game: game.name, format: format.name, caves: set.caves.map((cave) => new CaveHandle(home, cave)), warnings };
}

/** Neighbours from one set stay together. */
export function sourcesOf(caves: Iterable<Cave>): (ConversionSource & Pick<Home, 'inputs'>)[] {
  if (typeof caves?.[Symbol.iterator] !== 'function')
    throw new TypeError('the caves must be a list, such as set.caves or [cave]');
  const runs: { home: Home; caves: unknown[] }[] = [];
  for (const cave of caves) {
    const { home, data } = CaveHandle.open(cave);
    if (runs.at(-1)?.home !== home) runs.push({ home, caves: [] });
    runs[runs.length - 1].caves.push(data);
  }
  if (runs.length === 0) throw new RangeError('a set must have at least one cave');
  return runs.map(({ home: { game, header, name, inputs, format, unkept, garbled }, caves }) => ({
    path: name,
    game,
    inputs,
    format,
    unkept,
    garbled,
    set: { header, caves },
  }));
}

function formatOf(game: Game, { name = '', format: formatName }: WriteOptions): Format {
  if (isTiled(name, formatName)) {
    const hint = 'use tiledMap, or saveSet of cavewright/node';
    throw new InputError([{ severity: 'error', message: 'a Tiled map holds one cave, and no set', hint }]);
  }
  const format = formatName === undefined ? formatOfOutput(name, game) : formatNamed(formatName, [game]).format;
  if (!format.container) return format;
  const message = `the ${format.name} format changes files that are there already`;
  throw new InputError([{ severity: 'error', message, hint: 'use saveSet of cavewright/node' }]);
}
