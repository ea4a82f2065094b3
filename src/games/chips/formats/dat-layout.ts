// What the reader and the writer of .dat files agree on.
import type { Ruleset } from '../level.js';

/** The byte after it tells the ruleset. */
export const SIGNATURE = [0xac, 0xaa, 0x02];
export const RULESETS: readonly Ruleset[] = ['ms', 'lynx'];

/** In a layer, it is followed by a count and a tile. */
export const RUN = 0xff;
export const PASSWORD_MASK = 0x99;
export const PASSWORD_LENGTH = 4;

export const enum FieldId {
  Seconds = 1,
  Chips = 2,
  Title = 3,
  Traps = 4,
  Cloners = 5,
  Password = 6,
  Hint = 7,
  Author = 9,
  Creatures = 10,
}

export const TRAP_BYTES = 10;
export const CLONER_BYTES = 8;
export const CREATURE_BYTES = 2;
