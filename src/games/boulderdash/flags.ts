/** The properties of an element, as bits. */
export const enum Flag {
  SlopedUp = 1 << 0,
  SlopedRight = 1 << 1,
  SlopedDown = 1 << 2,
  SlopedLeft = 1 << 3,
  /** Things roll off it on every side. */
  Round = SlopedUp | SlopedRight | SlopedDown | SlopedLeft,
  /** Bladders roll off it too. */
  BladderSloped = 1 << 4,
  AmoebaFood = 1 << 5,
  Dirt = 1 << 6,
  /** A conveyor belt carries it when it lies on top. */
  BeltTop = 1 << 7,
  /** A conveyor belt carries it when it hangs below. */
  BeltBottom = 1 << 8,
  Hammerable = 1 << 9,
  Indestructible = 1 << 10,
  Pushable = 1 << 11,
  /** A creature that prefers to turn anticlockwise. */
  Anticlockwise = 1 << 12,
  BlowsUpFlies = 1 << 13,
  ExplodesByHit = 1 << 14,
  Player = 1 << 15,
  /** `ShortExplosions` skips this stage. */
  FirstExplosionStage = 1 << 16,
}
