// The strings of .dat and .tws files, which are in Windows-1252.
import { WINDOWS_1252 } from '../../../grid/text.js';

const CHARACTERS = Array.from({ length: 256 }, (_, byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte));
const BYTES = new Map(CHARACTERS.map((character, byte) => [character, byte]));
const STAND_IN = 0x3f;

/** Up to the first NUL. */
export function decodeString(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length && bytes[at] !== 0; at++) text += CHARACTERS[bytes[at]];
  return text;
}

/** Without a final NUL. A character that has no byte becomes `?`, and `lose` is told of it. */
export function encodeString(text: string, lose: (character: string) => void = (): void => {}): number[] {
  return Array.from(text.normalize(), (character) => {
    const byte = BYTES.get(character);
    if (!byte) lose(character);
    return byte || STAND_IN;
  });
}
