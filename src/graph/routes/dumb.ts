// DUMB: head straight for the goal, and stop at the first cell that blocks.
import { EDGE_STEPS, manhattan, type Point } from '../../grid/geometry.js';
import { isInterior, type Journey } from './journey.js';

const STRAY_CHANCE = 0.4;

export function dumbRoute(journey: Journey): Point[] {
  const { from, to, wander } = journey;
  const route = [from];
  // With a bound on straying, the goal is always reached.
  let straysLeft = 2 * manhattan(from, to);
  for (let here = from; manhattan(here, to) > 0; route.push(here)) {
    journey.spend('pathSteps', 1);
    const step = wander && straysLeft > 0 && wander.chance(STRAY_CHANCE) ? wander.pick(EDGE_STEPS) : undefined;
    const aside = step && { x: here.x + step.x, y: here.y + step.y };
    if (aside && mayStray(journey, here, aside)) {
      straysLeft--;
      here = aside;
    } else {
      here = stepOn(journey, here);
      if (stops(journey, here)) break;
    }
  }
  return route;
}

function stepOn({ to, walks }: Journey, here: Point): Point {
  const dx = Math.sign(to.x - here.x);
  const dy = Math.sign(to.y - here.y);
  if (!walks) return { x: here.x + dx, y: here.y + dy };
  return Math.abs(to.x - here.x) > Math.abs(to.y - here.y)
    ? { x: here.x + dx, y: here.y }
    : { x: here.x, y: here.y + dy };
}

function stops(journey: Journey, cell: Point): boolean {
  const isEnd = manhattan(cell, journey.to) === 0 || manhattan(cell, journey.from) === 0;
  return !journey.forces && !isEnd && journey.blocks(cell.x, cell.y);
}

/** Straying never costs a path its arrival. */
function mayStray(journey: Journey, here: Point, aside: Point): boolean {
  if (!isInterior(journey.cave, aside.x, aside.y) || stops(journey, aside)) return false;
  return journey.forces || arrives(journey, aside) || !arrives(journey, here);
}

function arrives(journey: Journey, start: Point): boolean {
  journey.spend('cells', manhattan(start, journey.to));
  for (let here = start; manhattan(here, journey.to) > 0; ) {
    here = stepOn(journey, here);
    if (stops(journey, here)) return false;
  }
  return true;
}
