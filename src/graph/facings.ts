// Mirrors and turns, of places and of the elements that face somewhere.
import type { Axis, Point, Size } from '../grid/geometry.js';
import { readElement, type Vocabulary } from './vocabulary.js';

/** One of the eight ways to lay a box down: reverse some axes, then perhaps swap the two. */
export interface Orientation {
  readonly mirrors: readonly Axis[];
  readonly transposes: boolean;
}

export function swapped({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** Where a cell of a box of this size comes to lie. */
export function orientedPoint({ x, y }: Point, size: Size, { mirrors, transposes }: Orientation): Point {
  const column = mirrors.includes('x') ? size.width - 1 - x : x;
  const row = mirrors.includes('y') ? size.height - 1 - y : y;
  return transposes ? { x: row, y: column } : { x: column, y: row };
}

export function orientedElement(element: number, { mirrors, transposes }: Orientation, vocabulary: Vocabulary): number {
  const image = mirrors.reduce((last, axis) => vocabulary.traits.mirrored(last, axis), element);
  return transposes ? transposedElement(image, vocabulary) : image;
}

const ACROSS_THE_DIAGONAL: Readonly<Record<string, string>> = {
  NORTH: 'WEST',
  WEST: 'NORTH',
  SOUTH: 'EAST',
  EAST: 'SOUTH',
  NORTHEAST: 'SOUTHWEST',
  SOUTHWEST: 'NORTHEAST',
};

/** The element as seen when x and y trade places. */
export function transposedElement(element: number, vocabulary: Vocabulary): number {
  if (vocabulary.traits.transposed) return vocabulary.traits.transposed(element);
  const name = vocabulary.nameOf(element);
  const turned = name.replace(/(?<=_)[A-Z]+/g, (word) => ACROSS_THE_DIAGONAL[word] ?? word);
  const image = turned === name ? element : readElement(turned, vocabulary);
  return typeof image === 'number' ? image : element;
}
