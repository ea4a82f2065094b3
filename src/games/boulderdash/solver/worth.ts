/** How near a diamond is to being had, out of 100. */
export const enum Worth {
  Collected = 100,
  InReach = 70,
  /** A boulder that will drop through a magic wall once the dirt on the wall is gone. */
  OnLid = 66,
  /** In an amoeba that has no way out. */
  Sealed = 60,
  /** In a heap that will seep through to the player. */
  OnSlime = 50,
  /** Any other boulder above a magic wall, less the digging that it needs. */
  OverMill = 48,
  InButterfly = 22,
  Remote = 6,
  /** Behind a wall, with nothing left to blast it. */
  None = 0,
}

/** How many diamonds there are at each worth. */
export type Prospects = Int32Array;
