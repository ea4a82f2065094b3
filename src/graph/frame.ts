import type { Axis, Box, Point, Size } from '../grid/geometry.js';
import { type Orientation, orientedPoint } from './facings.js';

export const AXES: readonly Axis[] = ['x', 'y'];

/** How the coordinates of an instance lie in the cave, once it and all above it have been placed, mirrored and turned. */
export class Frame implements Orientation {
  static readonly CAVE = new Frame({ x: 0, y: 0 }, { x: 1, y: 1 }, false);

  /** @param direction -1 on an axis of the instance that runs against the cave's. */
  private constructor(
    private readonly origin: Point,
    private readonly direction: Point,
    readonly transposes: boolean,
  ) {}

  get mirrors(): Axis[] {
    return AXES.filter((axis) => this.direction[axis] < 0);
  }

  /** The frame of a box whose corner lies in this one. Its size is that before it is turned. */
  enter(corner: Point, size: Size, orientation: Orientation): Frame {
    const { mirrors, transposes } = orientation;
    const first = orientedPoint({ x: 0, y: 0 }, size, orientation);
    const { x, y } = transposes ? swap(this.direction) : this.direction;
    return new Frame(
      this.toCave({ x: corner.x + first.x, y: corner.y + first.y }),
      { x: mirrors.includes('x') ? -x : x, y: mirrors.includes('y') ? -y : y },
      this.transposes !== transposes,
    );
  }

  toCave(point: Point): Point {
    const [x, y] = [this.direction.x * point.x, this.direction.y * point.y];
    return this.transposes
      ? { x: this.origin.x + y, y: this.origin.y + x }
      : { x: this.origin.x + x, y: this.origin.y + y };
  }

  fromCave(point: Point): Point {
    const offset = { x: point.x - this.origin.x, y: point.y - this.origin.y };
    const { x, y } = this.transposes ? swap(offset) : offset;
    return { x: x * this.direction.x, y: y * this.direction.y };
  }

  boxToCave(box: Box): Box {
    return this.boxAround(this.toCave(box), box, this.transposes ? swap(this.direction) : this.direction);
  }

  boxFromCave(box: Box): Box {
    return this.boxAround(this.fromCave(box), box, this.direction);
  }

  /** On a reversed axis, the first cell of a box becomes its last. */
  private boxAround({ x, y }: Point, size: Size, direction: Point): Box {
    const [width, height] = this.transposes ? [size.height, size.width] : [size.width, size.height];
    return { x: direction.x < 0 ? x - width + 1 : x, y: direction.y < 0 ? y - height + 1 : y, width, height };
  }
}

function swap({ x, y }: Point): Point {
  return { x: y, y: x };
}
