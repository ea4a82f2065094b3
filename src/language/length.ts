// The limit on the length of a structure file.
import { EXCERPT_WIDTH, InputError, type Source } from '../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../diagnostics/limits.js';
import { decodeSource } from '../text/decode.js';
import { PADDING } from '../text/padding.js';

const { most } = LIMITS.structureText;
/** No character takes more than four bytes. The rest is room for a byte order mark. */
const MOST_BYTES = 5 * most;

/** Decoding takes seconds for the largest files, so one that must be too long is refused from its beginning. */
export function decodeStructure(name: string, bytes: Uint8Array): Source {
  const source = decodeSource(name, bytes.subarray(0, MOST_BYTES));
  if (bytes.subarray(MOST_BYTES).some((byte) => !PADDING.includes(String.fromCharCode(byte)))) throw tooLong(source);
  return source;
}

export function checkLength(source: Source): void {
  if (source.text.length > most) throw tooLong(source);
}

/** It points at the first character that is too many. The text is cut off soon after, so that the message is quick to make. */
function tooLong({ name, text }: Source): InputError {
  const lines = text.slice(0, most).split('\n');
  const start = { line: lines.length, column: lines[lines.length - 1].length + 1 };
  const source = { name, text: text.slice(0, most + EXCERPT_WIDTH) };
  return new InputError([overLimit('structureText', { source, start, end: start })]);
}
