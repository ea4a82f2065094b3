// Finds where a plan can stretch. It is cut into bands, across and down, and each band moves as one. Since the bands keep
// their order, walls that met still meet, and gaps stay open.
import type { Axis } from '../../../grid/geometry.js';
import { SIDE } from './boxes.js';
import type { Part } from './parts.js';
import type { CavePlan } from './plan.js';
import { surveyOf } from './spans.js';
import type { Symmetry } from './symmetry.js';

/** A band that moves. */
export interface Guide {
  readonly name: string;
  /** Its first and last column or row in the original. */
  readonly from: number;
  readonly to: number;
  /** How far it may move back and forth. */
  readonly back: number;
  readonly forth: number;
  /** The column or row that its variable stands for. */
  readonly anchor: number;
  /** How much closer it may come to the band before it, and how much further it may go from that. */
  readonly slack: number;
  readonly give: number;
}

const MOST_CUTS = { x: 5, y: 4 };
const NARROWEST_BAND = 2;
/** As a share of the cave's side. */
const FARTHEST_MOVE = 0.2;

export function guidesOf(plan: CavePlan, parts: readonly Part[], { mirrors }: Symmetry, axis: Axis): Guide[] {
  const side = plan.field[SIDE[axis]];
  const sum = mirrors.find((mirror) => mirror.axis === axis)?.sum;
  const { spans, edges } = surveyOf(plan, parts, axis);
  // A cut lies after its column or row. With a mirror, only the first half is cut, and its image goes along.
  const last = sum === undefined ? side - 3 : Math.floor((sum - 1) / 2);
  const imagesOf = (cuts: number[]): number[] =>
    sum === undefined ? cuts : cuts.flatMap((cut) => [cut, sum - 1 - cut]);
  const playAt = (cut: number, cuts: number[], way: 'slack' | 'give'): number => {
    const [own, all] = [imagesOf([cut]), imagesOf(cuts)];
    return spans.reduce((least, span) => {
      const isCut = (it: number): boolean => it >= span.from && it < span.to;
      return own.some(isCut) ? Math.min(least, Math.floor(span[way] / all.filter(isCut).length)) : least;
    }, side);
  };
  const edgesBetween = (from: number, to: number): number => total(edges.slice(from + 1, to));
  const guidesFor = (cuts: number[]): Guide[] => {
    const [slacks, gives] = (['slack', 'give'] as const).map((way) => cuts.map((cut) => playAt(cut, cuts, way)));
    const reach = (before: number[], after: number[], at: number): number =>
      Math.min(Math.round(side * FARTHEST_MOVE), total(before.slice(0, at)), total(after.slice(at)));
    return cuts.slice(1).map((to, index) => {
      const from = cuts[index] + 1;
      const anchor = Math.min(to, edges.findIndex((count, place) => place >= from - 1 && count > 0) + 1);
      const [back, forth] = [reach(slacks, gives, index + 1), reach(gives, slacks, index + 1)];
      return { name: `${axis}${index + 1}`, from, to, anchor, back, forth, slack: slacks[index], give: gives[index] };
    });
  };
  const worthOf = (cuts: number[]): number => {
    const guides = guidesFor(cuts);
    if (guides.some(({ from, to }) => to - from + 1 < NARROWEST_BAND || edgesBetween(from - 1, to) === 0)) return 0;
    // The square roots favour several bands that move a little over one that moves far.
    return guides.reduce(
      (worth, { from, to, back, forth }) => worth + Math.sqrt((back + forth) * edgesBetween(from - 1, to)),
      0,
    );
  };
  const places = Array.from({ length: Math.max(0, last) }, (_, index) => index + 1).filter(
    (cut) => playAt(cut, [cut], 'give') > 0,
  );
  let best = { cuts: [] as number[], worth: 0 };
  // One cut alone moves nothing, so the first two are chosen together.
  let tried = places.flatMap((a) => places.filter((b) => b > a).map((b) => [a, b]));
  for (let count = 2; count <= MOST_CUTS[axis]; count++) {
    const before = best;
    for (const cuts of tried) {
      const worth = worthOf(cuts);
      if (worth > best.worth) best = { cuts, worth };
    }
    if (best === before) break;
    tried = places.map((cut) => [...best.cuts, cut].sort((a, b) => a - b));
  }
  return guidesFor(best.cuts);
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
