// The file while it is being written: its named structures, and places as they move with the guides.
import type { Axis, Box } from '../../../grid/geometry.js';
import { AXES, areaOf, endOf } from './boxes.js';
import type { Guide } from './guides.js';
import { type CavePlan, chanceChanges } from './plan.js';
import type { Symmetry } from './symmetry.js';
import { block } from './words.js';

/** The share of the cells that has to change by chance for that alone to make another cave. */
const STREWN = 0.05;

/** A number plus or minus some variables. */
class Sum {
  constructor(
    readonly constant: number,
    readonly factors: ReadonlyMap<string, number> = new Map(),
  ) {}

  plus(cells: number): Sum {
    return new Sum(this.constant + cells, this.factors);
  }

  minus(other: Sum): Sum {
    const factors = new Map(this.factors);
    for (const [name, factor] of other.factors) factors.set(name, (factors.get(name) ?? 0) - factor);
    return new Sum(this.constant - other.constant, factors);
  }

  toString(): string {
    const terms = (sign: number): string[] =>
      [...this.factors].flatMap(([name, factor]) =>
        factor * sign > 0 ? `${factor === sign ? '' : `${factor * sign}*`}$${name}` : [],
      );
    const added = terms(1);
    if (added.length === 0) return [this.constant, ...terms(-1)].join('-');
    const offset = this.constant === 0 ? '' : `${this.constant > 0 ? '+' : ''}${this.constant}`;
    return [added.join('+'), ...terms(-1)].join('-') + offset;
  }
}

/** One line of a block of the plan. Neighbours of one kind share a block. */
export interface Stroke {
  readonly block: 'objects' | 'relations';
  readonly line: string;
  /** It is drawn before the mirrors. */
  readonly isMirrored: boolean;
}

export class Script {
  /** The structures below the root, each with its comment. */
  readonly structures: string[][] = [];
  /** What was found, a phrase each. */
  readonly findings: string[] = [];
  /** The `let`s that the relations share. */
  readonly variables: string[] = [];
  private readonly names = new Map<string, number>();
  private readonly used = new Set<Guide>();

  constructor(
    readonly plan: CavePlan,
    readonly symmetry: Symmetry,
    readonly guides: Readonly<Record<Axis, readonly Guide[]>>,
    /** A motif that fills the cave never has the original's spacing. */
    readonly isRespaced = false,
  ) {}

  /** The stem, numbered if it is taken. */
  name(stem: string): string {
    const count = (this.names.get(stem) ?? 0) + 1;
    this.names.set(stem, count);
    return count === 1 ? stem : `${stem}_${count}`;
  }

  define(stem: string, comment: string, lines: readonly string[]): string {
    const name = this.name(stem);
    this.structures.push([`// ${comment}`, ...block(name, lines)]);
    return name;
  }

  /** A value that is rolled once for the cave. */
  variable(stem: string, value: string): string {
    if (!value.includes('~')) return value;
    const name = this.name(stem);
    this.variables.push(`let ${name} ${value}`);
    return `$${name}`;
  }

  /** Places with the same band keep their distance. */
  bandOf(axis: Axis, place: number): string {
    const sum = this.symmetry.mirrors.find((mirror) => mirror.axis === axis)?.sum ?? Infinity;
    const cuts = this.guides[axis].flatMap(({ from, to }) => [from - 1, to, sum - from, sum - 1 - to]);
    return String(cuts.filter((cut) => cut < place).length);
  }

  at(axis: Axis, place: number): Sum {
    const sum = this.symmetry.mirrors.find((mirror) => mirror.axis === axis)?.sum ?? Infinity;
    if (2 * place > sum) return new Sum(sum).minus(this.at(axis, sum - place));
    const guide = this.guides[axis].find(({ from, to }) => place >= from && place <= to);
    if (!guide) return new Sum(place);
    this.used.add(guide);
    return new Sum(place - guide.anchor, new Map([[guide.name, 1]]));
  }

  /** As an object takes them. */
  corners(box: Box): string {
    return [
      ...AXES.map((axis) => this.at(axis, box[axis])),
      ...AXES.map((axis) => this.at(axis, endOf(box, axis))),
    ].join(' ');
  }

  /** The box, written as a relation's settings. */
  placement(box: Box): string {
    const sizes = AXES.map(
      (axis) => `size_${axis} ${this.at(axis, endOf(box, axis)).minus(this.at(axis, box[axis])).plus(1)}`,
    );
    return [this.corner(box), ...sizes].join('  ');
  }

  corner(box: Box): string {
    return AXES.map((axis) => `${axis} ${this.at(axis, box[axis])}`).join('  ');
  }

  /** The `let` of each guide, up to the last that is used. Each keeps its distance from the one before. */
  guideLines(): string[] {
    // In a cave with little chance, the first guide may not take its original place, or the original could be drawn
    // again.
    const isStrewn = chanceChanges(this.plan) >= areaOf(this.plan.field) * STREWN;
    const restless = isStrewn ? undefined : AXES.map((axis) => this.guides[axis][0]).find((it) => this.used.has(it));
    return AXES.flatMap((axis) => {
      const guides = this.guides[axis];
      const wanted = guides.slice(0, guides.findLastIndex((guide) => this.used.has(guide)) + 1);
      const lets = wanted.map(({ name, anchor, back, forth, slack, give }, index) => {
        const before = guides[index - 1];
        if (guides[index] === restless) return `let ${name} ${placesBeside(restless)}`;
        if (!before) return `let ${name} ${anchor - back}~${anchor + forth}`;
        const same = new Sum(anchor - before.anchor, new Map([[before.name, 1]]));
        const least = endText('max', same.plus(-slack), anchor - back, back - slack, [-before.forth, before.back]);
        const most = endText('min', same.plus(give), anchor + forth, forth - give, [-before.back, before.forth]);
        return `let ${name} ${least}~${most}`;
      });
      return lets;
    });
  }
}

/** `3~5, 7`: all that a guide may take but its place in the original. */
function placesBeside({ anchor, back, forth }: Guide): string {
  const ranges = [
    [anchor - back, anchor - 1],
    [anchor + 1, anchor + forth],
  ].filter(([low, high]) => low <= high);
  return ranges.map(([low, high]) => (low < high ? `${low}~${high}` : low)).join(', ') || String(anchor);
}

/**
 * One end of a guide's range: the tighter of `moving`, which follows the guide before, and `fixed`. `moving` is the
 * tighter while that guide has moved by `limit` at most.
 */
function endText(pick: string, moving: Sum, fixed: number, limit: number, [least, most]: number[]): string {
  if (most <= limit) return String(moving);
  return least >= limit ? String(fixed) : `${pick}(${moving}, ${fixed})`;
}

export function strokeLines(strokes: readonly Stroke[]): string[] {
  const starts = [...strokes.keys()].filter((index) => strokes[index].block !== strokes[index - 1]?.block);
  return starts.flatMap((start, index) =>
    block(
      strokes[start].block,
      strokes.slice(start, starts[index + 1]).map(({ line }) => line),
    ),
  );
}
