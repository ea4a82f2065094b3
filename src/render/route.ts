import type { Point } from '../grid/geometry.js';
import type { Picture } from '../pixels/picture.js';
import type { Color } from '../pixels/pixel-art.js';
import { colorAlong, line, offset, press, rightOf } from './pen.js';

/** From the first step to the last: green, yellow, orange, pink, violet. */
const PROGRESS: readonly Color[] = [0x4dff88, 0xf4ff4d, 0xffa033, 0xff4f9a, 0xc78bff];
const OUTLINE: Color = 0x08060e;

/** In pixels. A pen of radius 1 is three pixels wide. */
const LINE_RADIUS = 1;
const STOP_RADIUS = 2;
const ARROW_RADIUS = 3;
/** How far from the middle of its cells the line keeps where the route also comes the other way. */
const LANE = 3;
const STEPS_PER_ARROW = 5;

/** One move to a neighbouring cell. */
interface Step {
  readonly from: Point;
  readonly to: Point;
  readonly heading: Point;
  readonly color: Color;
  /** In pixels, from the middle of the cells. */
  readonly lane: Point;
}

/** A touch of a square pen. */
interface Dab extends Point {
  readonly radius: number;
  readonly color: Color;
}

/** Draws the route through the middles of its cells. A jump breaks the line, with a dot at each end. */
export function drawRoute(canvas: Picture, route: readonly Point[], cellSize: number): void {
  const steps = stepsOf(route);
  let recent: Dab[][] = [];
  steps.forEach((step, index) => {
    if (!step) return;
    const dabs = trace(
      step,
      steps[index - 1],
      steps[index + 1],
      cellSize,
      index % STEPS_PER_ARROW === STEPS_PER_ARROW >> 1,
    );
    // Outlining step by step makes a later pass bridge an earlier one. It nicks the line behind, so redo that.
    for (const dab of dabs) press(canvas, dab, dab.radius + 1, OUTLINE);
    recent = [...recent.slice(-1), dabs];
    for (const stroke of recent) for (const dab of stroke) press(canvas, dab, dab.radius, dab.color);
  });
}

/** `undefined` stands for a jump. Waiting is left out. */
function stepsOf(route: readonly Point[]): (Step | undefined)[] {
  const cells = route.filter((cell, index) => cell.x !== route[index - 1]?.x || cell.y !== route[index - 1]?.y);
  const key = (from: Point, to: Point): string => `${from.x},${from.y} ${to.x},${to.y}`;
  const taken = new Set(cells.slice(1).map((to, index) => key(cells[index], to)));
  return cells.slice(1).map((to, index) => {
    const from = cells[index];
    const heading = { x: to.x - from.x, y: to.y - from.y };
    if (Math.abs(heading.x) > 1 || Math.abs(heading.y) > 1) return undefined;
    const lane = offset({ x: 0, y: 0 }, rightOf(heading), taken.has(key(to, from)) ? LANE : 0);
    return { from, to, heading, lane, color: colorAlong(PROGRESS, index / Math.max(1, cells.length - 2)) };
  });
}

function trace(step: Step, before: Step | undefined, after: Step | undefined, cellSize: number, arrow: boolean): Dab[] {
  const { color, heading } = step;
  const middle = (cell: Point): Point => offset({ x: cellSize >> 1, y: cellSize >> 1 }, cell, cellSize);
  const start = offset(middle(step.from), joint(step, before));
  const end = offset(middle(step.to), joint(step, after));
  const points = line(start, end);
  if (after) points.push(...line(end, offset(middle(step.to), joint(after, step))));
  const dabs = points.map(({ x, y }): Dab => ({ x, y, radius: LINE_RADIUS, color }));
  if (!before) dabs.push({ ...start, radius: STOP_RADIUS, color });
  if (!after) dabs.push({ ...end, radius: STOP_RADIUS, color });
  if (arrow && before && after) {
    const base = offset(start, heading, (cellSize >> 1) - 1);
    for (const { x, y } of arrowhead(base, step)) dabs.push({ x, y, radius: 0, color });
  }
  return dabs;
}

/** Where in the shared cell a step meets its neighbour: round a corner, that is where their lanes cross. */
function joint(step: Step, neighbour: Step | undefined): Point {
  const isCorner = neighbour && step.heading.x * neighbour.heading.x + step.heading.y * neighbour.heading.y === 0;
  return isCorner ? offset(step.lane, neighbour.lane) : step.lane;
}

/** The pixels of an arrowhead. Where the route has two lanes, only the outer half is drawn, to keep clear of the other. */
function arrowhead(base: Point, { heading, lane }: Step): Point[] {
  if (heading.x !== 0 && heading.y !== 0) return [];
  return Array.from({ length: ARROW_RADIUS }, (_, ahead) => {
    const spine = offset(base, heading, ahead);
    const reach = ARROW_RADIUS + LINE_RADIUS - ahead;
    const innerReach = lane.x === 0 && lane.y === 0 ? reach : 0;
    return line(offset(spine, rightOf(heading), reach), offset(spine, rightOf(heading), -innerReach));
  }).flat();
}
