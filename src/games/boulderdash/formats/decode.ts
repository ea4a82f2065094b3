// BDCFF is decoded like any text, with two exceptions that make a file mean here what it means in GDash:
// the text ends at a NUL, and a stray CR is dropped.

import { decodeCharacters, unpadded, withLineFeeds } from '../../../text/decode.js';
import { lineStartsOf } from '../../../text/reading.js';

interface Decoded {
  /** Its lines end in LF. */
  readonly text: string;
  readonly multiByte: boolean;
  readonly isCutByNul: boolean;
  /** The index of the first line from within which a CR was dropped. */
  readonly joinedLine?: number;
}

const LONE_RETURN = /\r(?![\r\n]|$)/;
/** GDash cannot open a file in which a tag shares its line, so there the CRs must be meant as line ends. */
const RETURN_AT_TAG = /\r[ \t]*\[[/\w]|\[[/\w]+\][ \t]*\r+[^\r\n]/;

/** Matches each line end of a text that still has its own. */
export function lineEndsOf(text: string): RegExp {
  return RETURN_AT_TAG.test(text) ? /\r\n?|\n/g : /\r?\n/g;
}

export function decodeLines(bytes: Uint8Array): Decoded {
  const { text: padded, encoding } = decodeCharacters(bytes);
  const whole = unpadded(padded);
  const [text] = whole.split('\0', 1);
  const facts = { multiByte: encoding !== 'windows-1252', isCutByNul: text.length < whole.length };
  if (RETURN_AT_TAG.test(text)) return { ...facts, text: withLineFeeds(text) };
  const stray = text.search(LONE_RETURN);
  const joinedLine = stray < 0 ? undefined : lineStartsOf(text.slice(0, stray)).length - 1;
  return { ...facts, text: text.replaceAll('\r', ''), joinedLine };
}
