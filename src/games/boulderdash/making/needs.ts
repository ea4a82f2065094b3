// `needs` and `visits` come down to the lowest quota that a level may have.

import type { NeedsCondition } from '../../../graph/conditions.js';
import type { Box } from '../../../grid/geometry.js';
import { pointOf } from '../../../grid/grid.js';
import { Rejection } from '../../../grid/rejection.js';
import { boxesOf, type Demand, demandsOf, isInAny } from '../../demands.js';
import type { Brief } from '../../game.js';
import { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import type { Start } from '../engine/start.js';
import { Kind, kindsOf } from '../kinds.js';
import { haveSameMap, Level, makesDiamonds } from '../level.js';
import { boundsOf } from '../proofs/bounds.js';
import { familyOf } from '../vocabulary.js';
import { bestHarvest } from './tour.js';

export interface Floor {
  /** Infinite if no quota will do. */
  readonly quota: number;
  readonly demand?: Demand;
}

/** A longer search may get a little more than the harvest did. */
const HARVEST_MARGIN = 1.15;

/** The floor of each level. */
export function floorsOf(starts: readonly Start[], brief: Brief): Floor[] {
  const floors = starts.map((): Floor => ({ quota: 1 }));
  for (const demand of demandsOf(brief)) {
    let quota = 0;
    starts.forEach((start, index) => {
      if (demand.kind === 'visits') quota = yieldOutside(start, boxesOf(demand, brief, start.level)) + 1;
      else if (index === 0 || !isAlike(start, starts[index - 1])) quota = yieldWithout(start, demand) + 1;
      if (quota > floors[index].quota) floors[index] = { quota, demand };
    });
  }
  return floors;
}

function isAlike(a: Start, b: Start): boolean {
  return haveSameMap(a, b) && (a.settings.amoebaLimit.length === 1 || !a.grid.cells.includes(El.AMOEBA));
}

export function unmet(demand: Demand): Rejection {
  if (demand.kind === 'visits') {
    const advice = `put more of the diamonds inside ${demand.structures.join(', ')}, where the solver can get them`;
    return new Rejection('not-visited', advice, demand.range);
  }
  const name = familyOf(demand.element);
  const advice = `the cave may be won without ${name}; leave fewer diamonds to be had otherwise, or seal the exit with steel`;
  return new Rejection('not-needed', advice, demand.range);
}

function altered(start: Start, change: (element: El, cell: number) => El): Start {
  return { ...start, grid: { ...start.grid, cells: start.grid.cells.map(change) } };
}

function hasOpenExit({ grid }: Start): boolean {
  return grid.cells.includes(El.OUTBOXopen) || grid.cells.includes(El.HIDDENOUTBOXopen);
}

/** The most diamonds that a win can bring if steel stands in place of the element; 0 if there is no such win. */
function yieldWithout(start: Start, { element }: NeedsCondition): number {
  const family = familyOf(element);
  const isKin = ELEMENT_NAMES.map((_, other) => familyOf(other) === family);
  if (!start.grid.cells.some((other) => isKin[other])) return Infinity;
  const without = altered(start, (other) => (isKin[other] ? El.STEELWALL : other));
  const bounds = boundsOf(without);
  if (bounds?.stepsToExit === Infinity) return 0;
  const found = bounds ? undefined : bestHarvest(Level.of(without));
  if (!bounds && !found) return 0;
  if (hasOpenExit(without)) return Infinity;
  return bounds?.mostDiamonds ?? Math.ceil((found?.diamonds ?? 0) * HARVEST_MARGIN);
}

/** The diamonds that lie outside the boxes, or that what lies there could make. */
function yieldOutside(start: Start, boxes: readonly Box[]): number {
  if (boxes.length === 0 || hasOpenExit(start)) return Infinity;
  const kinds = kindsOf(start.settings);
  const isSource = (element: El): boolean => kinds[element] === Kind.Diamond || makesDiamonds(element, kinds);
  const outside = altered(start, (element, cell) =>
    isSource(element) && isInAny(boxes, pointOf(start.grid, cell)) ? El.DIRT : element,
  );
  const lying = outside.grid.cells.filter((element) => kinds[element] === Kind.Diamond).length;
  return Math.max(lying, boundsOf(outside)?.mostDiamonds ?? 0);
}
