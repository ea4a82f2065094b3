// One cave's files, in a form that JSON can hold.

import { InputError } from '../../diagnostics/diagnostics.js';
import type { FindFile, Format, NamedFile } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { writeEntries } from '../../games/writing.js';
import { isRecord } from '../../text/json.js';
import { formatNamed } from '../files/formats.js';
import { solutionsBeside, withSolutions } from '../files/reading.js';

const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;

/** The set that a cave belongs to. */
export interface Origin {
  readonly game: Game;
  readonly header: unknown;
  /** The one that it was read from, or proved in. */
  readonly format?: Format;
}

export interface CaveSource {
  readonly format: string;
  /** The cave's file, and then those that lie beside it. */
  readonly files: readonly SourceFile[];
}

type SourceFile = { readonly name: string } & ({ readonly text: string } | { readonly base64: string });

export function sourceOf({ game, header, format: own }: Origin, cave: unknown): CaveSource {
  const format = own && !own.container ? own : game.formats[0];
  const entries = [format.pack(cave)];
  const main = `cave${format.extensions[0]}`;
  const companions = (format.companions ?? []).map((it) => ({ format: it.format, name: it.names(main)[0] }));
  const files = [{ format, name: main }, ...companions].flatMap(({ format, name }) => {
    const { bytes } = writeEntries(format, header, entries, { name });
    return bytes.length > 0 ? encoded({ name, bytes }) : [];
  });
  return { format: format.name, files };
}

export function readSource(game: Game, source: unknown): { format: Format; header: unknown; cave: unknown } {
  const { format: formatName, files: given } = isRecord(source) ? source : ({} as Record<string, unknown>);
  if (typeof formatName !== 'string' || !Array.isArray(given) || given.length === 0) {
    throw new InputError("the cave's source must have a format and files");
  }
  const { format } = formatNamed(formatName, [game]);
  const files = given.map(decoded);
  const [{ name, bytes }] = files;
  const beside: FindFile = (wanted) => files.find((file) => file.name === wanted);
  const { header, caves } = withSolutions(format.read(bytes, name, beside), solutionsBeside(format, name, beside)).set;
  if (caves.length !== 1) throw new InputError(`the cave's source holds ${caves.length} caves, not one`);
  return { format, header, cave: caves[0] };
}

function encoded({ name, bytes }: NamedFile): SourceFile {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (!/[\0\uFFFD]/.test(text)) return { name, text };
  return { name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

function decoded(file: unknown, index: number): NamedFile {
  const { name, text, base64 } = isRecord(file) ? file : ({} as Record<string, unknown>);
  if (typeof name === 'string' && typeof text === 'string') return { name, bytes: new TextEncoder().encode(text) };
  if (typeof name === 'string' && typeof base64 === 'string' && base64.length % 4 === 0 && BASE64.test(base64)) {
    return { name, bytes: Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) };
  }
  throw new InputError(`source.files[${index}] must have a name, and either text or base64`);
}
