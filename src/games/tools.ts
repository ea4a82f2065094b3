import type { Setting, SettingFault } from '../graph/vocabulary.js';
import type { Grid } from '../grid/grid.js';
import type { Random } from '../random/random.js';
import type { Mended, MendRequest } from './mending.js';

/** Work on finished caves. Each leaves the given cave as it is, and a game has those that suit it. */
export interface Tools<Cave = unknown, Header = unknown> {
  /** The same cave with new random ground and no replays, or undefined if nothing in it is random. */
  reroll?(cave: Cave, random: Random): Cave | undefined;
  /** A generator of caves like this one. The header's author is credited if the cave names none. May throw an `InputError`. */
  learn?(cave: Cave, header: Header | undefined, sample: Sampler): Learnt;
  /** The same cave with maps in place of drawing commands. */
  flatten?(cave: Cave): { cave: Cave; losses: string[] };
  /** The cave with one more line of `@cave`, in which nothing is rolled. Absent if only its name can be changed. */
  caveWith?(cave: Cave, line: Setting): { cave: Cave; fault?: SettingFault };
  /** Changes a cave so that it is won. */
  mend?(cave: Cave, request: MendRequest): Mended<Cave>;
}

/** Draws some maps from the text of a structure file, the same each time. */
export type Sampler = (source: string) => Grid[];

export interface Learnt {
  /** The text of a structure file, which imports nothing. */
  readonly source: string;
  /** The original and its author, as its caves name them. */
  readonly credit: string;
  /** What the player has to do, in a sentence. */
  readonly idea: string;
  /** What the cave was found to be made of, a phrase each. */
  readonly findings: readonly string[];
}
