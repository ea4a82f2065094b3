import type { SourceRange } from '../../diagnostics/diagnostics.js';
import type { Axis } from '../../grid/geometry.js';
import { type Cell, mirroredCell, type Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { DrawableBlock } from './structure.js';

/** `symmetry x` copies the left half of the box onto the right, and `symmetry y` the top onto the bottom. */
export class Symmetry implements DrawableBlock {
  readonly kind = 'symmetry';

  constructor(
    readonly range: SourceRange,
    readonly axis: Axis,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { width, height, shared } = instance;
    const { axis, range } = this;
    const remark = `copied by the symmetry on line ${range.start.line}`;
    const isDoorway = (cell: Cell): boolean =>
      cell !== undefined && shared.graph.vocabulary.traits.isDoorway(cell.element);
    const reflection = { instance, axis };
    const traced = (cell: Cell): Cell =>
      cell && shared.graph.vocabulary.mechanics?.terminalOf?.(cell.element)
        ? { ...cell, reflections: [...(cell.reflections ?? []), reflection] }
        : cell;
    const [columns, rows] = axis === 'x' ? [width >> 1, height] : [width, height >> 1];
    shared.budget.spend('cells', width * height, this);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        const [imageX, imageY] = axis === 'x' ? [width - 1 - x, y] : [x, height - 1 - y];
        const image = traced(mirroredCell(canvas.at(x, y), axis, shared.graph));
        if (isDoorway(image) || isDoorway(canvas.at(imageX, imageY))) continue;
        canvas.set(imageX, imageY, image && shared.keepsCovered ? { ...image, remark, covered: undefined } : image);
      }
    }
  }
}
