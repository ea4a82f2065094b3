/** Clockwise from up, in eighths of a turn. */
export const enum Direction {
  Up,
  UpRight,
  Right,
  DownRight,
  Down,
  DownLeft,
  Left,
  UpLeft,
  None,
}

/** One frame's input is a `Direction` with these bits added. */
export const enum Input {
  /** `Direction.None`, and no bit. */
  Idle = 8,
  DirectionMask = 0b1111,
  Fire = 1 << 4,
  Suicide = 1 << 5,
}
