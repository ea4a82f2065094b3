import type { Axis, Box, Point } from '../grid/geometry.js';

export const AXES: readonly Axis[] = ['x', 'y'];

/** How the coordinates of an instance lie in the cave, once it and all above it have been placed and mirrored. */
export class Frame {
  static readonly CAVE = new Frame({ x: 0, y: 0 }, { x: 1, y: 1 });

  /** @param direction -1 on an axis that runs against the cave's. */
  private constructor(
    private readonly origin: Point,
    private readonly direction: Point,
  ) {}

  get reversedAxes(): Axis[] {
    return AXES.filter((axis) => this.direction[axis] < 0);
  }

  /** The frame of a box in this one, whose content is mirrored on the given axes. */
  enter(box: Box, mirrored: readonly Axis[]): Frame {
    const [mirrorsX, mirrorsY] = [mirrored.includes('x'), mirrored.includes('y')];
    const { x, y } = this.direction;
    return new Frame(
      this.toCave({ x: mirrorsX ? box.x + box.width - 1 : box.x, y: mirrorsY ? box.y + box.height - 1 : box.y }),
      { x: mirrorsX ? -x : x, y: mirrorsY ? -y : y },
    );
  }

  toCave({ x, y }: Point): Point {
    return { x: this.origin.x + this.direction.x * x, y: this.origin.y + this.direction.y * y };
  }

  fromCave({ x, y }: Point): Point {
    return { x: (x - this.origin.x) * this.direction.x, y: (y - this.origin.y) * this.direction.y };
  }

  boxToCave(box: Box): Box {
    return this.boxAround(this.toCave(box), box);
  }

  boxFromCave(box: Box): Box {
    return this.boxAround(this.fromCave(box), box);
  }

  /** On a reversed axis, the first cell of a box becomes its last. */
  private boxAround({ x, y }: Point, { width, height }: Box): Box {
    return { x: this.direction.x < 0 ? x - width + 1 : x, y: this.direction.y < 0 ? y - height + 1 : y, width, height };
  }
}
