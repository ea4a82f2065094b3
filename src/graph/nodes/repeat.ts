import type { SourceRange } from '../../diagnostics/diagnostics.js';
import { type Axis, type Box, mod, type Size } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import { type Area, enclosesBox, holds } from '../area.js';
import type { Canvas, Sheet } from '../canvas.js';
import type { Instance, Slot } from '../instance.js';
import { Roller } from '../roller.js';
import type { Value } from '../value.js';
import { type Alternative, type Chosen, pickFitting } from './choice.js';
import { place } from './relation.js';
import { areaOf } from './shape.js';
import { type DrawableBlock, drawInstance } from './structure.js';

/** Its values see the variables of the structure that it stands in. */
export interface RepeatSettings {
  /** Names its random stream. */
  readonly key: string;
  /** Without it, the size of the motif. */
  readonly step?: { readonly x: Value; readonly y: Value };
  readonly stagger?: Value;
  readonly margin?: Value;
  /** The axes on which every other copy is reversed. */
  readonly alternate: readonly Axis[];
  readonly keepsCutCopies: boolean;
  /** One of these is the motif. */
  readonly motifs: readonly Alternative[];
  /** Whether a copy may depend on its number or on what lies around it, so that each has to be drawn. */
  readonly drawsEachCopy: boolean;
  /** Each takes the place of so many copies. */
  readonly odd: readonly { readonly alternative: Alternative; readonly count: Value }[];
}

/** The room of one copy. */
interface Station {
  readonly box: Box;
  readonly reversed: readonly Axis[];
  readonly isWhole: boolean;
}

/** Laying out a copy takes about as long as painting this many cells. */
const CELLS_PER_COPY = 50;

/** Covers the box with copies of a motif. They are instances that share one random stream, and so come out alike. */
export class Repeat implements DrawableBlock {
  readonly kind = 'repeat';

  constructor(
    readonly range: SourceRange,
    readonly settings: RepeatSettings,
  ) {}

  draw(parent: Instance, canvas: Sheet): void {
    const { key, margin, motifs } = this.settings;
    const random = parent.random.split(key);
    const area = areaOf(parent, margin, key);
    // A stream is made anew for each use, so that each starts at its beginning.
    const streamOf = ({ structure }: Alternative): Random => random.split(`${structure.name}/motif`);
    const choose = (alternatives: readonly Alternative[], slot: Slot): Chosen | undefined =>
      pickFitting(alternatives, { parent, slot, choices: random.split('choice'), streamOf });

    const given = this.givenStep(parent, area.box, random);
    const step = given ?? choose(motifs, { width: area.box.width, height: area.box.height })?.child.box;
    if (!step || step.width < 1 || step.height < 1) return;
    const stations = this.stationsOf(parent, area, step, random);
    const odd = this.oddOnes(parent, stations, random);
    const size = { width: step.width, height: step.height };
    const drawCopy = this.copier(parent);
    const bounds = (x: number, y: number): boolean => holds(area, x, y);
    stations.forEach((station, index) => {
      const slot = { ...size, index, count: stations.length, reversed: station.reversed };
      const exception = odd.get(station);
      const chosen = (exception && pickFitting([exception], { parent, slot, choices: random })) ?? choose(motifs, slot);
      if (!chosen) return;
      const draw = chosen.alternative === exception ? drawInstance : drawCopy;
      place(chosen, parent, station.box, canvas, { bounds, draw });
    });
  }

  /** Draws a motif once for each way round that it lies, and copies that. */
  private copier({ shared }: Instance): (copy: Instance) => Canvas {
    // A wire finds its ends by the instance that painted them.
    if (this.settings.drawsEachCopy || shared.graph.vocabulary.mechanics?.terminalOf) return drawInstance;
    const models = new Map<string, { instance: Instance; canvas: Canvas }>();
    return (copy) => {
      const way = copy.mirrors.join('');
      const model = models.get(way) ?? { instance: copy, canvas: drawInstance(copy) };
      models.set(way, model);
      if (model.instance !== copy) copy.takeAfter(model.instance);
      return model.canvas.copy();
    };
  }

  private givenStep({ scope }: Instance, box: Box, random: Random): Size | undefined {
    const { step } = this.settings;
    if (!step) return undefined;
    const rolled = new Roller(scope, random);
    const side = (axis: Axis, cells: number): number =>
      Math.max(1, rolled.whole(`step-${axis}`, step[axis], 1, { cells, isPosition: false }));
    return { width: side('x', box.width), height: side('y', box.height) };
  }

  /** In reading order. As many whole copies as fit lie in the middle, so that opposite edges are cut alike. */
  private stationsOf({ scope, shared }: Instance, area: Area, { width, height }: Size, random: Random): Station[] {
    const { stagger, alternate, keepsCutCopies } = this.settings;
    const { box: outer } = area;
    const [columns, rows] = [Math.floor(outer.width / width), Math.floor(outer.height / height)];
    shared.budget.spend('cells', (columns + 3) * (rows + 2) * CELLS_PER_COPY + outer.width * outer.height, this);
    const [left, top] = [outer.x + ((outer.width % width) >> 1), outer.y + ((outer.height % height) >> 1)];
    const shift = new Roller(scope, random).whole('stagger', stagger, 0, { cells: width, isPosition: false });
    const stations: Station[] = [];
    for (let row = -1; row <= rows; row++) {
      for (let column = -2; column <= columns; column++) {
        const box = { x: left + column * width + mod(row * shift, width), y: top + row * height, width, height };
        const isWhole = enclosesBox(area, box);
        if (!isWhole && !(keepsCutCopies && overlaps(box, outer))) continue;
        const reversed = alternate.filter((axis) => mod(axis === 'x' ? column : row, 2) === 1);
        stations.push({ box, reversed, isWhole });
      }
    }
    return stations;
  }

  /**
   * Picks the copies that an odd structure replaces. Only whole ones are picked, so that the odd one is not cut off at
   * an edge.
   */
  private oddOnes({ scope }: Instance, stations: readonly Station[], random: Random): Map<Station, Alternative> {
    const free = stations.filter(({ isWhole }) => isWhole);
    const odd = new Map<Station, Alternative>();
    const seen = new Map<string, number>();
    for (const { alternative, count } of this.settings.odd) {
      const { name } = alternative.structure;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const stream = random.split(`${name}/odd/${seen.get(name)}`);
      const wanted = new Roller(scope, stream).whole('count', count, 0, { cells: free.length, isPosition: false });
      for (let left = Math.min(wanted, free.length); left > 0; left--) {
        const index = stream.below(free.length);
        odd.set(free[index], alternative);
        free[index] = free[free.length - 1];
        free.pop();
      }
    }
    return odd;
  }
}

function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
