// From bytes to characters. `cavewright/boulderdash` is built with characters-utf8.ts in place of this file.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { chardet } from 'jschardet';
import { detect } from './jschardet.embedded.js';
import { PADDING } from './padding.js';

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

/** The first step of `decodeText`, for whoever must see the line ends as they are. */
export function decodeCharacters(bytes: Uint8Array): Characters {
  const end = bytes.findLastIndex((byte) => !PADDING.includes(String.fromCharCode(byte))) + 1;
  const found: ReturnType<typeof chardet.detect> = detect(bytes.subarray(0, end), DETECTION);
  const encoding = getBOMEncoding(bytes) ?? ENCODINGS[found.encoding ?? 'cp1252'];
  // As a stream, a file that is cut off inside a character just ends before it.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  return { text, encoding, binaryType: found.encoding === null ? (found.mimeType ?? undefined) : undefined };
}
