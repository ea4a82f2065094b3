// Any bytes can be read as Windows-1252, so only the text can show that its file was meant in another encoding.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Diagnostic } from '../diagnostics/diagnostics.js';
import { decodeCharacters, withLineFeeds } from './decode.js';

/** What the bytes 128 to 191 are, which in UTF-8 follow the first of a character. */
const TRAIL = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const UTF_8 = new RegExp(
  `[ÂÃÄÅ]${TRAIL}(?<!Ä[“”‘’…«»]|Å[“”‘’…«»])|(?:[Î-Ñ]${TRAIL}){2}|[âã-é]${TRAIL}{2}(?<![\\xa0…“”‘’«»]{2})`,
);
/** A word without a plain letter, as Cyrillic and Greek give, or a byte that Windows-1252 does not use. */
const OTHER_ALPHABET =
  /(?<![A-Za-zÀ-ÿ])(?![äöüßåæøéèàçÄÖÜÅÆØÉÈÀÇ]+(?![À-ÿ]))(?!(.)\1\1)[À-ÿ]{3,}(?![A-Za-zÀ-ÿ])|[\x80-\x9f]/;
const REPLACEMENT = '\uFFFD';

/** A warning, if some of the file's characters are not likely to be those that its author typed. */
export function garbledText(
  name: string,
  bytes: Uint8Array,
  decoded = decodeCharacters(bytes),
): Diagnostic | undefined {
  const { text, encoding } = decoded;
  const warning = (at: number, cause: string): Diagnostic => {
    const lines = withLineFeeds(text.slice(0, at)).split('\n');
    const start = { line: lines.length, column: lines[lines.length - 1].length + 1 };
    const range = { source: { name, text: withLineFeeds(text) }, start, end: { ...start, column: start.column + 1 } };
    const hint = 'save the whole file as UTF-8, from an editor that shows it rightly';
    return { severity: 'warning', message: `this text is garbled: ${cause}`, range, hint };
  };
  const mixed = 'the file mixes UTF-8 with another encoding';
  if (encoding === 'utf-8') {
    const at = text.indexOf(REPLACEMENT);
    // A file may hold that character itself. In place of a single byte, it makes the text longer.
    return at >= 0 && new TextEncoder().encode(`\uFEFF${text}`).length > markedLength(bytes)
      ? warning(at, mixed)
      : undefined;
  }
  if (encoding !== 'windows-1252') return undefined;
  const other = text.search(OTHER_ALPHABET);
  const utf8 = text.search(UTF_8);
  if (utf8 >= 0 && (other < 0 || utf8 <= other)) return warning(utf8, mixed);
  return other < 0 ? undefined : warning(other, 'the file is not in UTF-8, and does not seem to be in Windows-1252');
}

/** With a byte order mark, whether the file has one or not. */
function markedLength(bytes: Uint8Array): number {
  return bytes.length + (getBOMEncoding(bytes) ? 0 : 3);
}
