// Which lines painted a cell. What a game supplies afterwards, such as a missing inbox, is not among them.
import { InputError, type SourceRange } from '../diagnostics/diagnostics.js';
import type { Point, Size } from '../grid/geometry.js';
import { isInside } from '../grid/grid.js';
import type { Ink, Layers } from './canvas.js';
import { drawCanvas } from './draw.js';
import type { Graph } from './graph.js';

export interface Stroke {
  /** Absent for a fill or border that the file does not set. */
  readonly range?: SourceRange;
  /** Absent for the fill and the border. */
  readonly structure?: string;
  /** The element, and how it came there if the line does not say: `WALL`, `DIRT, from InitialFill`. */
  readonly what: string;
}

/** All that painted a cell, in order, so that the last one shows. Throws what `draw` throws. */
export function explainCell(graph: Graph, seed: string, level: number, { x, y }: Point): readonly Stroke[] {
  const cave = drawCanvas(graph, seed, level, { keepsCovered: true });
  checkCell(cave.size, { x, y });
  return inksOf(cave.at(x, y)).map(({ element, node, instance, remark }) => {
    const name = graph.vocabulary.nameOf(element);
    return { range: node?.range, structure: instance?.structure.name, what: remark ? `${name}, ${remark}` : name };
  });
}

export function checkCell(size: Size, { x, y }: Point): void {
  if (isInside(size, x, y)) return;
  throw new InputError(`there is no cell ${x},${y}: the cave runs from 0,0 to ${size.width - 1},${size.height - 1}`);
}

/** From the bottom up. A cell may have more layers than the call stack has room for. */
function inksOf(top: Layers | undefined): Ink[] {
  const inks: Ink[] = [];
  const waiting = top ? [top] : [];
  for (let layers = waiting.pop(); layers; layers = waiting.pop()) {
    if ('upper' in layers) waiting.push(layers.lower, layers.upper);
    else {
      inks.push(layers);
      if (layers.covered) waiting.push(layers.covered);
    }
  }
  return inks.reverse();
}
