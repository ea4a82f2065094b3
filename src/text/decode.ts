// The one decoder, through which every text format is read.

import { InputError, type Source } from '../diagnostics/diagnostics.js';
import { decodeCharacters } from './characters.js';
import { foreignFault } from './foreign.js';
import { unpadded } from './padding.js';

export { decodeCharacters, unpadded };

/** Room for the comments that may come before a file shows its format. */
const OPENING_BYTES = 2 ** 16;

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

/** `\u00e9`, for one UTF-16 unit. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
