// The strings of .dat and .tws files, which are in Windows-1252.
import { decodeWindows1252, windows1252ByteOf } from '../../../text/windows-1252.js';
import { PASSWORD_MASK } from './dat-layout.js';

const STAND_IN = 0x3f;

/** Up to the first NUL. */
export function decodeString(bytes: Uint8Array): string {
  const end = bytes.indexOf(0);
  return decodeWindows1252(end < 0 ? bytes : bytes.subarray(0, end));
}

/** Without a final NUL. A character that has no byte becomes `?`, and `lose` is told of it. */
export function encodeString(text: string, lose: (character: string) => void = (): void => {}): number[] {
  return Array.from(text.normalize(), (character) => {
    const byte = windows1252ByteOf(character);
    if (!byte) lose(character);
    return byte || STAND_IN;
  });
}

export function encodePassword(password: string): number[] {
  return [...encodeString(password).map((byte) => byte ^ PASSWORD_MASK), 0];
}

export function decodePassword(data: Uint8Array): string {
  return decodeString(data.map((byte) => byte && byte ^ PASSWORD_MASK));
}
