// What the kept caves of a generator are like, at level 1.
import type { ElementMap, Game } from '../../games/game.js';
import type { Size } from '../../grid/geometry.js';
import type { Picture, Scene } from '../../pixels/picture.js';
import type { Proven } from '../candidates/trial.js';
import { elementMapOf } from '../files/element-map.js';
import { Layouts } from './layout.js';

export interface Spread {
  readonly min: number;
  readonly lowerQuartile: number;
  readonly median: number;
  readonly upperQuartile: number;
  readonly max: number;
}

/** Where an element lies, with all its facings. */
interface Presence extends Size {
  readonly name: string;
  readonly sprite: Picture;
  /** For each cell, the share of the caves that have the element there. */
  readonly shares: Float64Array;
}

export class SetSurvey {
  readonly layouts = new Layouts();
  /** By measure, in the order of the caves. */
  readonly values = new Map<string, number[]>();
  private caves = 0;
  /** That of the first cave. Others are stretched to it. */
  private size: Size | undefined;
  private readonly counts = new Map<string, { sprite: Picture; cells: Uint32Array }>();

  constructor(private readonly game: Game) {}

  add({ cave, measures, seed }: Proven): void {
    for (const [name, value] of Object.entries(measures)) {
      const values = this.values.get(name) ?? [];
      this.values.set(name, values);
      values.push(value);
    }
    const map = elementMapOf(this.game, cave, 1);
    this.layouts.add(map, seed);
    this.countElements(map, this.game.caves.scene(cave, 1));
    this.caves++;
  }

  /** The commonest element first. */
  elements(): Presence[] {
    const { size, caves } = this;
    if (!size) return [];
    const total = (cells: Uint32Array): number => cells.reduce((sum, count) => sum + count);
    return [...this.counts]
      .sort(([, a], [, b]) => total(b.cells) - total(a.cells))
      .map(([name, { sprite, cells }]) => ({
        name,
        sprite,
        ...size,
        shares: Float64Array.from(cells, (count) => count / caves),
      }));
  }

  private countElements({ grid, vocabulary }: ElementMap, scene: Scene): void {
    this.size ??= { width: grid.width, height: grid.height };
    const { width, height } = this.size;
    for (let y = 0; y < height; y++) {
      const row = stretched(y, height, grid.height) * grid.width;
      for (let x = 0; x < width; x++) {
        const cell = row + stretched(x, width, grid.width);
        const name = vocabulary.traits.familyOf(grid.cells[cell]);
        const counts = this.counts.get(name) ?? {
          sprite: scene.tiles.sprite(scene.grid.cells[cell]),
          cells: new Uint32Array(width * height),
        };
        this.counts.set(name, counts);
        counts.cells[y * width + x]++;
      }
    }
  }
}

/** Each figure is one of the values, by nearest rank. There must be some. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
  return { min: at(0), lowerQuartile: at(0.25), median: at(0.5), upperQuartile: at(0.75), max: at(1) };
}

/** The place among `to` cells that answers to one among `from`. The ends stay the ends. */
function stretched(place: number, from: number, to: number): number {
  return Math.round((place * (to - 1)) / Math.max(1, from - 1));
}
