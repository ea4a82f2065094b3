import { Canvas, type Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Legend } from '../legend.js';
import type { Mechanism } from '../missions/mechanism.js';
import type { Definition, Node, Value } from '../value.js';
import type { Guards } from './guard.js';
import type { Paint } from './paint.js';
import type { Path } from './path.js';
import type { Match } from './replace.js';
import { cutToShape, drawShape, OUTLINE_FLAGS } from './shape.js';
import type { Wire } from './wire.js';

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

/** A part of a structure that draws on the canvas of each instance, after the shape. */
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
  draw(instance: Instance, canvas: Sheet): void;
}

/** What one relation or path changes in a structure. These values do not see the structure's own variables. */
interface Overrides {
  readonly lets: readonly Definition[];
  readonly sizeX?: Value;
  readonly sizeY?: Value;
  readonly paint?: Paint;
  readonly when?: readonly Value[];
}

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

/** Draws an instance on a canvas of its own. */
export function drawInstance(instance: Instance): Canvas {
  const { structure, shared } = instance;
  shared.budget.spend('cells', instance.width * instance.height, instance.placedBy);
  const clips = structure.flags.has('CLIP') || instance.mask !== undefined;
  const canvas = new Canvas(instance, clips || instance.parent === undefined, shared);
  if (structure.overrides?.paint) drawShape(instance, structure.overrides.paint, instance.outerScope, canvas);
  else if (structure.paint) drawShape(instance, structure.paint, instance.scope, canvas);
  for (const block of structure.blocks) {
    shared.budget.begin(block);
    block.draw(instance, canvas);
    if (clips) cutToShape(instance, canvas);
  }
  for (const axis of instance.mirrors) canvas.mirror(axis, instance.placedBy);
  if (instance.transposes) canvas.transpose(instance.placedBy);
  return canvas;
}
