import type { Canvas } from '../canvas.js';
import { CaveView } from '../cave-view.js';
import type { Instance } from '../instance.js';
import { drawPath, drawPaths } from './path.js';
import { drawBlock } from './structure.js';

/** Runs the `finish` blocks of an instance and of all below it, parents first, also of those that they place. */
export function drawFinish(instance: Instance, cave: Canvas): void {
  for (const step of instance.structure.finish) {
    instance.shared.budget.begin(step);
    const placed = instance.children.length;
    if ('brush' in step) drawPath(step, instance, cave);
    else drawBlock(step, instance, new CaveView(cave, instance));
    for (const child of instance.children.slice(placed)) drawPaths(child, cave);
  }
  for (const child of instance.children) drawFinish(child, cave);
}
