import { Canvas, type Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Block } from '../structure.js';
import { cutToShape, drawShape } from './shape.js';

/** What each kind of block implements. A `Structure` lists its blocks without `draw`, since it knows no instances. */
export interface DrawableBlock extends Block {
  draw(instance: Instance, canvas: Sheet): void;
}

export function drawBlock(block: Block, instance: Instance, canvas: Sheet): void {
  (block as DrawableBlock).draw(instance, canvas);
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
    drawBlock(block, instance, canvas);
    if (clips) cutToShape(instance, canvas);
  }
  for (const axis of instance.mirrors) canvas.mirror(axis, instance.placedBy);
  if (instance.transposes) canvas.transpose(instance.placedBy);
  return canvas;
}
