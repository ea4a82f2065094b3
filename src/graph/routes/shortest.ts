// A*: a shortest way round the cells that block, or with FORCE the way through the fewest of them.
import { clamp, EDGE_STEPS, type Point, type Size } from '../../grid/geometry.js';
import { isInside, pointOf } from '../../grid/grid.js';
import { Heap } from '../../search/heap.js';
import { isInterior, type Journey } from './journey.js';

const ALL_STEPS: readonly Point[] = [...EDGE_STEPS, { x: 1, y: -1 }, { x: 1, y: 1 }, { x: -1, y: 1 }, { x: -1, y: -1 }];

/** What entering a cell costs. Each of the first four outweighs any sum of those after it that a route runs up. */
const COST = {
  blocked: 1e7,
  step: 1,
  outerRing: 1e-4,
  perCellOffStraight: 1e-8,
  /** The most that WANDER adds to a cell. */
  wander: 12,
};

/** Visiting a cell takes about as long as painting this many. */
const CELLS_PER_VISIT = 8;
/** And so does rolling a cell's roughness. */
const CELLS_PER_ROLL = 2;

/** What a search knows, by cell. */
interface Notes {
  readonly cameFrom: Int32Array;
  readonly costs: Float64Array;
  readonly isSettled: Uint8Array;
  /** The cells that have been written on. */
  readonly reached: number[];
}

/** All searches share them, so that a short path costs no more in a large cave than in a small one. */
let notes: Notes | undefined;

function blankNotes(area: number): Notes {
  if (!notes || notes.costs.length < area) {
    const cameFrom = new Int32Array(area).fill(-1);
    notes = { cameFrom, costs: new Float64Array(area), isSettled: new Uint8Array(area), reached: [] };
  }
  for (const cell of notes.reached.splice(0)) {
    notes.cameFrom[cell] = -1;
    notes.isSettled[cell] = 0;
  }
  return notes;
}

export function shortestRoute(journey: Journey): Point[] | undefined {
  const { cave, walks } = journey;
  const from = nearestIn(cave, journey.from);
  const to = nearestIn(cave, journey.to);
  const start = from.y * cave.width + from.x;
  const goal = to.y * cave.width + to.x;
  const area = cave.width * cave.height;
  if (journey.wander) journey.spend('cells', CELLS_PER_ROLL * area);
  const entryCost = entryCosts(journey, from, to);
  const { cameFrom, costs, isSettled, reached } = blankNotes(area);
  const open = new Heap<number>();
  reached.push(start);
  cameFrom[start] = start;
  costs[start] = 0;
  open.push(start, 0);

  for (let here = open.pop(); here !== goal; here = open.pop()) {
    if (here === undefined) return undefined;
    if (isSettled[here]) continue;
    isSettled[here] = 1;
    journey.spend('cells', CELLS_PER_VISIT);
    const place = pointOf(cave, here);
    for (const step of walks ? EDGE_STEPS : ALL_STEPS) {
      const x = place.x + step.x;
      const y = place.y + step.y;
      const next = y * cave.width + x;
      if (!isInside(cave, x, y) || isSettled[next]) continue;
      const cost = costs[here] + (next === goal ? COST.step : entryCost(x, y));
      if (cost === Infinity || (cameFrom[next] >= 0 && cost >= costs[next])) continue;
      if (cameFrom[next] < 0) reached.push(next);
      costs[next] = cost;
      cameFrom[next] = here;
      const dx = Math.abs(to.x - x);
      const dy = Math.abs(to.y - y);
      open.push(next, cost + COST.step * (walks ? dx + dy : Math.max(dx, dy)));
    }
  }

  const route = [to];
  for (let cell = goal; cell !== start; cell = cameFrom[cell]) route.push(pointOf(cave, cameFrom[cell]));
  journey.spend('pathSteps', route.length - 1);
  return route.reverse();
}

function entryCosts(
  { cave, blocks, forces, wander }: Journey,
  from: Point,
  to: Point,
): (x: number, y: number) => number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  // Cubed, so that most cells are cheap and the few dear ones are worth a detour.
  const roughness = wander && new Float64Array(cave.width * cave.height).map(() => wander.fraction() ** 3);
  return (x, y) => {
    let cost = COST.step + (COST.perCellOffStraight * Math.abs((x - from.x) * dy - (y - from.y) * dx)) / length;
    if (blocks(x, y)) cost += forces ? COST.blocked : Infinity;
    if (!isInterior(cave, x, y)) cost += roughness ? COST.wander : COST.outerRing;
    return roughness ? cost + COST.wander * roughness[y * cave.width + x] : cost;
  };
}

function nearestIn({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}
