// Whether two caves have one layout. Each material of a map is blurred into a picture, in which loose gravel fades and
// walls, pools and heaps remain, and the pictures are correlated. They are kept as their slowest cosine waves: that is a
// blur, it suits maps of any size, and a mirror only changes the signs of some waves, so one pass tries all four images.
import type { ElementMap } from '../../games/game.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import type { Box } from '../../grid/geometry.js';
import { interiorOf } from './interior.js';

/** The least correlation of two caves with one layout. */
const SAME = 0.6;
/** How many waves are kept. Both are even, so that a wave's index tells whether a mirror turns it over. */
const WAVES = { across: 20, down: 10 };
/** The blur's standard deviation as a share of each side: a little over a cell inside a cave of 40x22. */
const BLUR = { across: 0.031, down: 0.059 };
/** The outermost cells count for less, since a lane along the border is common to many layouts. */
const EDGE_WEIGHT = 0.85;
/** Far below the squared waves of a single cell. */
const ROUNDING = 0.01;
/** Of layouts, and of caves that repeat one. With a bound, a cave costs the same however large its set is. */
const MOST_REMEMBERED = 250;

/** The cosine waves of each material, scaled so that all their squares add up to 1. Empty for a map that is the same all over. */
export type Layout = ReadonlyMap<string, Float32Array>;

export function layoutOf({ grid, vocabulary }: ElementMap): Layout {
  const { fill } = vocabulary.settings.ground([]);
  const box = fieldOf({ grid, vocabulary });
  const [across, down] = [cosines(box.width, 'across'), cosines(box.height, 'down')];
  const materials = new Map<number, string | undefined>();
  const layout = new Map<string, Float32Array>();
  for (let y = 0; y < box.height; y++) {
    const rows = new Map<string, Float32Array>();
    for (let x = 0; x < box.width; x++) {
      const element = grid.cells[(box.y + y) * grid.width + box.x + x];
      if (!materials.has(element)) materials.set(element, materialOf(element, fill, vocabulary));
      const material = materials.get(element);
      if (material !== undefined) addTo(entryOf(rows, material, WAVES.across), 0, across[x], 1);
    }
    for (const [material, row] of rows) {
      const waves = entryOf(layout, material, WAVES.across * WAVES.down);
      for (let wave = 0; wave < WAVES.down; wave++) addTo(waves, wave * WAVES.across, row, down[y][wave]);
    }
  }
  return normalised(layout);
}

/** From -1 to 1: the correlation under whichever mirror gives the highest. */
export function likeness(a: Layout, b: Layout): number {
  if (a.size === 0 && b.size === 0) return 1;
  // By which mirrors turn the wave over: neither, the one across, the one down, or each.
  let [even, oddAcross, oddDown, odd] = [0, 0, 0, 0];
  for (const [material, ours] of a) {
    const theirs = b.get(material);
    if (!theirs) continue;
    for (let row = 0; row < ours.length; row += 2 * WAVES.across) {
      for (let at = row, below = row + WAVES.across; at < row + WAVES.across; at += 2, below += 2) {
        even += ours[at] * theirs[at];
        oddAcross += ours[at + 1] * theirs[at + 1];
        oddDown += ours[below] * theirs[below];
        odd += ours[below + 1] * theirs[below + 1];
      }
    }
  }
  return even + Math.max(odd + Math.abs(oddAcross + oddDown), Math.abs(oddAcross - oddDown) - odd);
}

/** The layouts of a set's latest caves, each with a label. */
export class LayoutMemory<Label> {
  // New layouts and repeats are kept in two lists, so that a flood of repeats does not push out a rare layout.
  private readonly firsts: { layout: Layout; label: Label }[] = [];
  private readonly repeats: typeof this.firsts = [];

  get isEmpty(): boolean {
    return this.firsts.length === 0;
  }

  add(layout: Layout, label: Label, isRepeat: boolean): void {
    const list = isRepeat ? this.repeats : this.firsts;
    if (list.push({ layout, label }) > MOST_REMEMBERED) list.shift();
  }

  has(layout: Layout): boolean {
    return [this.firsts, this.repeats].some((list) => list.some((it) => likeness(layout, it.layout) >= SAME));
  }

  /** The label of the cave that is most alike, if that has the same layout. */
  nearest(layout: Layout): Label | undefined {
    let best: { label?: Label; alike: number } = { alike: SAME };
    for (const { layout: other, label } of [...this.firsts, ...this.repeats]) {
      const alike = likeness(layout, other);
      if (alike >= best.alike) best = { label, alike };
    }
    return best.label;
  }
}

/** The map without its border, and without the padding round a small level. */
function fieldOf({ grid, vocabulary }: ElementMap): Box {
  const { width, height, cells } = grid;
  const inner = interiorOf(grid, (x, y) => {
    const element = cells[y * width + x];
    return vocabulary.traits.isDoorway(element) ? cells[0] : element;
  });
  const isRinged = inner.x > 0 && inner.y > 0 && inner.x + inner.width < width && inner.y + inner.height < height;
  if (!isRinged && vocabulary.settings.ground([]).border === undefined) return { x: 0, y: 0, width, height };
  // One spare line is no padding: a maze leaves that where its pitch does not divide the cave.
  const span = (start: number, length: number, side: number): number[] =>
    length === side - 3 && length > 0 ? [1, side - 2] : [start, length];
  const [[x, across], [y, down]] = [span(inner.x, inner.width, width), span(inner.y, inner.height, height)];
  return { x, y, width: across, height: down };
}

/** What an element looks like from afar: plain walls and doors are all one. The fill, entrances and exits count as nothing. */
function materialOf(element: number, fill: number, vocabulary: Vocabulary): string | undefined {
  if (element === fill || vocabulary.traits.isDoorway(element)) return undefined;
  const family = vocabulary.traits.familyOf(element);
  return /(?<!MAGIC)WALL|DOOR/.test(family) ? 'WALL' : family;
}

/** For each cell along a side, the height of each wave there, damped as the blur damps it. */
function cosines(cells: number, side: keyof typeof WAVES): Float32Array[] {
  const heights = Array.from({ length: cells }, () => new Float32Array(WAVES[side]));
  for (let wave = 0; wave < Math.min(cells, WAVES[side]); wave++) {
    const gain = Math.exp(-((Math.PI * wave * BLUR[side]) ** 2) / 2) * (wave === 0 ? Math.SQRT1_2 : 1);
    const values = heights.map((_, cell) => {
      const weight = cell === 0 || cell === cells - 1 ? EDGE_WEIGHT : 1;
      return gain * weight * Math.cos((Math.PI * wave * (cell + 0.5)) / cells);
    });
    // So that an even spread of a material makes no waves.
    const mean = wave === 0 ? 0 : values.reduce((sum, value) => sum + value) / cells;
    for (const [cell, value] of values.entries()) heights[cell][wave] = value - mean;
  }
  return heights;
}

function entryOf(entries: Map<string, Float32Array>, material: string, length: number): Float32Array {
  const entry = entries.get(material) ?? new Float32Array(length);
  entries.set(material, entry);
  return entry;
}

function addTo(sums: Float32Array, start: number, values: Float32Array, weight: number): void {
  for (let at = 0; at < values.length; at++) sums[start + at] += values[at] * weight;
}

function normalised(layout: Map<string, Float32Array>): Layout {
  let squares = 0;
  for (const waves of layout.values()) {
    // The flat wave tells how much there is of a material, not where.
    waves[0] = 0;
    for (const height of waves) squares += height * height;
  }
  if (squares < ROUNDING) return new Map();
  for (const waves of layout.values()) for (let at = 0; at < waves.length; at++) waves[at] /= Math.sqrt(squares);
  return layout;
}
