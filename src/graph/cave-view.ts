import type { Axis, Point } from '../grid/geometry.js';
import { isInside } from '../grid/grid.js';
import { type Canvas, type Cell, mirroredCell, type Sheet, type StampRule } from './canvas.js';
import type { Frame } from './frame.js';
import type { Instance } from './instance.js';
import type { Node } from './value.js';

/** The whole cave as one instance sees it: counted from its own corner, and mirrored if it is. */
export class CaveView implements Sheet {
  readonly frame: Frame;
  private readonly axes: readonly Axis[];

  constructor(
    readonly cave: Canvas,
    private readonly viewer: Instance,
  ) {
    this.frame = viewer.frame;
    this.axes = this.frame.reversedAxes;
  }

  at(x: number, y: number): Cell {
    const place = this.frame.toCave({ x, y });
    return this.turned(this.cave.at(place.x, place.y));
  }

  set(x: number, y: number, cell: Cell): void {
    const place = this.frame.toCave({ x, y });
    if (isInside(this.cave.size, place.x, place.y)) this.cave.set(place.x, place.y, this.turned(cell));
  }

  stamp(other: Canvas, { x, y }: Point, rule: StampRule, node: Node): void {
    for (const axis of this.axes) other.mirror(axis, node);
    const box = this.frame.boxToCave({ x, y, width: other.size.width, height: other.size.height });
    this.cave.stamp(other, box, (cell) => rule(this.turned(cell)), node);
  }

  private turned(cell: Cell): Cell {
    return this.axes.reduce((image, axis) => mirroredCell(image, axis, this.viewer.run.graph), cell);
  }
}
