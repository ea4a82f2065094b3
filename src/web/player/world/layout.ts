// Where levels stand on a map, in percent of its width and height.
import { clamp, type Point } from '../../../grid/geometry.js';

const PER_ROW = 5;
/** The path that is laid out winds through this part of the map, from the valley up. */
const [LEFT, RIGHT, BOTTOM, TOP] = [11, 89, 84, 36];
const WOBBLE = 3;
/** A marker any nearer to the edge would be cut off. */
const [MARGIN, LABEL_MARGIN] = [7, 13];
/** How much worse it is for a marker to lie aside than ahead. */
const ASIDE_COST = 2;

/** Keeps the places that are given, and finds the others. */
export function layOut(given: readonly (Point | undefined)[], levelsPerMap: number): Point[] {
  const rows = Math.ceil(levelsPerMap / PER_ROW);
  return given.map((place, index) => {
    if (place) return { x: clamp(place.x, MARGIN, 100 - MARGIN), y: clamp(place.y, MARGIN, 100 - LABEL_MARGIN) };
    const row = Math.floor(index / PER_ROW);
    const along = (index % PER_ROW) / (PER_ROW - 1);
    return {
      x: LEFT + (RIGHT - LEFT) * (row % 2 === 0 ? along : 1 - along),
      y: BOTTOM + ((TOP - BOTTOM) * row) / Math.max(1, rows - 1) + WOBBLE * Math.sin(index * 1.9),
    };
  });
}

/** The index of the place that an arrow key leads to, if any lies that way. */
export function nearestAhead(places: readonly Point[], from: Point, heading: Point): number | undefined {
  const costs = places.map(({ x, y }) => {
    const ahead = (x - from.x) * heading.x + (y - from.y) * heading.y;
    const aside = Math.abs((x - from.x) * heading.y + (y - from.y) * heading.x);
    return ahead > 0 && aside <= ahead * ASIDE_COST ? ahead + aside * ASIDE_COST : Infinity;
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : undefined;
}
