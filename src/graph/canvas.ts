import { type Axis, type Box, contains, type Point, type Size } from '../grid/geometry.js';
import type { Region } from './area.js';
import { enforce } from './budget.js';
import { swapped, transposedElement } from './facings.js';
import type { Graph } from './graph.js';
import type { Instance, SharedState } from './instance.js';
import type { Node } from './node.js';
import type { Plot } from './puzzles/plot.js';
import { EMPTY } from './value.js';

/** What a painted cell holds, and where that came from. Cells that were painted alike share one. */
export interface Ink {
  readonly element: number;
  /** proclib's ids. An element that was painted by name has the `id_1` that stands for it, if any does. */
  readonly id1: number | undefined;
  readonly id2: number;
  /** The line that painted it. The fill and the border may have none, and have no instance. */
  readonly node: Node | undefined;
  readonly instance: Instance | undefined;
  /** How it came there, if the line does not say. */
  readonly remark?: string;
  /** The symmetries that copied it here, in order. Only the terminal of a wire keeps them. */
  readonly reflections?: readonly Reflection[];
  /** The chamber that the cell is kept for, until that is invented. */
  readonly plot?: Plot;
  /** What lies under it, if the run keeps that. */
  readonly covered?: Layers;
}

/** One run of a `symmetry`, over the box of an instance. */
export interface Reflection {
  readonly instance: Instance;
  readonly axis: Axis;
}

export type Layers = Ink | { readonly lower: Layers; readonly upper: Layers };

export type Cell = Ink | undefined;

/** Whether an instance may write on a cell of its parent's canvas. */
export type StampRule = (cell: Cell) => boolean;

/** What the blocks of an instance draw on, with 0, 0 at the corner of its box. */
export interface Sheet {
  at(x: number, y: number): Cell;
  /** The cell must lie in the instance's box. */
  set(x: number, y: number, cell: Cell): void;
  /** Copies the painted cells of a canvas, whose box has its corner at `corner`, where the rule allows. */
  stamp(other: Canvas, corner: Point, rule: StampRule, node: Node): void;
}

/** The cell that one of an instance's nodes paints. */
export function paintedCell(
  instance: Instance,
  element: number,
  node: Node,
  id1 = instance.shared.graph.legend.idOf(element),
  id2 = 0,
): Cell {
  if (element === EMPTY || element === instance.shared.graph.vocabulary.none) return undefined;
  return { element, id1, id2, node, instance };
}

/** The cell as seen in a mirror that reverses this axis. */
export function mirroredCell(cell: Cell, axis: Axis, { vocabulary }: Graph): Cell {
  if (!cell) return undefined;
  const element = vocabulary.traits.mirrored(cell.element, axis);
  return element === cell.element ? cell : { ...cell, element };
}

/** The cell as seen when x and y trade places. */
export function transposedCell(cell: Cell, { vocabulary }: Graph): Cell {
  if (!cell) return undefined;
  const element = transposedElement(cell.element, vocabulary);
  return element === cell.element ? cell : { ...cell, element };
}

/** The cells of one instance. */
export class Canvas implements Sheet {
  /** The box, and all that sticks out of it. */
  private used: Box;
  private stored: Box;
  private cells: Cell[];

  /** @param clips Whether what sticks out is dropped. Otherwise the canvas grows to hold it. */
  constructor(
    public size: Size,
    private readonly clips: boolean,
    private readonly shared: SharedState,
  ) {
    this.used = this.stored = { x: 0, y: 0, width: size.width, height: size.height };
    this.cells = new Array(size.width * size.height);
  }

  at(x: number, y: number): Cell {
    return contains(this.stored, x, y) ? this.cells[indexIn(this.stored, x, y)] : undefined;
  }

  set(x: number, y: number, cell: Cell): void {
    this.put(indexIn(this.stored, x, y), cell);
  }

  stamp(other: Canvas, corner: Point, rule: StampRule, node: Node): void {
    const { x, y, width, height } = other.used;
    const target = { x: corner.x + x, y: corner.y + y, width, height };
    this.shared.budget.spend('cells', width * height, node);
    if (!this.clips) this.cover(target, node);
    const { stored, cells } = this;
    const right = Math.min(target.x + width, stored.x + stored.width);
    const bottom = Math.min(target.y + height, stored.y + stored.height);
    for (let row = Math.max(target.y, stored.y); row < bottom; row++) {
      for (let column = Math.max(target.x, stored.x); column < right; column++) {
        const ink = other.cells[indexIn(other.stored, column - corner.x, row - corner.y)];
        const index = indexIn(stored, column, row);
        if (ink && rule(cells[index])) this.put(index, ink);
      }
    }
  }

  copy(): Canvas {
    const copy = new Canvas({ width: 0, height: 0 }, this.clips, this.shared);
    [copy.size, copy.used, copy.stored, copy.cells] = [this.size, this.used, this.stored, this.cells.slice()];
    return copy;
  }

  /** The different inks on the canvas. */
  inks(): Ink[] {
    return [...new Set(this.cells)].filter((cell) => cell !== undefined);
  }

  /** Reverses an axis about the box, with all that sticks out, and turns the facings. */
  mirror(axis: Axis, node: Node): void {
    const { size, used, stored, cells } = this;
    const image = (box: Box): Box =>
      axis === 'x' ? { ...box, x: size.width - box.x - box.width } : { ...box, y: size.height - box.y - box.height };
    this.shared.budget.spend('cells', cells.length, node);
    this.used = image(used);
    this.stored = image(stored);
    this.cells = new Array(cells.length);
    for (let y = used.y; y < used.y + used.height; y++) {
      for (let x = used.x; x < used.x + used.width; x++) {
        const [imageX, imageY] = axis === 'x' ? [size.width - 1 - x, y] : [x, size.height - 1 - y];
        const cell = mirroredCell(cells[indexIn(stored, x, y)], axis, this.shared.graph);
        this.cells[indexIn(this.stored, imageX, imageY)] = cell;
      }
    }
  }

  /** Lets x and y trade places, and turns the facings. */
  transpose(node: Node): void {
    const { used, stored, cells } = this;
    const image = (box: Box): Box => ({ x: box.y, y: box.x, ...swapped(box) });
    this.shared.budget.spend('cells', 2 * cells.length, node);
    this.size = swapped(this.size);
    this.used = image(used);
    this.stored = image(stored);
    this.cells = new Array(cells.length);
    const images = new Map<Cell, Cell>();
    for (let y = used.y; y < used.y + used.height; y++) {
      for (let x = used.x; x < used.x + used.width; x++) {
        const cell = cells[indexIn(stored, x, y)];
        if (!images.has(cell)) images.set(cell, transposedCell(cell, this.shared.graph));
        this.cells[indexIn(this.stored, y, x)] = images.get(cell);
      }
    }
  }

  /** Erases all that lies outside the region, and that may be some of what sticks out. */
  keepOnly(region: Region, node: Node): void {
    const { used, stored, cells } = this;
    this.shared.budget.spend('cells', used.width * used.height, node);
    for (let y = used.y; y < used.y + used.height; y++) {
      for (let x = used.x; x < used.x + used.width; x++) if (!region(x, y)) cells[indexIn(stored, x, y)] = undefined;
    }
  }

  private put(index: number, ink: Cell): void {
    const lower = this.shared.keepsCovered ? this.cells[index] : undefined;
    this.cells[index] = ink && lower ? { ...ink, covered: ink.covered ? { lower, upper: ink.covered } : lower } : ink;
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
    this.shared.budget.spend('cells', stored.width * stored.height, node);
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
