import type { Misnomers } from '../../diagnostics/diagnostics.js';
import { El } from './element-ids.js';
import { ELEMENT_TABLE } from './element-table.js';

export const ELEMENT_COUNT = ELEMENT_TABLE.length;
export const ELEMENT_NAMES: readonly string[] = ELEMENT_TABLE.map((row) => row.name);

const BY_NAME = new Map<string, El>([
  ...ELEMENT_NAMES.map((name, id): [string, El] => [name.toUpperCase(), id]),
  // Older spellings.
  ['HEXPANDING_WALL', El.HEXPANDINGWALL],
  ['FALLING_DIAMOND', El.DIAMONDf],
  ['FALLING_BOULDER', El.BOULDERf],
  ['WALL2', El.STEELWALLDESTRUCTABLE],
  ['BLADDERD9', El.BLADDERd8],
  ...[1, 2, 3, 4, 5].flatMap((stage): [string, El][] => [
    [`EXPLOSION${stage}S`, El.EXPLOSION1 + stage - 1],
    [`EXPLOSION${stage}D`, El.DIAMONDBIRTH1 + stage - 1],
  ]),
]);

/** For hints only: GDash reads none of these. */
export const MISNOMERS: Misnomers = new Map(
  Object.entries({
    ROCK: El.BOULDER,
    GEM: El.DIAMOND,
    JEWEL: El.DIAMOND,
    EARTH: El.DIRT,
    SAND: El.DIRT,
    EXIT: El.OUTBOX,
    PLAYER: El.INBOX,
    ROCKFORD: El.INBOX,
  }).map(([word, element]) => [word, ELEMENT_NAMES[element]]),
);

/** Ignores case, and knows the older spellings. */
export function findElement(name: string): El | undefined {
  return BY_NAME.get(name.toUpperCase());
}

/** The elements that have a default map code, by that code. */
export const DEFAULT_CODES: ReadonlyMap<string, El> = new Map(
  ELEMENT_TABLE.flatMap((row, id): [string, El][] => (row.code === undefined ? [] : [[row.code, id]])),
);

/** Each element's `Flag` bits. */
export const FLAGS = Int32Array.from(ELEMENT_TABLE, (row) => row.flags ?? 0);

/** Each element without its mark. */
export const PLAIN = Uint16Array.from(ELEMENT_TABLE, (row, id) => findElement(row.marks ?? '') ?? id);

/** Each element with its mark, if it has a marked form. */
export const MARKED = Uint16Array.from(ELEMENT_TABLE, (_, id) => id);
PLAIN.forEach((plain, id) => {
  if (plain !== id) MARKED[plain] = id;
});

export function isDiamond(element: El): boolean {
  return (
    element === El.DIAMOND || element === El.DIAMONDf || element === El.FLYINGDIAMOND || element === El.FLYINGDIAMONDf
  );
}

/** The elements from `first` to `last`, both included. */
export function elementRange(first: El, last: El): El[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
