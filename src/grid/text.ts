// The one decoder, through which every text format is read.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { InputError, type Source } from './diagnostics.js';
import { foreignFault } from './foreign.js';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Characters {
  readonly text: string;
  readonly encoding: Encoding;
  /** The media type of a file that does not look like text. Each of its bytes is then a character. */
  readonly binaryType?: string;
}

/** The detector's names for the encodings that it may choose from, with the decoder's. */
const ENCODINGS: Readonly<Record<string, Encoding>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};
/** The only accent of a large set may be in its last cave, so all of a file counts. */
const DETECTION = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: Number.MAX_SAFE_INTEGER };
const WINDOWS_1252 = new TextDecoder('windows-1252');
const CODE_PAGE = decodeWindows1252(Uint8Array.from({ length: 256 }, (_, byte) => byte));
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

/** Undefined for plain text. Otherwise an error that says what else the file is. */
export function foreignFile(name: string, bytes: Uint8Array): InputError | undefined {
  const { text, binaryType } = decodeCharacters(bytes.subarray(0, OPENING_BYTES));
  const fault = foreignFault(name, bytes, unpadded(text), binaryType);
  return fault && new InputError([fault]);
}

export function checkPlainText(name: string, bytes: Uint8Array): void {
  const error = foreignFile(name, bytes);
  if (error) throw error;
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
export function decodeCharacters(bytes: Uint8Array): Characters {
  const end = bytes.findLastIndex((byte) => !PADDING.includes(String.fromCharCode(byte))) + 1;
  const found = chardet.detect(bytes.subarray(0, end), DETECTION);
  const encoding = getBOMEncoding(bytes) ?? ENCODINGS[found.encoding ?? 'cp1252'];
  // As a stream, a file that is cut off inside a character just ends before it.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  return { text, encoding, binaryType: found.encoding === null ? (found.mimeType ?? undefined) : undefined };
}

/** `\u00e9`, for one UTF-16 unit. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function decodeWindows1252(bytes: Uint8Array): string {
  return WINDOWS_1252.decode(bytes);
}

/** Undefined if the code page lacks the character. */
export function windows1252ByteOf(character: string): number | undefined {
  const byte = CODE_PAGE.indexOf(character);
  return byte < 0 ? undefined : byte;
}
