// Seeded changes to a file. Text is handled as Latin-1, a character for each byte, so that any bytes survive.
import type { Random } from '../../dist/random/random.js';

/** `donor` is another sample, to take pieces from. */
type Mutation = (file: string, donor: string, random: Random) => string;

const MAX_BYTES = 2 ** 17;
const MAX_STACKED = 4;
const TOKEN = /[A-Za-z_][\w.]*|\d+|"[^"\n]*"|\S/g;
const NUMBER = /\d+/g;
/** Anchored, or a long last line would take quadratic time. */
const LINE = /(?<![^\n])[^\n]*\n/g;
const EDGES = [0, 1, 2, 31, 32, 127, 128, 255, 256, 512, 32767, 65535, 65536, 2 ** 31 - 1, 2 ** 31, 2 ** 32, 2 ** 53];
const ODD_NUMBERS = ['-1', '-0', '-2147483649', '0.5', '1e9', '1e999', '0x10', '007', '9'.repeat(400), ''];
const ODD_WORDS = [
  ...['__proto__', 'constructor', 'toString', 'null', '""', '[]', '{}', '$&', '../', '\\', '%%%', '/*', '//', '..'],
  ...['\0', '\t', '\r', '\n', '\x1b', '\x85', '\xa0', '\u2028', '\ufeff', 'é', 'ß', 'İ', '٣', '😀'],
  ...'"\'#%()[]{}<>=,;:+-*/@$ ',
].map((word) => Buffer.from(word).toString('latin1'));
const REPEATS = [2, 2, 3, 40, 300, 5000];
const ENCODINGS: readonly ((file: string) => string)[] = [
  (file) => file.replaceAll('\n', '\r\n'),
  (file) => file.replaceAll('\n', '\r'),
  (file) => file.replaceAll(' ', '\t'),
  (file) => file.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
  (file) => file.toLowerCase(),
  (file) => `\xef\xbb\xbf${file}`,
  (file) => `\xff\xfe${file.replace(/./gs, '$&\0')}`,
  (file) => file.replace(/./gs, '\0$&'),
];

const OF_BYTES: readonly Mutation[] = [
  (file, _, random) => overwrite(file, placeIn(file, random), String.fromCharCode(random.below(256))),
  (file, _, random) => overwrite(file, placeIn(file, random), random.pick([...file]) ?? ''),
  (file, _, random) => {
    const at = placeIn(file, random);
    return overwrite(file, at, String.fromCharCode(file.charCodeAt(at) ^ (1 << random.below(8))));
  },
  changeField,
  changeField,
  (file, donor, random) => overwrite(file, placeIn(file, random), pieceOf(donor, random)),
  (file, donor, random) => {
    const at = placeIn(file, random);
    return random.pick([
      file.slice(0, at),
      file.slice(0, at) + file.slice(at + random.between(1, 16)),
      file.slice(0, at) + pieceOf(donor, random) + file.slice(at),
      file.slice(0, at) + donor.slice(placeIn(donor, random)),
    ]);
  },
];

const OF_TEXT: readonly Mutation[] = [
  (file, _, random) => change(file, NUMBER, random, () => String(random.pick(EDGES))),
  (file, _, random) => change(file, NUMBER, random, () => random.pick(ODD_NUMBERS)),
  (file, _, random) => change(file, NUMBER, random, () => String(random.below(random.pick([4, 50])))),
  (file, donor, random) => change(file, /\b[A-Z]\w+/g, random, () => anyMatch(donor, /\b[A-Z]\w+/g, random)),
  (file, donor, random) => change(file, /\b[a-z]\w+/g, random, () => anyMatch(donor, /\b[a-z]\w+/g, random)),
  (file, _, random) => change(file, /\S/g, random, () => anyMatch(file, /\S/g, random)),
  (file, donor, random) => change(file, TOKEN, random, () => random.pick(['', anyMatch(donor, TOKEN, random)])),
  (file, _, random) => change(file, TOKEN, random, (token) => random.pick(['', token]) + random.pick(ODD_WORDS)),
  (file, _, random) => change(file, /\b\w/g, random, (letter) => letter + random.pick(ODD_WORDS)),
  (file, _, random) => change(file, random.pick([TOKEN, LINE]), random, (piece) => repeated(piece, random)),
  (file, _, random) => change(file, LINE, random, () => ''),
  (file, donor, random) => change(file, LINE, random, (line) => line + anyMatch(donor, LINE, random)),
  (file, _, random) => {
    const lines = file.split('\n');
    const [a, b] = [random.below(lines.length), random.below(lines.length)];
    return lines.with(a, lines[b]).with(b, lines[a]).join('\n');
  },
  (file, donor, random) => (random.chance(0.3) ? random.pick(ENCODINGS) : random.pick(OF_BYTES))(file, donor, random),
];

export function mutate(bytes: Uint8Array, donor: Uint8Array, random: Random): Uint8Array {
  const [original, other] = [bytes, donor].map((it) => Buffer.from(it).toString('latin1'));
  const mutations = /[^\t\n\r -\xff]/.test(other) ? OF_BYTES : OF_TEXT;
  let file = original;
  for (let count = random.chance(0.6) ? 1 : random.between(2, MAX_STACKED); count > 0; count--) {
    file = random.pick(mutations)(file, other, random).slice(0, MAX_BYTES);
  }
  return Buffer.from(file, 'latin1');
}

/** Treats some bytes as a length, a count or an offset, and puts it a little off or at an edge. */
function changeField(file: string, _: string, random: Random): string {
  const width = random.pick([1, 2, 2, 3, 4]);
  const at = placeIn(file, random);
  const field = Buffer.alloc(width);
  const inOrder = random.chance(0.8) ? (): Buffer => field : (): Buffer => field.reverse();
  field.write(file.slice(at, at + width), 'latin1');
  const near = inOrder().readUIntLE(0, width) + random.between(-4, 4);
  const value = random.pick([near, near, random.pick(EDGES), -1, file.length - at]);
  field.writeUIntLE(Number(BigInt.asUintN(8 * width, BigInt(value))), 0, width);
  return overwrite(file, at, inOrder().toString('latin1'));
}

/** Favours both ends, where headers and trailers are, and avoids padding. */
function placeIn(file: string, random: Random): number {
  const near = random.below(Math.min(file.length, 32));
  if (random.chance(0.2)) return random.pick([near, Math.max(0, file.length - 1 - near)]);
  const places = Array.from({ length: 4 }, () => random.below(file.length));
  return places.find((at) => file[at] !== file[at - 1]) ?? places[0];
}

function overwrite(file: string, at: number, piece: string): string {
  return file.slice(0, at) + piece + file.slice(at + piece.length);
}

function pieceOf(file: string, random: Random): string {
  const at = placeIn(file, random);
  return file.slice(at, at + random.between(1, random.pick([4, 64])));
}

function repeated(piece: string, random: Random): string {
  return piece.repeat(Math.min(random.pick(REPEATS), Math.ceil(MAX_BYTES / piece.length)));
}

function anyMatch(file: string, pattern: RegExp, random: Random): string {
  return random.pick(file.match(pattern) ?? ['']);
}

function change(file: string, pattern: RegExp, random: Random, changed: (match: string) => string): string {
  const match = random.pick([...file.matchAll(pattern)]);
  if (!match) return file;
  return file.slice(0, match.index) + changed(match[0]) + file.slice(match.index + match[0].length);
}
