import { type Axis, clamp, type Point } from '../../grid/geometry.js';
import type { Random } from '../../random/random.js';
import type { Canvas } from '../canvas.js';
import { CaveView } from '../cave-view.js';
import { along, centreOf, Instance } from '../instance.js';
import { Rejection } from '../rejection.js';
import { dumbRoute } from '../routes/dumb.js';
import type { Journey } from '../routes/journey.js';
import { shortestRoute } from '../routes/shortest.js';
import type { Path, PathEnd, Stop } from '../structure.js';
import { roll } from '../value.js';
import { paintMatcher } from './paint.js';
import { findInstances } from './reference.js';
import { adopt } from './relation.js';
import { stampRule } from './replace.js';
import { drawInstance } from './structure.js';

/** Draws the paths of an instance and of all below it, parents first, on the cave's canvas. */
export function drawPaths(owner: Instance, cave: Canvas): void {
  for (const path of owner.structure.paths) drawPath(path, owner, cave);
  for (const child of owner.children) drawPaths(child, cave);
}

export function drawPath(path: Path, owner: Instance, cave: Canvas): void {
  owner.shared.budget.begin(path);
  owner.joined ??= new Set();
  const { joined } = owner;
  const random = owner.random.split(path.key);
  chooseEnds(path, owner, joined, random).forEach(([from, to], index) => {
    joined.add(from).add(to);
    join(path, owner, from, to, cave, random.split(index));
  });
}

/** The pairs of instances to join. There are none if this candidate happens to lack an end. */
function chooseEnds(path: Path, owner: Instance, joined: Set<Instance>, random: Random): [Instance, Instance][] {
  const isOpen = (instance: Instance): boolean => !(path.flags.has('UNIQUE') && joined.has(instance));
  const targets = findInstances(path.to.reference, owner).filter(isOpen);
  const starts = findInstances(path.from.reference, owner).filter((start) => targets.some((to) => to !== start));
  if (starts.length === 0) return [];
  const from = random.pick(starts.some(isOpen) ? starts.filter(isOpen) : starts);
  const others = targets.filter((to) => to !== from);
  return (path.flags.has('ALL') ? others : [random.pick(others)]).map((to) => [from, to]);
}

function join(path: Path, owner: Instance, from: Instance, to: Instance, cave: Canvas, random: Random): void {
  const { shared, width, height } = owner;
  const newBrush = (key: number | string, index = 0, count = 1): Instance =>
    new Instance(shared, path.brush, owner, path, random.split(key), { width, height, index, count });
  const journey: Journey = {
    from: endPoint(path.from, from, owner, random),
    to: endPoint(path.to, to, owner, random),
    cave: cave.size,
    walks: path.flags.has('WALK'),
    forces: path.flags.has('FORCE'),
    wander: path.flags.has('WANDER') ? random.split('#wander') : undefined,
    blocks: blocker(newBrush('#sample'), cave),
    spend: (limit, amount) => shared.budget.spend(limit, amount, path),
  };
  const route = path.flags.has('A*') ? shortestRoute(journey) : dumbRoute(journey);
  if (!route) {
    const advice = `there is no way through for ${path.brush.name}: let it replace more, or add FORCE`;
    throw new Rejection('no-path', advice, path.range);
  }

  const view = new CaveView(cave, owner);
  const steps = route.map((step) => view.frame.fromCave(step));
  steps.forEach((step, index) => {
    const brush = newBrush(index, index, steps.length);
    if (brush.isVoid) return;
    const shift = (axis: Axis): number => {
      const value = path[axis];
      return value ? brush.roll(axis, value, along(owner, axis), owner.scope) : 0;
    };
    brush.moveAnchorTo({ x: step.x + shift('x'), y: step.y + shift('y') });
    view.stamp(drawInstance(brush), brush.corner, stampRule(brush), path);
  });
  if (steps.length > 0) for (const stop of path.stops) placeStop(stop, steps, owner, view);
}

function placeStop(stop: Stop, steps: readonly Point[], owner: Instance, view: CaveView): void {
  const { structure } = stop;
  const child = new Instance(owner.shared, structure, owner, stop, owner.nextChildStream(structure.name), owner);
  if (child.isVoid) return;
  const index = child.roll('x', stop.along, { cells: steps.length, isPosition: true }, owner.scope);
  child.moveAnchorTo(steps[clamp(index, 0, steps.length - 1)]);
  adopt(owner, child, view);
}

function endPoint(end: PathEnd, instance: Instance, owner: Instance, random: Random): Point {
  const coordinate = (axis: Axis): number => {
    const value = end[axis];
    const fraction = random.fraction();
    const offset = value ? roll(value, owner.scope, fraction, along(instance, axis)) : 0;
    return (end.isCentred ? centreOf(instance)[axis] : 0) + offset;
  };
  return instance.frame.toCave({ x: coordinate('x'), y: coordinate('y') });
}

/** A cell blocks a brush that may not write on it, unless it already holds something that the brush paints. */
function blocker(sample: Instance, cave: Canvas): Journey['blocks'] {
  const { paint, blocks } = sample.structure;
  const mayWrite = stampRule(sample);
  const isOwnPaint = paint && paintMatcher(sample, paint);
  const inks = blocks.length > 0 && !sample.isVoid ? drawInstance(sample).inks() : [];
  const painted = new Set(inks.map((ink) => ink.element));
  return (x, y) => {
    const cell = cave.at(x, y);
    return !mayWrite(cell) && !(cell && (isOwnPaint?.(cell) || painted.has(cell.element)));
  };
}
