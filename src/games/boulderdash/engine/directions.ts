import { Direction } from '../input.js';

export const STRAIGHT: readonly Direction[] = [Direction.Up, Direction.Right, Direction.Down, Direction.Left];

/** What a draw below 4 means to amoebas and ghosts. */
export const DRAWN_DIRECTIONS: readonly Direction[] = [Direction.Up, Direction.Down, Direction.Left, Direction.Right];

export function opposite(direction: Direction): Direction {
  return (direction + 4) & 7;
}

/** Also the side to which a thing that falls in this direction prefers to roll. */
export function clockwise(direction: Direction): Direction {
  return (direction + 2) & 7;
}

export function anticlockwise(direction: Direction): Direction {
  return (direction + 6) & 7;
}

export function isStraight(direction: Direction): boolean {
  return (direction & 1) === 0 && direction !== Direction.None;
}

export function isVertical(direction: Direction): boolean {
  return direction === Direction.Up || direction === Direction.Down;
}

/** The `Flag` of being sloped towards this straight direction. */
export function slopedFlag(direction: Direction): number {
  return 1 << (direction >> 1);
}
