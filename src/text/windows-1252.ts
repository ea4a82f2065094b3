// Some versions of Node decode this code page as if it were Latin-1.
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';

const WINDOWS_1252 = new TextDecoder('windows-1252');
const CODE_PAGE = decodeWindows1252(Uint8Array.from({ length: 256 }, (_, byte) => byte));

export function decodeWindows1252(bytes: Uint8Array): string {
  return WINDOWS_1252.decode(bytes);
}

/** Undefined if the code page lacks the character. */
export function windows1252ByteOf(character: string): number | undefined {
  const byte = CODE_PAGE.indexOf(character);
  return byte < 0 ? undefined : byte;
}
