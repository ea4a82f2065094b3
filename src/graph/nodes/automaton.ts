import type { SourceRange } from '../../diagnostics/diagnostics.js';
import { EDGE_STEPS, type Size } from '../../grid/geometry.js';
import { isInside, pointOf } from '../../grid/grid.js';
import type { Sheet } from '../canvas.js';
import type { Instance } from '../instance.js';
import type { Paint } from '../structure.js';
import { matcher, roll, rollShare, type Value } from '../value.js';
import { inkSource } from './paint.js';
import type { DrawableBlock } from './structure.js';

interface AutomatonSettings {
  /** Names its random stream. */
  readonly key: string;
  /** Without one, those cells are left as they are. */
  readonly alive?: Paint;
  readonly dead?: Paint;
  /** The share of cells that start alive. */
  readonly fill?: Value;
  /** The numbers of living neighbours that bring a cell to life, and that keep it so. */
  readonly born?: Value;
  readonly survive?: Value;
  readonly steps?: Value;
  readonly keepsLargest: boolean;
}

export const NEIGHBOURS = 8;
/** These make rounded caverns. */
const DEFAULTS = { fill: 0.45, leastToBeBorn: 5, leastToSurvive: 4, steps: 4 };
/** One step takes about as long as painting this many cells, for each cell and once more for itself. */
const COST = { cell: 2, step: 20 };

/** 1 for a living cell and 0 for a dead one, in reading order. */
type Life = Uint8Array;

/** A cellular automaton over the box. */
export class Automaton implements DrawableBlock {
  readonly kind = 'automaton';

  constructor(
    readonly range: SourceRange,
    readonly settings: AutomatonSettings,
  ) {}

  draw(instance: Instance, canvas: Sheet): void {
    const { key, dead, alive, keepsLargest } = this.settings;
    const life = this.grow(instance);
    if (keepsLargest) fillSmallerRegions(life, instance);
    const random = instance.groundStream(key);
    const sources = [dead, alive].map((paint) => paint && inkSource(instance, paint, instance.scope, random));
    life.forEach((state, index) => {
      const ink = sources[state]?.();
      if (ink) canvas.set(index % instance.width, Math.floor(index / instance.width), ink);
    });
  }

  private grow(instance: Instance): Life {
    const { key, fill, born, survive, steps } = this.settings;
    const { scope, width, height } = instance;
    // Caverns are layout, which all levels share.
    const random = instance.random.split(key);
    const [fillFraction, stepsFraction] = [random.fraction(), random.fraction()];
    const share = fill ? rollShare(fill, scope, fillFraction) : DEFAULTS.fill;
    const count = steps ? Math.max(0, roll(steps, scope, stepsFraction)) : DEFAULTS.steps;
    instance.shared.budget.spend('cells', (count + 2) * (COST.cell * width * height + COST.step), steps ?? this);

    const lives = (value: Value | undefined, least: number): boolean[] =>
      Array.from({ length: NEIGHBOURS + 1 }, (_, n) => (value ? matcher(value, scope)(n) : n >= least));
    const rule = [lives(born, DEFAULTS.leastToBeBorn), lives(survive, DEFAULTS.leastToSurvive)];
    let life: Life = new Uint8Array(width * height).map(() => Number(random.chance(share)));
    for (let step = 0; step < count; step++) life = nextGeneration(life, instance, rule);
    return life;
  }
}

/** @param rule Whether a cell lives on, by its state and then by its number of living neighbours. */
function nextGeneration(life: Life, size: Size, rule: readonly (readonly boolean[])[]): Life {
  const { width, height } = size;
  const stateAt = (x: number, y: number): number => (isInside(size, x, y) ? life[y * width + x] : 1);
  const next = new Uint8Array(life.length);
  for (let y = 0; y < height; y++) {
    const column = (x: number): number => stateAt(x, y - 1) + stateAt(x, y) + stateAt(x, y + 1);
    for (let x = 0; x < width; x++) {
      const state = life[y * width + x];
      next[y * width + x] = Number(rule[state][column(x - 1) + column(x) + column(x + 1) - state]);
    }
  }
  return next;
}

/** Cells that touch only by a corner are in different regions, since a player cannot pass between them. */
function fillSmallerRegions(life: Life, size: Size): void {
  let largest: number[] = [];
  for (let start = life.indexOf(0); start >= 0; start = life.indexOf(0, start)) {
    const region = [start];
    life[start] = 1;
    for (const cell of region) {
      const { x, y } = pointOf(size, cell);
      for (const step of EDGE_STEPS) {
        const next = cell + step.y * size.width + step.x;
        if (!isInside(size, x + step.x, y + step.y) || life[next]) continue;
        life[next] = 1;
        region.push(next);
      }
    }
    if (region.length > largest.length) largest = region;
  }
  for (const cell of largest) life[cell] = 0;
}
