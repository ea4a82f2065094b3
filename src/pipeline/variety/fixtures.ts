// How much caves differ in their fixed features, whatever loose ground lies between them.
import type { ElementMap } from '../../games/game.js';
import { contains } from '../../grid/geometry.js';
import { pointOf } from '../../grid/grid.js';
import { interiorOf } from './interior.js';

/** Pairs grow with the square of the caves, and the mean has long settled by then. */
const MAX_CAVES = 200;

export interface FixtureFigures {
  /** The mean Jaccard distance between two caves' fixtures: 0 if all have the same, 1 if no two share any. */
  readonly variety: number;
  /** How many a cave has, on average. With only a few, the variety says little. */
  readonly fixtures: number;
}

export class Fixtures {
  private readonly layouts: Set<string>[] = [];

  add({ grid, vocabulary }: ElementMap): void {
    if (this.layouts.length === MAX_CAVES) return;
    const layout = new Set<string>();
    const interior = interiorOf(grid, (x, y) => grid.cells[y * grid.width + x]);
    // In a game that draws no border, the outer ring is played on like any other cell.
    const hasBorder = vocabulary.settings.ground([]).border !== undefined;
    grid.cells.forEach((element, index) => {
      const { x, y } = pointOf(grid, index);
      const isRing = x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
      const isBorder = hasBorder && (isRing || !contains(interior, x, y));
      if (isBorder ? vocabulary.traits.isDoorway(element) : vocabulary.traits.isFixture(element))
        layout.add(`${x},${y} ${vocabulary.traits.familyOf(element)}`);
    });
    this.layouts.push(layout);
  }

  /** Undefined with fewer than two caves. */
  figures(): FixtureFigures | undefined {
    const { layouts } = this;
    if (layouts.length < 2) return undefined;
    const distances = layouts.flatMap((a, index) => layouts.slice(0, index).map((b) => jaccardDistance(a, b)));
    return { variety: Number(mean(distances).toFixed(2)), fixtures: Math.round(mean(layouts.map(({ size }) => size))) };
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function jaccardDistance(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const fixture of a) if (b.has(fixture)) shared++;
  const all = a.size + b.size - shared;
  return all === 0 ? 0 : 1 - shared / all;
}
