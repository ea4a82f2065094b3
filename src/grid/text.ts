type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** The characters of bytes 128 to 159. Some versions of Node decode Windows-1252 as if it were Latin-1. */
export const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const SAMPLE_BYTES = 512;

/** The text of a file as any editor may have saved it, without a byte order mark and with every line ending in LF. */
export function decodeText(bytes: Uint8Array): string {
  return decodeCharacters(bytes).text.replace(/\r\n?/g, '\n');
}

/** As `decodeText`, for a format that has its own rule for line ends. */
export function decodeCharacters(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const encoding = wideEncoding(bytes);
  if (encoding) return { text: new TextDecoder(encoding).decode(bytes), encoding };
  try {
    // Streaming forgives a file that is cut off inside a character, but only one that has shown itself to be UTF-8.
    const decoder = new TextDecoder('utf-8', { fatal: true });
    const text = decoder.decode(bytes, { stream: true });
    return { text: /\P{ASCII}/u.test(text) ? text : text + decoder.decode(), encoding: 'utf-8' };
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const characters = Array.from(
      bytes.subarray(marked ? 3 : 0),
      (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte),
    );
    return { text: characters.join(''), encoding: 'windows-1252' };
  }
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
