// Where patterns fit. The box is searched once; after that, only the surroundings of a cell that was painted.
import type { Size } from '../../grid/geometry.js';
import type { PossibleRange } from '../value.js';
import type { Pattern } from './rule.js';

/** The box of an instance while it is rewritten, in reading order. */
export interface RewriteBoard extends Size {
  readonly elements: Uint16Array;
  /** 1 for the cells that may be painted. */
  readonly isWritable: Uint8Array;
}

/** A pattern's cells, by how far along the board they lie from its corner. */
interface PatternOffsets {
  readonly pattern: Pattern;
  readonly tests: { readonly offset: number; readonly from: readonly number[] }[];
  readonly writes: { readonly offset: number; readonly to: readonly PossibleRange[] }[];
}

/** A match is a number that holds a pattern and the cell of its corner. */
export class Matches {
  /** Those that have come to fit. Whoever takes them out must `forget` each that it drops, or it is never found again. */
  readonly found: number[] = [];
  private readonly layouts: readonly PatternOffsets[];
  private readonly isKnown: Uint8Array;
  private readonly area: number;

  /** @param spend Charges work, in cells. */
  constructor(
    private readonly board: RewriteBoard,
    patterns: readonly Pattern[],
    private readonly spend: (cells: number) => void,
  ) {
    this.area = board.elements.length;
    spend((this.area * patterns.length) / 2);
    this.isKnown = new Uint8Array(this.area * patterns.length);
    this.layouts = patterns.map((pattern) => layoutOf(pattern, board));
    this.layouts.forEach((layout, index) => {
      this.scan(layout, index);
    });
  }

  layoutOf(match: number): PatternOffsets {
    return this.layouts[Math.floor(match / this.area)];
  }

  cornerOf(match: number): number {
    return match % this.area;
  }

  /** Whether it still does. */
  fits(match: number): boolean {
    return this.fitsAt(this.layoutOf(match), this.cornerOf(match));
  }

  forget(match: number): void {
    this.isKnown[match] = 0;
  }

  /** Finds the matches that a cell may have completed, now that it has been painted. */
  lookAround(cell: number): void {
    const { width, height, elements } = this.board;
    const [column, row, element] = [cell % width, Math.floor(cell / width), elements[cell]];
    for (let index = 0; index < this.layouts.length; index++) {
      const layout = this.layouts[index];
      const { pattern } = layout;
      this.spend(pattern.cells.length / 2);
      for (const { x, y, from } of pattern.cells) {
        if (from && !this.isAmong(element, from)) continue;
        const left = column - x;
        const top = row - y;
        if (left < 0 || top < 0 || left + pattern.width > width || top + pattern.height > height) continue;
        this.note(layout, index, top * width + left);
      }
    }
  }

  private scan(layout: PatternOffsets, index: number): void {
    const { width, height, elements } = this.board;
    // Most cells fail a test for one element, which is the quickest.
    const first = layout.tests.find(({ from }) => from.length === 1);
    const [offset, wanted] = first ? [first.offset, first.from[0]] : [0, -1];
    const [right, bottom] = [width - layout.pattern.width, height - layout.pattern.height];
    for (let y = 0; y <= bottom; y++) {
      for (let corner = y * width, last = corner + right; corner <= last; corner++) {
        if (wanted < 0 || elements[corner + offset] === wanted) this.note(layout, index, corner);
      }
    }
  }

  private note(layout: PatternOffsets, index: number, corner: number): void {
    const match = index * this.area + corner;
    if (this.isKnown[match] || !this.fitsAt(layout, corner)) return;
    this.isKnown[match] = 1;
    this.found.push(match);
  }

  /** A match that could change nothing does not count, or it would be made for ever. */
  private fitsAt({ tests, writes }: PatternOffsets, corner: number): boolean {
    const { elements, isWritable } = this.board;
    this.spend((tests.length + writes.length) / 4);
    for (const { offset, from } of tests) if (!this.isAmong(elements[corner + offset], from)) return false;
    let changes = false;
    for (const { offset, to } of writes) {
      if (!isWritable[corner + offset]) return false;
      changes ||= to.length > 1 || to[0].low !== elements[corner + offset];
    }
    return changes;
  }

  private isAmong(element: number, elements: readonly number[]): boolean {
    if (elements.length === 1) return elements[0] === element;
    if (elements.length > 8) this.spend(elements.length >> 3);
    return elements.includes(element);
  }
}

function layoutOf(pattern: Pattern, { width }: RewriteBoard): PatternOffsets {
  const layout: PatternOffsets = { pattern, tests: [], writes: [] };
  for (const { x, y, from, to } of pattern.cells) {
    if (from) layout.tests.push({ offset: y * width + x, from });
    if (to) layout.writes.push({ offset: y * width + x, to });
  }
  return layout;
}
