// A structure as its author described it. The files in `nodes/` draw it.
import type { Legend } from './legend.js';
import type { Mechanism } from './missions/mechanism.js';
import type { Node } from './node.js';
import type { Definition, Value } from './value.js';

/** The shapes that leave out some of their box. */
export const OUTLINE_FLAGS = ['CIRCLE', 'TRIANGLE', 'FUNNEL', 'RHOMBUS', 'WEDGE'] as const;

export const SHAPE_FLAGS = ['RECT', ...OUTLINE_FLAGS] as const;

export const STRUCTURE_FLAGS = [
  ...SHAPE_FLAGS,
  'BORDER',
  'IGNORE_EMPTY',
  'ORIGIN',
  'OVERLAP',
  'INSIDE',
  'APART',
  'CLIP',
  'MAYBE_MIRROR',
  'MAYBE_FLIP',
  'TURN',
  'MAYBE_TURN',
  'ALIKE',
] as const;

type StructureFlag = (typeof STRUCTURE_FLAGS)[number];

export interface Structure extends Node {
  readonly name: string;
  readonly flags: ReadonlySet<StructureFlag>;
  readonly lets: readonly Definition[];
  readonly sizeX?: Value;
  readonly sizeY?: Value;
  readonly x?: Value;
  readonly y?: Value;
  readonly guards: Guards;
  /** How many of its instances may lie in one another. With it, the structure may hold itself. */
  readonly depth?: Value;
  /** Without it, the structure only holds others. */
  readonly paint?: Paint;
  readonly replace?: readonly Match[];
  readonly blocks: readonly Block[];
  readonly paths: readonly Path[];
  /** What its `finish` blocks hold, in order. */
  readonly finish: readonly (Block | Path)[];
  readonly wires: readonly Wire[];
  /** The ids of its own `legend`. */
  readonly legend?: Legend;
  /** What it is as a stage of a mission. */
  readonly mechanism?: Mechanism;
  readonly overrides?: Overrides;
}

/** What one relation or path changes in a structure. These values do not see the structure's own variables. */
interface Overrides {
  readonly lets: readonly Definition[];
  readonly sizeX?: Value;
  readonly sizeY?: Value;
  readonly paint?: Paint;
  readonly when?: readonly Value[];
}

/** A part of a structure that draws on the canvas of each instance, after the shape. Each is a `DrawableBlock`. */
export interface Block extends Node {
  readonly kind:
    | 'object'
    | 'relation'
    | 'map'
    | 'automaton'
    | 'symmetry'
    | 'split'
    | 'connect'
    | 'repeat'
    | 'rewrite'
    | 'puzzle'
    | 'mission';
}

/** They see the structure's own variables. */
export interface Guards {
  readonly when: readonly Value[];
  readonly minSize?: SizeLimit;
  readonly maxSize?: SizeLimit;
}

/** `min_size` or `max_size`. */
export interface SizeLimit extends Node {
  readonly width: Value;
  readonly height: Value;
}

export type Paint = ElementPaint | IdPaint;

interface ElementPaint extends Node {
  readonly kind: 'element';
  readonly element: Value;
}

interface IdPaint extends Node {
  readonly kind: 'ids';
  readonly id1: Value;
  readonly id2: Value;
}

/** One line of a `replace` block. A cell matches if it holds anything that the value may come to. */
export interface Match extends Node {
  readonly field: 'element' | 'id1' | 'id2';
  readonly value: Value;
}

/** proclib's way of naming instances, such as `^^towers:tower`. */
export interface Reference extends Node {
  /** How many parents to go up from the instance that holds the reference, or all the way. */
  readonly up: number | 'root';
  /** The children to go down to from there. */
  readonly names: readonly string[];
}

export const ALGORITHM_FLAGS = ['DUMB', 'A*'] as const;

export const PATH_FLAGS = [...ALGORITHM_FLAGS, 'WALK', 'WANDER', 'ALL', 'FORCE', 'UNIQUE'] as const;

/** One entry of a `paths` block. */
export interface Path extends Node {
  /** Names its random stream. */
  readonly key: string;
  readonly brush: Structure;
  readonly flags: ReadonlySet<(typeof PATH_FLAGS)[number]>;
  readonly from: PathEnd;
  readonly to: PathEnd;
  /** Shift each step. */
  readonly x?: Value;
  readonly y?: Value;
  readonly stops: readonly Stop[];
}

export interface PathEnd {
  readonly reference: Reference;
  /** Whether x and y count from the centre of the instance, not its corner. */
  readonly isCentred: boolean;
  readonly x?: Value;
  readonly y?: Value;
}

/** `at 50% door`: a structure that is placed on the way. */
export interface Stop extends Node {
  readonly along: Value;
  readonly structure: Structure;
}

/** One `from … to …` of a `wires` block. */
export interface Wire extends Node {
  readonly from: Reference;
  readonly to: Reference;
}
