// What `Tools.mend` is asked, and what it answers. All of it is plain data.

export interface MendRequest {
  /** Without it, all. The others play as they did. */
  readonly levels?: readonly number[];
  /** Simulated frames for solving a level as it is. Up to half as many again go into the search for a mend. */
  readonly budget: number;
  /** Also change a level that the solver gave up on, though nothing proves that it cannot be won. */
  readonly unknown?: boolean;
  /** Change a few cells sooner than lower a quota. */
  readonly keepQuota?: boolean;
  /** Fit the quotas and times anew, as for a generated cave. */
  readonly refit?: boolean;
  /** Put each level's win through the fairness checks. */
  readonly fairness?: boolean;
}

export interface TermChange {
  readonly kind: 'quota' | 'time';
  /** As the file gives them: diamonds, or seconds. */
  readonly from: number;
  readonly to: number;
  readonly why: string;
}

export interface CellChange {
  readonly kind: 'cell';
  /** From 0, at the top left. */
  readonly x: number;
  readonly y: number;
  /** Names of elements. */
  readonly from: string;
  readonly to: string;
  readonly why: string;
}

export type Change = TermChange | CellChange;

export interface ReplayChange {
  /** `renewed`: it wins, and got the level's checksum. `disclaimed`: it loses, and no longer says that it wins. */
  readonly action: 'added' | 'removed' | 'renewed' | 'disclaimed';
  readonly player: string;
}

export interface MendNote {
  /** A few words in kebab case. */
  readonly name: string;
  readonly message: string;
}

export interface LevelMend {
  readonly level: number;
  /** `won` needed no change, and `mended` is won after its changes. The other two are left as they were. */
  readonly verdict: 'won' | 'mended' | 'impossible' | 'unknown';
  /** Why the level was not won as it stood: a proof, or `unsolved`. */
  readonly fault?: MendNote;
  readonly changes: readonly Change[];
  readonly replays: readonly ReplayChange[];
  /** What an author may not accept about the changes, or why none were made. */
  readonly warnings: readonly MendNote[];
  /** What the fairness checks found. Absent if they were not run. */
  readonly unfair?: readonly MendNote[];
  /** Frames that were spent on solving and mending. */
  readonly simulated: number;
}

export interface Mended<Cave> {
  /** With the changes and the replays. */
  readonly cave: Cave;
  readonly levels: readonly LevelMend[];
}
