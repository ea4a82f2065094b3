// Where a relation puts the anchor of an instance.
import type { Axis, Point } from '../../grid/geometry.js';
import { along, centreOf } from '../instance.js';
import { Rejection } from '../rejection.js';
import { outcomes, type Scope, type Value } from '../value.js';
import type { Alternative } from './choice.js';
import type { PlacingSite } from './constraints.js';

/**
 * Guessing is as even as choosing from a list of all positions that fit, and much quicker. It also keeps an instance
 * in place when the canvas changes elsewhere. The list is made only when the guesses fail.
 */
const GUESSES = 32;

export function choosePosition(relation: Alternative, site: PlacingSite): Point {
  if (relation.constraints.length > 0) return constrainedPosition(relation, site);
  return { x: freeCoordinate(relation, site, 'x'), y: freeCoordinate(relation, site, 'y') };
}

/** The relation's x or y, else the structure's. */
function setting(
  relation: Alternative,
  { child }: PlacingSite,
  axis: Axis,
): { value: Value | undefined; scope: Scope } {
  const value = relation[axis];
  return value ? { value, scope: child.outerScope } : { value: child.structure[axis], scope: child.scope };
}

function freeCoordinate(relation: Alternative, site: PlacingSite, axis: Axis): number {
  const { child, area } = site;
  const { value, scope } = setting(relation, site, axis);
  if (value) return area[axis] + child.roll(axis, value, along(area, axis), scope);
  return area[axis] + (child.structure.flags.has('ORIGIN') ? centreOf(area)[axis] : 0);
}

function allowedCoordinates(relation: Alternative, site: PlacingSite, axis: Axis): number[] {
  const extent = along(site.area, axis);
  const { value, scope } = setting(relation, site, axis);
  const runs = value ? outcomes(value, scope, extent) : [{ low: 0, high: extent.cells - 1 }];
  const coordinates: number[] = [];
  for (const { low, high } of runs) {
    // Each of these costs far more memory than a cell does.
    site.parent.shared.budget.spend('cells', 4 * (high - low + 1), value ?? relation);
    for (let step = 0; step <= high - low; step++) coordinates.push(site.area[axis] + low + step);
  }
  return runs.length > 1 ? [...new Set(coordinates)] : coordinates;
}

function constrainedPosition(relation: Alternative, site: PlacingSite): Point {
  const { constraints, structure } = relation;
  const columns = allowedCoordinates(relation, site, 'x');
  const rows = allowedCoordinates(relation, site, 'y');
  const tests = constraints.map((constraint) => constraint.testAt(site));
  const random = site.child.placing.split('#position');
  for (let guess = 0; guess < GUESSES; guess++) {
    const x = random.pick(columns);
    const y = random.pick(rows);
    if (tests.every((test) => test(x, y))) return { x, y };
  }

  site.parent.shared.budget.spend('cells', 4 * columns.length * rows.length, relation);
  const fitting: Point[] = [];
  let furthest = 0;
  for (const y of rows) {
    for (const x of columns) {
      const failed = tests.findIndex((test) => !test(x, y));
      if (failed < 0) fitting.push({ x, y });
      else furthest = Math.max(furthest, failed);
    }
  }
  if (fitting.length > 0) return random.pick(fitting);
  const { wish, remedy, range } = constraints[furthest];
  throw new Rejection('no-position', `there is no position for ${structure.name} ${wish}: ${remedy}`, range);
}
