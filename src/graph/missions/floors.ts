// Where ways, the entrance and the exit can go, judged by what the rooms have drawn.
import { type Box, contains, type Point } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import { blankLabels, patchesOf } from '../parts/part.js';
import { type Link, opposite } from './layout.js';
import type { Side } from './mechanism.js';

const STEPS: Readonly<Record<Side, Point>> = {
  TOP: { x: 0, y: -1 },
  RIGHT: { x: 1, y: 0 },
  BOTTOM: { x: 0, y: 1 },
  LEFT: { x: -1, y: 0 },
};

/** The eight cells round one, each beside the next. */
// biome-ignore format: one lap
const RING = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]] as const;

export function cellsOf({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, cell) => ({
    x: x + (cell % width),
    y: y + Math.floor(cell / width),
  }));
}

function moved({ x, y }: Point, side: Side): Point {
  return { x: x + STEPS[side].x, y: y + STEPS[side].y };
}

/** The open cells of one drawn room, and the plain ground among them. */
export class Floor {
  /** The largest first. */
  private readonly patches: Point[][];

  constructor(
    readonly box: Box,
    private readonly isGround: (cell: Point) => boolean,
    private readonly isOpen: (cell: Point) => boolean,
  ) {
    const [labels, cells] = [blankLabels({ box, region: undefined }), cellsOf(box)];
    labels.cells.fill(0);
    this.patches = patchesOf(labels, (cell) => isOpen(cells[cell]))
      .sort((a, b) => b.length - a.length)
      .map((patch) => patch.map((cell) => cells[cell]));
  }

  /** The largest patch that comes to one of these sides, so that no way leads into a cupboard. */
  patchAt(sides: readonly Side[]): readonly Point[] {
    const isAtSide = (cell: Point): boolean => sides.some((side) => !this.has(moved(cell, side)));
    return this.patches.find((patch) => patch.some(isAtSide)) ?? [];
  }

  /**
   * Plain ground in that patch with as little as possible round it, where what stands is neither in danger nor in the way.
   * It lies in the half of the patch that is farther from `shunned`.
   */
  clearing(sides: readonly Side[], random: Random, shunned?: Point): Point | undefined {
    const rank = (cell: Point): number => {
      const ring = RING.map(([x, y]) => ({ x: cell.x + x, y: cell.y + y }));
      const open = ring.map((near) => this.has(near) && this.isOpen(near));
      const isInTheWay = open.filter((isOpen, index) => isOpen && !open.at(index - 1)).length > 1;
      return isInTheWay ? 0 : 1 + ring.filter((near) => !this.has(near) || this.isGround(near)).length;
    };
    const distance = ({ x, y }: Point): number => (shunned ? Math.abs(x - shunned.x) + Math.abs(y - shunned.y) : 1);
    const patch = this.patchAt(sides).filter(this.isGround);
    const farthest = patch.reduce((most, cell) => Math.max(most, distance(cell)), 1);
    const cells = patch.filter((cell) => 2 * distance(cell) >= farthest);
    const ranks = cells.map(rank);
    const best = ranks.reduce((most, each) => Math.max(most, each), 0);
    return cells.length > 0 ? random.pick(cells.filter((_, index) => ranks[index] === best)) : undefined;
  }

  private has({ x, y }: Point): boolean {
    return contains(this.box, x, y);
  }
}

/** The cells of a link's wall that have ground on both sides. */
export function crossingsOf({ side, wall }: Link, own: Floor, other: Floor): Point[] {
  const landsOn = (floor: Floor, facing: Side): ((cell: Point) => boolean) => {
    const patch = new Set(floor.patchAt([facing]).map(({ x, y }) => `${x},${y}`));
    return (cell) => {
      const { x, y } = moved(cell, opposite(facing));
      return patch.has(`${x},${y}`);
    };
  };
  return cellsOf(wall)
    .filter(landsOn(own, side))
    .filter(landsOn(other, opposite(side)));
}
