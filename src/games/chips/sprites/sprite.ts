import type { Picture } from '../../../pixels/picture.js';
import { turn } from '../../../pixels/pixel-art.js';
import { DIRECTIONS, type Direction } from '../tiles.js';

/** Draws a tile. What it leaves transparent shows the tile below, or else the floor. */
export type Sprite = (phase: number) => Picture;
export type Family = readonly (readonly [tile: number, sprite: Sprite])[];

/** Turns a sprite that is drawn facing north. */
export function facing(north: Sprite, direction: Direction): Sprite {
  return (phase) => turn(north(phase), DIRECTIONS.length - direction);
}

/** The four tiles from `first` on, which differ in their facing. */
export function facings(first: number, spriteOf: (direction: Direction) => Sprite): Family {
  return DIRECTIONS.map((direction) => [first + direction, spriteOf(direction)]);
}
