import { didYouMean, InputError } from '../../diagnostics/diagnostics.js';
import type { Format, NamedFile } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { foreignFile } from '../../text/decode.js';
import { STRUCTURE_EXTENSION } from '../generators/recipe.js';

const PLAIN_TEXT = '.txt';

/** Tiled's JSON map. It is only written, and so is no `Format`. */
export const TILED = {
  name: 'tmj',
  extension: '.tmj',
  loss: 'a Tiled map holds one level, without its replays and its other settings',
} as const;

export interface GameFormat {
  readonly game: Game;
  readonly format: Format;
}

/** In lower case, with the dot; empty if there is none. */
export function extensionOf(fileName: string): string {
  return /(?<=[^/\\])\.[^./\\]+$/.exec(fileName)?.[0].toLowerCase() ?? '';
}

export function isTiled(fileName: string, formatName?: string): boolean {
  return formatName === undefined ? extensionOf(fileName) === TILED.extension : formatName.toLowerCase() === TILED.name;
}

export function formatNamed(name: string, games: readonly Game[]): GameFormat {
  const known = formatsOf(games);
  const found = known.find(({ format }) => format.name === name.toLowerCase());
  if (found) return found;
  const names = known.map(({ format }) => format.name);
  const hint = didYouMean(name, names) ?? `the formats are ${names.join(', ')}`;
  throw new InputError([{ severity: 'error', message: `unknown format ${name}`, hint }]);
}

/**
 * By extension, else by content. Content also decides between formats that share an extension, and wins if it is that
 * of another format: some games give their files any name.
 * Any text may be called .txt, so that extension counts only for a file that must hold caves.
 */
export function formatOfInput(
  fileName: string,
  bytes: Uint8Array,
  games: readonly Game[],
  { holdsCaves = false } = {},
): GameFormat | undefined {
  if (holdsCaves && bytes.length === 0) return undefined;
  const known = formatsOf(games);
  const extension = extensionOf(fileName);
  const byExtension = known.filter(({ format }) => format.extensions.includes(extension));
  const recognises = ({ format }: GameFormat): boolean => format.recognises(bytes);
  if (extension === PLAIN_TEXT) return known.find(recognises) ?? (holdsCaves ? byExtension[0] : undefined);
  return byExtension.find(recognises) ?? known.find(recognises) ?? byExtension[0];
}

/** The error for what we write for other programs, and do not read as a file. */
export function exportedFile(fileName: string): InputError | undefined {
  if (isTiled(fileName)) return new InputError(`${fileName} is a Tiled map, which is written but not read`);
  if (!['.json', '.jsonl'].includes(extensionOf(fileName))) return undefined;
  const hint = "a program reads a cave's JSON with readCave, and writes a cave file with saveSet";
  return new InputError([
    { severity: 'error', message: `${fileName} is JSON, which no command reads caves from`, hint },
  ]);
}

export function unknownFormat({ name: fileName, bytes }: NamedFile, games: readonly Game[]): InputError {
  const foreign = foreignFile(fileName, bytes) ?? exportedFile(fileName);
  if (foreign) return foreign;
  if (bytes.length === 0) return new InputError(`${fileName} is empty`);
  const hint =
    extensionOf(fileName) === STRUCTURE_EXTENSION
      ? 'it is a structure file, from which `cavewright generate` makes caves'
      : `the formats are ${formatsOf(games)
          .map(({ format }) => format.name)
          .join(', ')}`;
  return new InputError([{ severity: 'error', message: `${fileName} is not a cave file in a known format`, hint }]);
}

export function formatOfExtension(extension: string, game: Game): Format | undefined {
  return game.formats.find(({ extensions }) => extensions.includes(extension));
}

/** The format that a file's extension names, or `fallback` if it has no extension. */
export function formatOfOutput(fileName: string, game: Game, fallback: Format = game.formats[0]): Format {
  const extension = extensionOf(fileName);
  const format = extension ? formatOfExtension(extension, game) : fallback;
  if (format) return format;
  const message = `cannot write ${fileName}: no ${game.name} format has the extension ${extension}`;
  const hint = `cave files end in ${game.formats.flatMap(({ extensions }) => extensions).join(' or ')}`;
  throw new InputError([{ severity: 'error', message, hint }]);
}

/** The formats of the files that go beside one of this format. */
export function companionsOf({ companions = [] }: Format): Format[] {
  return companions.map(({ format }) => format);
}

export function formatsOf(games: readonly Game[]): GameFormat[] {
  return games.flatMap((game) => game.formats.map((format) => ({ game, format })));
}
