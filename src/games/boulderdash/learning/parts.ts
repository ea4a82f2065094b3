// Finds the parts that stand free on a floor, and the room in which each may be put elsewhere.
import type { Axis, Box } from '../../../grid/geometry.js';
import { familyOf } from '../vocabulary.js';
import { AXES, areaOf, boxAround, cellsIn, endOf, grouped, isOnRing, neighboursOf, overlap, SIDE } from './boxes.js';
import { isDoorway } from './field.js';
import { type CavePlan, type Coat, isFigure, mixAt } from './plan.js';
import { areMirrored, isImage, type Symmetry, sourceOf } from './symmetry.js';

export interface Part {
  readonly cells: readonly number[];
  readonly box: Box;
  readonly floor: Coat;
  readonly room: Box;
  /** It is drawn before the mirrors. */
  readonly isMirrored: boolean;
}

/** A larger share of the cave is its frame, which is stretched and not moved. */
const LARGEST_PART = 1 / 6;
/** A boulder two rows over a den is part of it. */
const ROWS_APART = 2;
/** Boulders never climb, so a part keeps near its height. */
const ROWS_OF_FREEDOM = 4;
/** The share of the cave that parts, with their margins, may take and still roam. */
const CROWD = 0.45;
/** More kinds would make a long file, so the smallest stay in the frame. */
const MOST_KINDS = 9;

/** In groups of parts that look alike, the largest parts first. */
export function partsOf(plan: CavePlan, symmetry: Symmetry): Part[][] {
  const { field } = plan;
  const free = clustersOf(plan).filter((cells) => standsFree(plan, cells));
  // In a crowd, parts that roamed past each other would leave no place for the last.
  const isCrowded =
    free.reduce((sum, cells) => sum + areaOf(grown(boxAround(field, cells))), 0) > areaOf(field) * CROWD;
  const partsAmong = (clusters: number[][], isMirrored: boolean, taken: ReadonlySet<number>): Part[] => {
    const roaming = new Set(clusters.flat());
    return clusters.map((cells): Part => {
      const [box, floor] = [boxAround(field, cells), plan.floorAt[cells[0]]];
      const isOpen = (cell: number): boolean =>
        !isOnRing(field, cell) &&
        ((isCrowded ? cells.includes(cell) : roaming.has(cell)) || !isFigure(plan, cell)) &&
        (plan.floorAt[cell] === floor || (isEnd(plan, cells) && Boolean(floor.tile ?? plan.floorAt[cell].tile))) &&
        !(isMirrored && isImage(plan, symmetry, cell)) &&
        !taken.has(sourceOf(plan, symmetry, cell));
      return { cells, box, floor, isMirrored, room: roomOf(plan, box, isOpen, isEnd(plan, cells)) };
    });
  };
  // The flag `APART` cannot see mirrored copies, so mirrored and single parts are given rooms that do not overlap.
  const single = free.filter((cells) => !areMirrored(symmetry, cells));
  const paired = free.filter((cells) => !single.includes(cells) && !cells.some((it) => isImage(plan, symmetry, it)));
  const doubled = partsAmong(paired, true, new Set(single.flat().map((cell) => sourceOf(plan, symmetry, cell))));
  const parts = [
    ...doubled,
    ...partsAmong(single, false, new Set(doubled.flatMap(({ room }) => cellsIn(field, room)))),
  ];
  const kinds = grouped(parts, (part) => looksOf(plan, part)).map(([, alike]) => alike);
  const [ends, others] = [true, false].map((wanted) => kinds.filter(([it]) => isEnd(plan, it.cells) === wanted));
  const bulk = (alike: Part[]): number => alike.length * alike[0].cells.length;
  const kept = others.sort((a, b) => bulk(b) - bulk(a)).slice(0, MOST_KINDS);
  return [...kept.sort(([a], [b]) => areaOf(b.box) - areaOf(a.box)), ...ends];
}

function grown({ x, y, width, height }: Box): Box {
  return { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
}

/** An entrance or an exit on its own. */
export function isEnd({ field }: CavePlan, cells: readonly number[]): boolean {
  return cells.length === 1 && isDoorway(field.cells[cells[0]]);
}

/** Figures that touch, and small ones whose boxes overlap. */
function clustersOf(plan: CavePlan): number[][] {
  const { field } = plan;
  const left = new Set([...field.cells.keys()].filter((cell) => isFigure(plan, cell)));
  const clusters: number[][] = [];
  const isSmall = (cells: number[]): boolean => areaOf(boxAround(field, cells)) <= areaOf(field) * LARGEST_PART;
  for (const first of left) {
    let cells = [first];
    left.delete(first);
    for (const cell of cells) {
      for (const next of neighboursOf(field, cell, ROWS_APART)) {
        const isAdjacent = Math.abs(next - cell) <= field.width + 1;
        const areStacked =
          Math.abs(next - cell) === ROWS_APART * field.width &&
          [cell, next].every((it) => plan.details.has(it) || plan.coatAt[it].cells.length < field.height);
        if ((isAdjacent || areStacked) && left.delete(next)) cells.push(next);
      }
    }
    const box = boxAround(field, cells);
    const host = clusters.findIndex(
      (other) =>
        overlap(isEnd(plan, cells) || isEnd(plan, other) ? box : grown(box), boxAround(field, other)) &&
        isSmall([...other, ...cells]),
    );
    if (host >= 0) cells = [...clusters.splice(host, 1)[0], ...cells];
    clusters.push(cells.sort((a, b) => a - b));
  }
  return clusters;
}

function standsFree(plan: CavePlan, cells: readonly number[]): boolean {
  const { field, floorAt } = plan;
  if (cells.some((cell) => isOnRing(field, cell))) return false;
  if (isEnd(plan, cells)) return true;
  const [box, floor, own] = [boxAround(field, cells), floorAt[cells[0]], new Set(cells)];
  const sides = AXES.flatMap((axis) => [box[axis] === 1, endOf(box, axis) === field[SIDE[axis]] - 2]);
  const around = cells.flatMap((cell) => neighboursOf(field, cell)).filter((cell) => !isOnRing(field, cell));
  return (
    areaOf(box) <= areaOf(field) * LARGEST_PART &&
    sides.filter(Boolean).length < 2 &&
    !floor.tile &&
    around.every((cell) => own.has(cell) || floorAt[cell] === floor) &&
    cellsIn(field, box).every((cell) => own.has(cell) || !isFigure(plan, cell))
  );
}

/** Grows the box over open cells. A part that stands against the border slides along it. */
function roomOf({ field }: CavePlan, box: Box, isOpen: (cell: number) => boolean, isDoor: boolean): Box {
  const room = { ...box };
  const grow = (axis: Axis, step: number, most: number): void => {
    const side = SIDE[axis];
    const isPinned = box[axis] === 1 || endOf(box, axis) === field[side] - 2;
    const lineAt = (place: number): number[] => cellsIn(field, { ...room, [axis]: place, [side]: 1 });
    for (let steps = 0; steps < most && (isDoor || !isPinned); steps++) {
      const next = step < 0 ? room[axis] - 1 : endOf(room, axis) + 1;
      // A cell stays clear beside the frame, so that the part opens nothing and shuts nothing.
      const isClear =
        lineAt(next).every(isOpen) && lineAt(next + step).every((it) => isOpen(it) || isOnRing(field, it));
      if (!isClear) return;
      room[side]++;
      if (step < 0) room[axis]--;
    }
  };
  for (const step of [-1, 1]) grow('x', step, isDoor ? field.width / 8 : field.width);
  for (const step of [-1, 1]) grow('y', step, ROWS_OF_FREEDOM);
  return room;
}

/** The same for parts that differ only in their facings, or as mirror images away from the sides. */
function looksOf(plan: CavePlan, { cells, box }: Part): string {
  const { field } = plan;
  const own = new Set(cells);
  const symbolAt = (cell: number): string => {
    if (!own.has(cell)) return '';
    return mixAt(plan, cell)
      .map(({ element }) => familyOf(element))
      .join('+');
  };
  const rows = Array.from({ length: box.height }, (_, y) =>
    cellsIn(field, { ...box, y: box.y + y, height: 1 }).map(symbolAt),
  );
  const views = standsAtSide(field, box) ? [rows] : [rows, rows.map((row) => row.toReversed())];
  return views.map((view) => view.join('|')).sort()[0];
}

export function standsAtSide({ width }: CavePlan['field'], box: Box): boolean {
  return box.x === 1 || endOf(box, 'x') === width - 2;
}
