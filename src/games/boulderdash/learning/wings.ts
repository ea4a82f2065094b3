// Finds the wings of a plan: boxes that can be mirrored where they stand, since their edges look the same afterwards.
// They rearrange a cave that is too tightly built to stretch.
import type { Box } from '../../../grid/geometry.js';
import { El } from '../element-ids.js';
import { isFly, Kind } from '../kinds.js';
import { boxBetween, cellsIn, endOf, isOnRing } from './boxes.js';
import { type CavePlan, isFigure, isPatrol, mixAt } from './plan.js';

const MOST_WINGS = 4;
const SMALLEST = { width: 6, height: 5 };
/** As a share of the cave's width. A wider wing is little else than the whole cave mirrored. */
const WIDEST = 0.7;
/** What the square of the cells that open or shut at a wing's edge takes off its worth. */
const SEAM_COST = 0.2;
/** What a torn magic wall, slime or amoeba counts for. */
const TORN_MACHINE = 6;
/** Against a wall it matters less. */
const SHUT_SEAM = 0.2;
const FEWEST_CHANGES = 24;
/** Wings whose sides lie closer than this would undo each other. */
const APART = 4;
/** In a larger cave, only every second or third line is tried as an edge. */
const LINES_TRIED = 48;

/** A player digs through dirt, but a fly or a boulder does not. */
const enum Passage {
  Open,
  Dug,
  Shut,
}

/** The smallest first, so that each is still where it was when its turn comes. No wing's edge crosses one of the rooms. */
export function wingsOf(plan: CavePlan, kinds: Uint8Array, rooms: readonly Box[]): Box[] {
  const { width, height } = plan.field;
  const looks = plan.field.cells.map((_, cell) => mixAt(plan, cell)[0].element);
  const passage = looks.map((element) => {
    if (kinds[element] >= Kind.Sieve) return Passage.Shut;
    return element === El.SPACE || isFly(kinds[element]) ? Passage.Open : Passage.Dug;
  });
  const inRooms = new Set(rooms.flatMap((room) => cellsIn(plan.field, room)));
  const patrols = looks.map((_, cell) => Number(isPatrol(plan, cell)));
  const seam = (x: number, image: number, y: number, outerX: number, outerY: number): number => {
    const [cell, other, outer] = [y * width + x, y * width + image, outerY * width + outerX];
    if (inRooms.has(cell) && inRooms.has(outer)) return 1;
    if (looks[cell] === looks[other] || isOnRing(plan.field, cell) || isOnRing(plan.field, outer)) return 0;
    // Nothing that goes on beyond the edge is torn apart.
    if (isFigure(plan, cell) && isFigure(plan, outer))
      return [Kind.Sieve, Kind.Amoeba].includes(kinds[looks[cell]]) ? TORN_MACHINE : 1;
    return Number(passage[cell] !== passage[other]) * (passage[outer] === Passage.Shut ? SHUT_SEAM : 1);
  };
  const found: { box: Box; worth: number }[] = [];
  const stride = Math.ceil(Math.max(width, height) / LINES_TRIED);
  for (let left = 1; left < width - 1; left += stride) {
    for (let right = left + SMALLEST.width - 1; right < Math.min(width - 1, left + width * WIDEST); right += stride) {
      const xs = Array.from({ length: right - left + 1 }, (_, step) => left + step);
      const rows = Array.from({ length: height }, (_, y) => {
        const sum = (of: (x: number, image: number) => number): number =>
          xs.reduce((total, x) => total + of(x, left + right - x), 0);
        return {
          changes: sum((x, image) => Number(looks[y * width + x] !== looks[y * width + image])),
          sides:
            seam(left, right, y, left - 1, y) + seam(right, left, y, right + 1, y) + sum((x) => patrols[y * width + x]),
          above: sum((x, image) => seam(x, image, y, x, y - 1)),
          below: sum((x, image) => seam(x, image, y, x, y + 1)),
        };
      });
      let best: (typeof found)[number] | undefined;
      for (let top = 1; top < height - 1; top++) {
        for (let bottom = top, changes = 0, sides = 0; bottom < height - 1; bottom++) {
          changes += rows[bottom].changes;
          sides += rows[bottom].sides;
          const worth = changes / (1 + (sides + rows[top].above + rows[bottom].below) ** 2 * SEAM_COST);
          if (bottom - top + 1 >= SMALLEST.height && worth > (best?.worth ?? FEWEST_CHANGES))
            best = { box: boxBetween(left, top, right, bottom), worth };
        }
      }
      if (best) found.push(best);
    }
  }
  const wings: Box[] = [];
  for (const { box } of found.sort((a, b) => b.worth - a.worth)) {
    if (wings.length < MOST_WINGS && wings.every((other) => areCompatible(box, other))) wings.push(box);
  }
  return wings.sort((a, b) => a.width - b.width);
}

/** Whether two wings lie side by side, or one well within the other. */
function areCompatible(a: Box, b: Box): boolean {
  const areApart = (['x', 'y'] as const).some((axis) => endOf(a, axis) <= b[axis] || endOf(b, axis) <= a[axis]);
  const [inner, outer] = a.width < b.width ? [a, b] : [b, a];
  const isWithin = inner.x > outer.x && endOf(inner, 'x') < endOf(outer, 'x');
  return areApart || (isWithin && outer.width - inner.width >= 2 * APART);
}
