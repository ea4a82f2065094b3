import type { Axis, Point } from '../grid/geometry.js';
import { isInside } from '../grid/grid.js';
import { type Canvas, type Cell, mirroredCell, type Sheet, type StampRule, transposedCell } from './canvas.js';
import type { Frame } from './frame.js';
import type { Instance } from './instance.js';
import type { Node } from './node.js';

/** The whole cave as one instance sees it: counted from its own corner, and mirrored or turned if it is. */
export class CaveView implements Sheet {
  readonly frame: Frame;
  private readonly axes: readonly Axis[];

  constructor(
    readonly cave: Canvas,
    private readonly viewer: Instance,
  ) {
    this.frame = viewer.frame;
    this.axes = this.frame.mirrors;
  }

  at(x: number, y: number): Cell {
    const place = this.frame.toCave({ x, y });
    return this.seen(this.cave.at(place.x, place.y));
  }

  set(x: number, y: number, cell: Cell): void {
    const place = this.frame.toCave({ x, y });
    if (isInside(this.cave.size, place.x, place.y)) this.cave.set(place.x, place.y, this.swapped(this.mirrored(cell)));
  }

  stamp(other: Canvas, { x, y }: Point, rule: StampRule, node: Node): void {
    const box = this.frame.boxToCave({ x, y, width: other.size.width, height: other.size.height });
    for (const axis of this.axes) other.mirror(axis, node);
    if (this.frame.transposes) other.transpose(node);
    this.cave.stamp(other, box, (cell) => rule(this.seen(cell)), node);
  }

  private seen(cell: Cell): Cell {
    return this.mirrored(this.swapped(cell));
  }

  private swapped(cell: Cell): Cell {
    return this.frame.transposes ? transposedCell(cell, this.viewer.shared.graph) : cell;
  }

  private mirrored(cell: Cell): Cell {
    return this.axes.reduce((image, axis) => mirroredCell(image, axis, this.viewer.shared.graph), cell);
  }
}
