import { type Box, contains, type Point, type Size } from '../grid/geometry.js';
import { type Budget, enforce } from './budget.js';
import type { Instance } from './instance.js';
import type { Node } from './value.js';

/** Stands among elements for a cell that nothing has painted. */
export const EMPTY = 0xffff;

/** What a painted cell holds, and where that came from. Cells that were painted alike share one. */
export interface Ink {
  readonly element: number;
  /** proclib's ids. An element that was painted by name has the `id_1` that stands for it, if any does. */
  readonly id1: number | undefined;
  readonly id2: number;
  /** The setting or object command that painted it. */
  readonly node: Node;
  readonly instance: Instance;
}

export type Cell = Ink | undefined;

/** Whether an instance may write on a cell of its parent's canvas. */
export type StampRule = (cell: Cell) => boolean;

/** The cells of one instance, with 0, 0 at the corner of its box. */
export class Canvas {
  /** The box, and all that sticks out of it. */
  private used: Box;
  private stored: Box;
  private cells: Cell[];

  /** @param clips Whether what sticks out is dropped. Otherwise the canvas grows to hold it. */
  constructor(
    size: Size,
    private readonly clips: boolean,
    private readonly budget: Budget,
  ) {
    this.used = this.stored = { x: 0, y: 0, width: size.width, height: size.height };
    this.cells = new Array(size.width * size.height);
  }

  at(x: number, y: number): Cell {
    return contains(this.stored, x, y) ? this.cells[indexIn(this.stored, x, y)] : undefined;
  }

  /** The cell must lie in the instance's box. */
  set(x: number, y: number, cell: Cell): void {
    this.cells[indexIn(this.stored, x, y)] = cell;
  }

  /** Copies the painted cells of another canvas, whose box has its corner at `corner`, where the rule allows. */
  stamp(other: Canvas, corner: Point, rule: StampRule, node: Node): void {
    const { x, y, width, height } = other.used;
    const target = { x: corner.x + x, y: corner.y + y, width, height };
    this.budget.spend('cells', width * height, node);
    if (!this.clips) this.cover(target, node);
    const { stored, cells } = this;
    const right = Math.min(target.x + width, stored.x + stored.width);
    const bottom = Math.min(target.y + height, stored.y + stored.height);
    for (let row = Math.max(target.y, stored.y); row < bottom; row++) {
      for (let column = Math.max(target.x, stored.x); column < right; column++) {
        const ink = other.cells[indexIn(other.stored, column - corner.x, row - corner.y)];
        const index = indexIn(stored, column, row);
        if (ink && rule(cells[index])) cells[index] = ink;
      }
    }
  }

  /** The different inks on the canvas. */
  inks(): Ink[] {
    return [...new Set(this.cells)].filter((cell) => cell !== undefined);
  }

  private cover(box: Box, node: Node): void {
    if (encloses(this.used, box)) return;
    const before = this.used;
    this.used = union(before, box);
    enforce('canvasSide', Math.max(this.used.width, this.used.height), node);
    if (encloses(this.stored, box)) return;

    // A margin spares a copy for each further child that sticks out a little more.
    const { x, y, width, height } = this.used;
    const [marginX, marginY] = [width >> 3, height >> 3];
    const stored = { x: x - marginX, y: y - marginY, width: width + 2 * marginX, height: height + 2 * marginY };
    this.budget.spend('cells', stored.width * stored.height, node);
    const cells: Cell[] = new Array(stored.width * stored.height);
    for (let row = before.y; row < before.y + before.height; row++) {
      for (let column = before.x; column < before.x + before.width; column++) {
        cells[indexIn(stored, column, row)] = this.at(column, row);
      }
    }
    this.stored = stored;
    this.cells = cells;
  }
}

function indexIn(box: Box, x: number, y: number): number {
  return (y - box.y) * box.width + x - box.x;
}

function encloses(outer: Box, inner: Box): boolean {
  return contains(outer, inner.x, inner.y) && contains(outer, inner.x + inner.width - 1, inner.y + inner.height - 1);
}

function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}
