import type { Point, Size } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';

/** What a path asks of an algorithm. A route is the list of its cells, from the first on. */
export interface Journey {
  readonly from: Point;
  readonly to: Point;
  readonly cave: Size;
  /** WALK: no diagonal steps. */
  readonly walks: boolean;
  /** FORCE: blocked cells may be crossed. */
  readonly forces: boolean;
  /** The stream to stray by, with WANDER. */
  readonly wander: Random | undefined;
  /** Knows nothing of the two ends, which never block. */
  blocks(x: number, y: number): boolean;
  spend(limit: 'cells' | 'pathSteps', amount: number): void;
}

/** Whether a cell lies within the outer ring, which the border may later cover. */
export function isInterior({ width, height }: Size, x: number, y: number): boolean {
  return x > 0 && y > 0 && x < width - 1 && y < height - 1;
}
