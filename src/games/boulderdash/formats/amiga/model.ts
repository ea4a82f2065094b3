// A cave as an Amiga game file holds it.
import type { Size } from '../../../../grid/geometry.js';

export interface AmigaCave {
  readonly intermission: boolean;
  /** Rows of map letters, of the size that `sizeOf` gives. */
  readonly maps: readonly (readonly string[])[];
  readonly levels: readonly AmigaLevel[];
}

const MAX_NUMBER = 999;
/** The size at which an amoeba turns to stone. */
export const AMOEBA_LIMIT = 200;

/** What stands in where the first level gives no such option. The options are written in this order. */
export const USUAL_LEVEL = {
  AmoebaBreak: [AMOEBA_LIMIT],
  DiaPoints: [0],
  ExtraPoints: [0],
  DiaReq: [10],
  Time: [MAX_NUMBER],
  SlimePerm: [0],
  Colors: [8, 11, 1],
  Map: [0],
};

export type OptionName = keyof typeof USUAL_LEVEL;
export const OPTION_NAMES = Object.keys(USUAL_LEVEL) as OptionName[];

/** The numbers of each option. */
export type AmigaLevel = Readonly<Record<OptionName, readonly number[]>>;

const NARROW_RANGES: Partial<Record<OptionName, number>> = { SlimePerm: 8, Colors: 15 };

/** An option's numbers run from 0 to this. */
export function mostOf(option: OptionName): number {
  return NARROW_RANGES[option] ?? MAX_NUMBER;
}

export function sizeOf(intermission: boolean): Size {
  return intermission ? { width: 20, height: 12 } : { width: 40, height: 22 };
}
