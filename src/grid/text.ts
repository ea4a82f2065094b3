// The one decoder, through which every text format is read.
import { InputError, type Source } from './diagnostics.js';
import { foreignFault } from './foreign.js';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** The characters of bytes 128 to 159. Some versions of Node decode Windows-1252 as if it were Latin-1. */
const UPPER_CONTROLS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const CODE_PAGE = Uint16Array.from({ length: 256 }, (_, byte) => UPPER_CONTROLS[byte - 0x80]?.charCodeAt(0) ?? byte);
const BYTES = new Map(Array.from(CODE_PAGE, (code, byte) => [String.fromCharCode(code), byte]));
const UNITS = new TextDecoder('utf-16');
const FIRST_BEYOND_ASCII = 0x80;
const SAMPLE_BYTES = 512;
/** Room for the comments that may come before a file shows its format. */
const OPENING_BYTES = 2 ** 16;
/** DOS editors end a file with Ctrl-Z, and old transfers pad it with that or with NULs. */
const PADDING = '\x1a\0';

/** A file as `decodeText` gives it. Throws an `InputError` if it is no plain text. */
export function decodeSource(name: string, bytes: Uint8Array): Source {
  checkPlainText(name, bytes);
  return { name, text: decodeText(bytes) };
}

/** The text of a file as any editor may have saved it: no byte order mark, no padding, and every line ending in LF. */
export function decodeText(bytes: Uint8Array): string {
  return withLineFeeds(unpadded(decodeCharacters(bytes).text));
}

/** As much of the text as it takes to recognise a format. */
export function decodeOpening(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, OPENING_BYTES));
}

/** Throws an `InputError` that says what else the file is. */
export function checkPlainText(name: string, bytes: Uint8Array): void {
  const fault = foreignFault(name, bytes, decodeOpening(bytes));
  if (fault) throw new InputError([fault]);
}

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export function unpadded(text: string): string {
  let end = text.length;
  while (end > 0 && PADDING.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** The first step of `decodeText`, for whoever must see the line ends as they are. */
export function decodeCharacters(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const encoding = wideEncoding(bytes);
  if (encoding) {
    // A program that knows nothing of UTF-16 pads with single bytes.
    const isPadded = bytes.length % 2 === 1 && PADDING.includes(String.fromCharCode(bytes[bytes.length - 1]));
    return { text: new TextDecoder(encoding).decode(isPadded ? bytes.subarray(0, -1) : bytes), encoding };
  }
  try {
    // Streaming forgives a file that is cut off inside a character, but only one that has shown itself to be UTF-8.
    const decoder = new TextDecoder('utf-8', { fatal: true });
    // It takes twice the time and memory, so a file that ends in ASCII goes without.
    if (bytes[bytes.length - 1] < FIRST_BEYOND_ASCII) return { text: decoder.decode(bytes), encoding: 'utf-8' };
    const text = decoder.decode(bytes, { stream: true });
    return { text: /\P{ASCII}/u.test(text) ? text : text + decoder.decode(), encoding: 'utf-8' };
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return { text: decodeWindows1252(bytes.subarray(marked ? 3 : 0)), encoding: 'windows-1252' };
  }
}

export function decodeWindows1252(bytes: Uint8Array): string {
  return UNITS.decode(new Uint16Array(bytes).map((byte) => CODE_PAGE[byte]));
}

/** Undefined if the code page lacks the character. */
export function windows1252ByteOf(character: string): number | undefined {
  return BYTES.get(character);
}

/** `\u00e9`, for one UTF-16 unit. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Without a byte order mark, UTF-16 shows in the zero half of each ASCII character. */
function wideEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const units = Math.min(bytes.length, SAMPLE_BYTES) >> 1;
  let littleEndian = 0;
  let bigEndian = 0;
  for (let unit = 0; unit < units; unit++) {
    const [first, second] = [bytes[2 * unit], bytes[2 * unit + 1]];
    if (first && !second) littleEndian++;
    if (second && !first) bigEndian++;
  }
  if (Math.max(littleEndian, bigEndian) <= units / 4) return undefined;
  return littleEndian > bigEndian ? 'utf-16le' : 'utf-16be';
}
