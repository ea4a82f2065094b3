// Finds the mirror lines of a plan.
import type { Axis } from '../../../grid/geometry.js';
import { vocabulary } from '../vocabulary.js';
import { AXES, endOf, isOnRing, movedTo, placeOf, SIDE } from './boxes.js';
import { NO_MATERIAL } from './field.js';
import { type CavePlan, type Coat, isFigure, isPatrol } from './plan.js';

export interface Mirror {
  readonly axis: Axis;
  /** A place and its image add up to this. */
  readonly sum: number;
  /** The strewn ground is mirrored too. */
  readonly takesGround: boolean;
}

export interface Symmetry {
  readonly mirrors: readonly Mirror[];
  /** The cells of the figures that have their images. Those past a mirror line are drawn by it. */
  readonly paired: ReadonlySet<number>;
}

/** The share of the figures' cells that must have their image. */
const PAIRED = 0.8;
const FEWEST_CELLS = 12;

export function symmetryOf(plan: CavePlan): Symmetry {
  const { field, coatAt, details } = plan;
  const inner = [...field.cells.keys()].filter((cell) => field.materials[cell] !== NO_MATERIAL);
  const figures = inner.filter(
    (cell) => isFigure(plan, cell) || (coatAt[cell] !== plan.coats[0] && !coatAt[cell].tile),
  );
  const ground = plan.coats[0].mix[0].element;
  const strewn = inner.filter(
    (cell) => coatAt[cell] === plan.coats[0] && field.cells[cell] !== ground && !details.has(cell),
  );
  const looks = (cell: number): number =>
    details.has(cell) || coatAt[cell].mix.length === 1 ? field.materials[cell] : -1 - coatAt[cell].mix[0].element;
  const isPaired = (cell: number, mirror: Pick<Mirror, 'axis' | 'sum'>, view = looks): boolean => {
    const image = imageOf(plan, cell, mirror);
    return isOnRing(field, image) || field.materials[image] === NO_MATERIAL || view(image) === view(cell);
  };
  // A plan with a motif gets no mirrors: the motif is painted after them, and hides what they would copy.
  const mirrors = (plan.coats.some(({ tile }) => tile) ? [] : AXES).flatMap((axis): Mirror[] => {
    const last = field[SIDE[axis]] - 1;
    // A figure of odd width lies half a cell off the middle.
    const tried = [last, last - 1, last + 1].map((sum) => {
      const share = (cells: number[], view = looks): number =>
        cells.length < FEWEST_CELLS ? 0 : cells.filter((it) => isPaired(it, { axis, sum }, view)).length / cells.length;
      // What crosses the line is its own image, and shows no symmetry.
      const aside = figures.filter((cell) => details.has(cell) || !crosses(coatAt[cell], { axis, sum }));
      const ofGround = share(strewn, (cell) => field.materials[cell]);
      const ofFigures = Math.min(share(figures), share(aside));
      return {
        axis,
        sum,
        takesGround: ofGround >= PAIRED,
        share: figures.length < FEWEST_CELLS ? ofGround : ofFigures,
      };
    });
    const [{ share, ...best }] = tried.sort((a, b) => b.share - a.share);
    return share >= PAIRED ? [best] : [];
  });
  const paired =
    mirrors.length > 0
      ? figures.filter((cell) => !isPatrol(plan, cell) && mirrors.every((it) => isPaired(cell, it)))
      : [];
  return { mirrors, paired: new Set(paired) };
}

/** The cells in which the mirrors would build a wall, or drop one. They have to be drawn afterwards. */
export function breaksOf(plan: CavePlan, symmetry: Symmetry): number[] {
  const { field, coats, coatAt, details } = plan;
  const doubled = coats.filter(
    (coat) =>
      coat === coats[0] ||
      areMirrored(
        symmetry,
        coat.cells.filter((cell) => coatAt[cell] === coat),
      ),
  );
  const isDoubled = (cell: number): boolean =>
    field.materials[cell] !== NO_MATERIAL && !details.has(cell) && doubled.includes(coatAt[cell]);
  const isBuilt = (cell: number): boolean => vocabulary.traits.isFixture(coatAt[cell].mix[0].element);
  return [...field.cells.keys()].filter((cell) => {
    const source = sourceOf(plan, symmetry, cell);
    return isDoubled(cell) && isDoubled(source) && isBuilt(cell) !== isBuilt(source);
  });
}

function crosses({ box }: Coat, { axis, sum }: Pick<Mirror, 'axis' | 'sum'>): boolean {
  return 2 * box[axis] <= sum && 2 * endOf(box, axis) >= sum;
}

function imageOf({ field }: CavePlan, cell: number, { axis, sum }: Pick<Mirror, 'axis' | 'sum'>): number {
  return movedTo(field, cell, axis, sum - placeOf(field, cell, axis));
}

/** The cell from which the mirrors paint this one, or else itself. */
export function sourceOf(plan: CavePlan, { mirrors }: Symmetry, cell: number): number {
  return mirrors.reduce((at, mirror) => Math.min(at, imageOf(plan, at, mirror)), cell);
}

/** Whether a mirror paints this cell. */
export function isImage({ field }: CavePlan, { mirrors }: Symmetry, cell: number): boolean {
  return mirrors.some(({ axis, sum }) => 2 * placeOf(field, cell, axis) > sum);
}

/** Whether these cells are drawn before the mirrors, and so doubled. */
export function areMirrored({ paired }: Symmetry, cells: readonly number[]): boolean {
  return cells.filter((cell) => paired.has(cell)).length > cells.length * PAIRED;
}
