// How much each stretch of a plan can bear to be squeezed or drawn out.
import type { Axis } from '../../../grid/geometry.js';
import { cellsIn, endOf, isOnRing, placeOf, SIDE } from './boxes.js';
import type { Part } from './parts.js';
import type { CavePlan, Coat } from './plan.js';
import { isOpenGround } from './words.js';

/** Cells along an axis that may shrink by `slack` in all, or grow by `give`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly slack: number;
  readonly give: number;
}

export interface SpanSurvey {
  readonly spans: readonly Span[];
  /** By column or row: how many things start or end just after it. */
  readonly edges: readonly number[];
}

/** The share of its length that a run of cells may lose or gain. */
const PLAY = 0.6;
const DIAGONAL_PLAY = 0.25;
/** A shorter run is a wall or a corridor, and keeps its thickness. */
const SHORTEST_RUN = 3;

export function surveyOf(plan: CavePlan, parts: readonly Part[], axis: Axis): SpanSurvey {
  const { field, coats, details } = plan;
  const side = field[SIDE[axis]];
  const [step, sideways] = axis === 'x' ? [1, field.width] : [field.width, 1];
  const loose = new Set(parts.flatMap(({ cells }) => cells));
  const spans = new Map<string, Span>();
  const add = (from: number, to: number, slack = 0, give = slack): void => {
    spans.set([from, to, slack, give].join(), { from, to, slack, give });
  };
  const edges = new Array<number>(side).fill(0);
  const shown = coatsShown(plan, loose);
  const painted = new Map(coats.map((coat) => [coat, new Set(coat.tile ? cellsIn(field, coat.box) : coat.cells)]));
  const isDetail = (cell: number): boolean => details.has(cell) && !loose.has(cell) && !isOnRing(field, cell);
  /** Whether what shows in a cell goes on under its neighbour, so that parting the two opens no gap. */
  const goesUnder = (cell: number, other: number): boolean => {
    if (isDetail(cell)) return false;
    const isLower = coats.indexOf(shown[cell]) < coats.indexOf(shown[other]) + Number(isDetail(other));
    return isLower && (shown[cell] === coats[0] || painted.get(shown[cell])?.has(other) === true);
  };

  for (let line = 0; line < field.cells.length / side; line++) {
    for (let from = 1, to = 1; to < side - 1; to++) {
      const [first, last] = [from, to].map((place) => line * sideways + place * step);
      const [next, isAtEnd] = [last + step, to === side - 2];
      if (!isAtEnd && shown[next] === shown[last] && !isDetail(last) && !isDetail(next)) continue;
      const length = to - from + 1;
      const slack = length < SHORTEST_RUN ? 0 : Math.floor(length * PLAY);
      const isOpen = shown[last].isFloor && isOpenGround(shown[last].mix[0].element);
      const [before, after] = [from > 1 && goesUnder(first, first - step), !isAtEnd && goesUnder(last, next)];
      add(from - Number(before), to + Number(after), slack, isOpen ? length + 1 : slack);
      if (!isAtEnd) edges[to]++;
      if (!isAtEnd && !after && !goesUnder(next, last)) add(to, to + 1);
      from = to + 1;
    }
  }
  for (const cell of [...details].filter(isDetail)) {
    const place = placeOf(field, cell, axis);
    if ([cell + step - sideways, cell + step + sideways].some(isDetail)) add(place, place + 1);
  }
  for (const { shape, box, tile, cells } of coats) {
    const ends = [box[axis], endOf(box, axis)];
    // A motif would be cut off in the middle of a copy.
    if (tile && tile[SIDE[axis]] > 1) add(ends[0], ends[1]);
    if (shape !== 'diagonal' || loose.has(cells[0])) continue;
    add(ends[0], ends[1], Math.floor(box.width * DIAGONAL_PLAY));
    // Diagonals that lie side by side have to bend alike.
    for (const end of ends) add(end - 1, end + 1);
    edges[ends[0] - 1] += box.width;
    edges[ends[1]] += box.width;
  }
  // A part's room is taken with one more cell on each side, so that walls which move cannot close in on it.
  for (const { box, room } of parts)
    add(room[axis] - 1, endOf(room, axis) + 1, Math.floor((room[SIDE[axis]] - box[SIDE[axis]]) * PLAY), side);
  return { spans: [...spans.values()], edges };
}

/** By cell, the coat that shows without the free parts and the diagonals. A motif is whole, whatever shows through it. */
function coatsShown({ field, coats, coatAt, floorAt }: CavePlan, loose: ReadonlySet<number>): Coat[] {
  const shown = coatAt.map((coat, cell) => (loose.has(cell) || coat.shape === 'diagonal' ? floorAt[cell] : coat));
  coats.forEach((coat, depth) => {
    for (const cell of coat.tile ? cellsIn(field, coat.box) : [])
      if (coats.indexOf(shown[cell]) < depth) shown[cell] = coat;
  });
  return shown;
}
