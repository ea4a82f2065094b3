// What a cave holds where no structure has painted.
import { type Grid, makeGrid } from '../grid/grid.js';
import type { Canvas, Ink } from './canvas.js';
import type { Instance } from './instance.js';

export function fillEmptyCells(root: Instance, cave: Canvas): void {
  const fill = groundInk(root, root.shared.ground.fill, 'InitialFill');
  const { width, height } = cave.size;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!cave.at(x, y)) cave.set(x, y, fill);
  }
}

export function drawBorder(root: Instance, cave: Canvas): void {
  const { ground, graph } = root.shared;
  if (ground.border === undefined) return;
  const border = groundInk(root, ground.border, 'InitialBorder');
  const { width, height } = cave.size;
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) {
      if (!graph.vocabulary.traits.isDoorway(cave.at(x, y)?.element ?? ground.fill)) cave.set(x, y, border);
    }
  }
}

export function gridOf(root: Instance, cave: Canvas): Grid {
  const { fill } = root.shared.ground;
  const grid = makeGrid(cave.size, fill);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) grid.cells[y * grid.width + x] = cave.at(x, y)?.element ?? fill;
  }
  return grid;
}

function groundInk({ shared: { graph } }: Instance, element: number, setting: string): Ink {
  const node = graph.settings.findLast(({ name }) => name.toLowerCase() === setting.toLowerCase());
  return { element, id1: graph.legend.idOf(element), id2: 0, node, instance: undefined, remark: `from ${setting}` };
}
