import type { Size } from '../../grid/geometry.js';
import type { Node } from '../node.js';
import type { Inventor } from './inventor.js';

/** The `puzzle` block that laid a chamber out. */
interface Owner extends Node {
  readonly settings: { readonly inventor: Inventor; readonly hardnessVariesByLevel: boolean };
  /** Throws if no puzzle can be invented for a floor of this size. */
  checkSize(floor: Size): void;
}

/** What a cell that is kept for a chamber knows of it. */
export interface Plot {
  readonly puzzle: Owner;
  /** Copies of one chamber have the same. */
  readonly seed: string;
  readonly hardness: number;
  /** How many cells its floor was given. */
  readonly cells: number;
  readonly role: 'floor' | 'entrance' | 'exit';
}
