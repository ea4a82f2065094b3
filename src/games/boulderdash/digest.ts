// Short fingerprints of a cave's cells.
import { fingerprint } from '../../random/fingerprint.js';
import { ELEMENT_TABLE } from './element-table.js';
import { PLAIN } from './elements.js';

const ADLER_MODULUS = 65521;
const CODE_BYTES = Uint8Array.from(ELEMENT_TABLE, (row) => row.code?.charCodeAt(0) ?? 0);

/** Of the element ids. A marked element counts as its plain twin. */
export function digest(cells: Uint16Array): number {
  return fingerprint(cells.map((element) => PLAIN[element]));
}

/** A replay's `CheckSum`: Adler-32 over the default map codes, signed as GDash wants it. */
export function checksum(cells: Uint16Array): number {
  let low = 1;
  let high = 0;
  for (let i = 0; i < cells.length; i++) {
    low = (low + CODE_BYTES[cells[i]]) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return (high << 16) | low;
}
