// Titles, hints and passwords as the text has them.

import type { Reading } from '../../../../text/reading.js';
import { decodeString, encodeString } from '../strings.js';
import type { Word } from './syntax.js';

export const MOST_BYTE = 0xff;
/** A field's length is a byte, and counts the final NUL. */
export const LONGEST_STRING = MOST_BYTE - 1;
/** Stands in the `password` statement for one that only a field can hold. */
export const STAND_IN_PASSWORD = 'XXXX';

const LINE_LENGTH = 72;

/** As in c4, octal escapes are undone before the others, so `\\101` is a backslash and an A. */
export function readString(reading: Reading, { text, at }: Word): string {
  if (text.length < 2 || !text.startsWith('"') || !text.endsWith('"')) return text;
  const character = (sequence: string, index: number): string => {
    const byte = Number.parseInt(sequence.slice(1), 8);
    const place = { text: sequence, at: at + 1 + index };
    if (byte > MOST_BYTE) reading.error(place, 'an octal escape can be \\377 at most');
    if (byte === 0) reading.warn(place, '\\000 is left out, as it would end the text');
    return decodeString(Uint8Array.of(byte));
  };
  return text
    .slice(1, -1)
    .replace(/\\[0-7]{3}/g, character)
    .replace(/\\(["\\])/g, '$1');
}

/** The arguments of as many statements as keep the lines short. A reader joins them with single spaces. */
export function writeString(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(/(?<=\S) (?=\S)/)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < LINE_LENGTH) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map(quote);
}

/** Letters outside ASCII are escaped, since c4 would copy their UTF-8 into the level. */
function quote(text: string): string {
  if (/^[ -~]+$/.test(text) && !/^[ "]| $/.test(text)) return text;
  const escaped = text.replace(/["\\]|[^ -~]|(?<=\\)[0-7](?=[0-7]{2})/gu, (character) => {
    if (character === '"' || character === '\\') return `\\${character}`;
    let hasByte = true;
    const [byte] = encodeString(character, () => {
      hasByte = false;
    });
    return hasByte ? `\\${byte.toString(8).padStart(3, '0')}` : character;
  });
  return `"${escaped}"`;
}
