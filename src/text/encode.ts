// Writes a text back as its file was saved.
import { InputError } from '../diagnostics/diagnostics.js';
import { decodeCharacters } from './decode.js';
import { garbledText } from './garbled.js';
import { windows1252ByteOf } from './windows-1252.js';

const BYTE_ORDER_MARK = '\uFEFF';

/** The bytes of a text whose lines end in LF, with the encoding, the byte order mark and the line ends of `original`. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  return encodeCharactersLike(original, withLineEnds(decodeCharacters(original).text, text));
}

/** As `encodeLike`, for a text that has its line ends already. Throws an `InputError` rather than garble the file. */
export function encodeCharactersLike(original: Uint8Array, text: string): Uint8Array {
  const { encoding } = decodeCharacters(original);
  const narrow = encoding === 'windows-1252' && toWindows1252(text);
  if (narrow) return narrow;
  const garbled = garbledText('the file', original);
  if (garbled) throw new InputError([{ ...garbled, severity: 'error' }]);
  const encode = (characters: string): Uint8Array =>
    encoding.startsWith('utf-16') ? toUtf16(characters, encoding === 'utf-16le') : new TextEncoder().encode(characters);
  const isMarked = encode(BYTE_ORDER_MARK).every((byte, index) => original[index] === byte);
  return encode(isMarked ? BYTE_ORDER_MARK + text : text);
}

/** A line that was there before keeps its end, and a new one gets the end of the line above it. */
function withLineEnds(before: string, text: string): string {
  const parts = before.split(/(\r\n?|\n)/);
  const ends = new Map<string, string[]>();
  for (let index = parts.length - 3; index >= 0; index -= 2) {
    const known = ends.get(parts[index]) ?? [];
    known.push(parts[index + 1]);
    ends.set(parts[index], known);
  }
  const lines = text.split('\n');
  let end = parts[1] ?? '\n';
  const ended = lines.slice(0, -1).map((line) => {
    const own = ends.get(line)?.pop() ?? end;
    // A CR and then an empty line's LF would read as one line end.
    if (line !== '' || end + own !== '\r\n') end = own;
    return line + end;
  });
  return ended.join('') + lines.at(-1);
}

/** Undefined if the text has a character that the code page lacks. */
function toWindows1252(text: string): Uint8Array | undefined {
  const bytes = Array.from(text, windows1252ByteOf);
  return bytes.every((byte) => byte !== undefined) ? Uint8Array.from(bytes) : undefined;
}

function toUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++) view.setUint16(2 * index, text.charCodeAt(index), isLittleEndian);
  return new Uint8Array(view.buffer);
}
