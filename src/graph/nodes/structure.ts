import { Canvas } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Definition, Node, Value } from '../value.js';
import type { Paint } from './paint.js';
import type { Path } from './path.js';
import type { Match } from './replace.js';
import { drawShape } from './shape.js';

export const SHAPE_FLAGS = ['RECT', 'CIRCLE'] as const;
export const STRUCTURE_FLAGS = [
  ...SHAPE_FLAGS,
  'BORDER',
  'IGNORE_EMPTY',
  'ORIGIN',
  'OVERLAP',
  'INSIDE',
  'APART',
] as const;
export type StructureFlag = (typeof STRUCTURE_FLAGS)[number];

/** A part of a structure that draws on the canvas of each instance, after the shape. */
export interface Block extends Node {
  readonly kind: string;
  draw(instance: Instance, canvas: Canvas): void;
}

export interface Structure extends Node {
  readonly name: string;
  readonly flags: ReadonlySet<StructureFlag>;
  readonly lets: readonly Definition[];
  readonly sizeX?: Value;
  readonly sizeY?: Value;
  readonly x?: Value;
  readonly y?: Value;
  /** Without it, the structure only holds others. */
  readonly paint?: Paint;
  readonly replace?: readonly Match[];
  readonly blocks: readonly Block[];
  readonly paths: readonly Path[];
}

/** Draws an instance on a canvas of its own. */
export function drawInstance(instance: Instance): Canvas {
  const { structure, run } = instance;
  run.budget.spend('cells', instance.width * instance.height, instance.placedBy);
  const canvas = new Canvas(instance, instance.parent === undefined, run.budget);
  if (structure.paint) drawShape(instance, structure.paint, canvas);
  for (const block of structure.blocks) block.draw(instance, canvas);
  return canvas;
}
