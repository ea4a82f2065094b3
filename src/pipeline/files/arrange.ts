// Reorders, renames, deletes and replaces the caves of a file. Caves count from 1.
// In a text format, all that is not asked to change stays byte for byte.

import { InputError } from '../../diagnostics/diagnostics.js';
import type { CaveSet, NamedFile } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import type { Placing } from '../../games/splicing.js';
import { decodeCharacters } from '../../text/decode.js';
import { encodeCharactersLike } from '../../text/encode.js';
import type { GameFormat } from './formats.js';

export type { Placing };

export type CaveText = NamedFile & GameFormat;

/** The file with these caves, in this order. Throws an `InputError` if it cannot hold them without loss. */
export function arrangeCaves(file: CaveText, order: readonly Placing[]): Uint8Array {
  const { name, bytes, game, format } = file;
  const { set, unkept } = format.read(bytes, name);
  const spliced = splicedFile(file, set, order);
  if (spliced) return spliced;
  const written = format.write({ header: set.header, caves: cavesIn(game, set, order, name) });
  const [loss = unkept] = written.losses;
  if (loss) throw new InputError(`${name} would have to be written anew, which loses something: ${loss}`);
  return written.bytes;
}

export function moveCave(file: CaveText, from: number, to: number): Uint8Array {
  const order = orderOf(file, from, to);
  return arrangeCaves(file, order.toSpliced(from - 1, 1).toSpliced(to - 1, 0, { number: from }));
}

export function renameCave(file: CaveText, number: number, name: string): Uint8Array {
  return arrangeCaves(file, orderOf(file, number).with(number - 1, { number, name }));
}

export function deleteCave(file: CaveText, number: number): Uint8Array {
  return arrangeCaves(file, orderOf(file, number).toSpliced(number - 1, 1));
}

export function replaceCave(file: CaveText, number: number, cave: unknown): Uint8Array {
  return arrangeCaves(file, orderOf(file, number).with(number - 1, { cave }));
}

/** `after` may be 0. */
export function insertCave(file: CaveText, after: number, cave: unknown): Uint8Array {
  return arrangeCaves(file, orderOf(file).toSpliced(after, 0, { cave }));
}

/** The order that the file has. Throws unless it has caves of these numbers. */
function orderOf({ name, bytes, game, format }: CaveText, ...numbers: number[]): Placing[] {
  const { set } = format.read(bytes, name);
  for (const number of numbers) caveNumbered(game, set, number, name);
  return set.caves.map((_, index) => ({ number: index + 1 }));
}

export function caveNumbered({ noun }: Game, { caves }: CaveSet, number: number, fileName: string): unknown {
  const cave = caves[number - 1];
  if (cave === undefined) throw new InputError(`there is no ${noun} ${number}: ${fileName} has ${caves.length}`);
  return cave;
}

export function cavesIn(game: Game, set: CaveSet, order: readonly Placing[], fileName: string): unknown[] {
  const { noun } = game;
  if (order.length === 0) throw new InputError(`a set needs at least one ${noun}`);
  const seen = new Set<number>();
  return order.map((it) => {
    if ('cave' in it) return it.cave;
    const { number, name } = it;
    const cave = caveNumbered(game, set, number, fileName);
    if (seen.has(number)) throw new InputError(`${noun} ${number} is named twice`);
    seen.add(number);
    if (name === undefined) return cave;
    if (!/^\S(.*\S)?$/.test(name) || /\p{Cc}/u.test(name))
      throw new InputError(`the name of ${noun} ${number} must be one line of text, without blanks at its ends`);
    return game.caves.relabel(cave, { ...game.caves.describe(cave), name });
  });
}

/** Undefined if the file's lines cannot be moved so, or its caves would then not be read as they are meant. */
export function splicedFile(file: CaveText, set: CaveSet, order: readonly Placing[]): Uint8Array | undefined {
  const { name, bytes, game, format } = file;
  const wanted = cavesIn(game, set, order, name);
  const text = format.editing?.rearranged(bytes, decodeCharacters(bytes).text, order);
  if (text === undefined) return undefined;
  const spliced = encodeCharactersLike(bytes, text);
  const { limit } = format;
  if (limit && spliced.length > limit.bytes && bytes.length <= limit.bytes)
    throw new InputError(`${name} would grow too large: ${limit.why}`);
  const { caves } = format.read(spliced, name).set;
  const isAsMeant = (it: Placing, index: number): boolean => {
    const [got, meant] = [caves[index], wanted[index]];
    if (game.caves.mapRows(got, 1).join() !== game.caves.mapRows(meant, 1).join()) return false;
    if ('cave' in it) return winsOf(game, got) === winsOf(game, meant);
    return it.name === undefined || game.caves.describe(got).name === it.name;
  };
  return caves.length === order.length && order.every(isAsMeant) ? spliced : undefined;
}

function winsOf(game: Game, cave: unknown): number {
  return game.engine?.verify(cave).filter(({ won }) => won).length ?? 0;
}
