// The route of a sliding puzzle, which often crosses and retraces itself: an arrow for each move, in lanes, numbered.
import type { Box, Point } from '../grid/geometry.js';
import type { Picture, Slide } from '../pixels/picture.js';
import type { Color } from '../pixels/pixel-art.js';
import { fillBox } from './canvas.js';
import { colorAlong, line, offset, press, rightOf } from './pen.js';
import { drawText, textWidth } from './text.js';

/** From the first move to the last. All are dark, to stand out on a light ground. */
const PROGRESS: readonly Color[] = [0x0a8a4a, 0x0b6fc4, 0x6a35c9, 0xc21f86, 0xd9480f];
const HALO: Color = 0xffffff;

/** The lengths below are in pixels, for cells of this size. In smaller cells they shrink, and numbers are left out. */
const FULL_CELL = 32;
/** From the middle of the cells, in the order in which they are taken. */
const LANES = [0, 7, -7, 13, -13];
const LINE_RADIUS = 1;
const ARROW_LENGTH = 8;
/** A number keeps this far from both ends of its move, if it can. */
const NUMBER_MARGIN = 14;
const DIGIT_HEIGHT = 7;
const NUMBER_PADDING = 2;

/** A straight part of a move. */
interface Leg {
  readonly move: number;
  readonly cells: Point[];
  readonly heading: Point;
  lane: Point;
}

/** Draws the first `count` moves. One in which the hero stays put is a number in a corner of the cell, with a barb. */
export function drawSlides(canvas: Picture, slides: readonly Slide[], cellSize: number, count = slides.length): void {
  const scale = cellSize / FULL_CELL;
  const legs = legsOf(slides, scale);
  const middle = (cell: Point): Point => offset({ x: cellSize >> 1, y: cellSize >> 1 }, cell, cellSize);
  const colorOf = (move: number): Color => colorAlong(PROGRESS, move / Math.max(1, slides.length - 1));
  const paths = slides.slice(0, count).map((): Point[] => []);
  legs.forEach((leg, index) => {
    const start = offset(middle(leg.cells[0]), joint(leg, legs[index - 1]));
    const end = offset(middle(leg.cells[leg.cells.length - 1]), joint(leg, legs[index + 1]));
    paths[leg.move]?.push(...line(start, end));
  });
  paths.forEach((path, move) => {
    const heading = legs.findLast((leg) => leg.move === move)?.heading;
    if (heading) drawArrow(canvas, path, heading, colorOf(move), scale);
  });
  if (scale < 1) return;
  const taken: Box[] = [];
  paths.forEach((path, move) => {
    const { cells, pressed } = slides[move];
    const spots = path.length > 0 ? spotsOn(path) : spotsAround(middle(cells[0]), cellSize);
    const box = drawNumber(canvas, move + 1, spots, taken, colorOf(move));
    taken.push(box);
    if (path.length === 0) drawBarb(canvas, box, pressed, colorOf(move));
  });
}

/** Each takes the first lane that is free along all its length, or failing that the least used. */
function legsOf(slides: readonly Slide[], scale: number): Leg[] {
  const legs: Leg[] = [];
  slides.forEach(({ cells }, move) => {
    cells.slice(1).forEach((to, index) => {
      const heading = offset(to, cells[index], -1);
      const last = legs.at(-1);
      if (last?.move === move && last.heading.x === heading.x && last.heading.y === heading.y) last.cells.push(to);
      else legs.push({ move, cells: [cells[index], to], heading, lane: { x: 0, y: 0 } });
    });
  });
  const used = new Set<string>();
  for (const leg of legs) {
    const stretches = leg.cells.slice(1).map((to, index) => offset(to, leg.cells[index]));
    const keys = (lane: number): string[] => stretches.map(({ x, y }) => `${x},${y},${lane}`);
    const clashes = LANES.map((lane) => keys(lane).filter((key) => used.has(key)).length);
    const lane = LANES[clashes.indexOf(Math.min(...clashes))];
    for (const key of keys(lane)) used.add(key);
    const shift = Math.trunc(lane * scale);
    leg.lane = leg.heading.x === 0 ? { x: shift, y: 0 } : { x: 0, y: shift };
  }
  return legs;
}

/** Round a corner, two legs meet where their lanes cross. */
function joint(leg: Leg, neighbour: Leg | undefined): Point {
  const isCorner = neighbour && (leg.heading.x === 0) !== (neighbour.heading.x === 0);
  return isCorner ? offset(leg.lane, neighbour.lane) : leg.lane;
}

/** Its halo makes it bridge the arrows before it. It stops short, so that the next one leaves its head whole. */
function drawArrow(canvas: Picture, path: readonly Point[], heading: Point, color: Color, scale: number): void {
  const radius = Math.floor(LINE_RADIUS * scale);
  const length = Math.ceil(ARROW_LENGTH * scale);
  const tip = offset(path[path.length - 1], heading, -(2 * radius + 1));
  const head = Array.from({ length }, (_, back) => {
    const [spine, reach] = [offset(tip, heading, -back), Math.round(back * 0.7)];
    return line(offset(spine, rightOf(heading), reach), offset(spine, rightOf(heading), -reach));
  }).flat();
  const shaft = path.slice(0, -length);
  for (const [ink, spread] of [
    [HALO, 1],
    [color, 0],
  ]) {
    for (const point of shaft) press(canvas, point, radius + spread, ink);
    for (const point of head) press(canvas, point, spread, ink);
  }
}

/** Where a move's number may stand, best first. */
function spotsOn(path: readonly Point[]): Point[] {
  const first = Math.min(NUMBER_MARGIN + ARROW_LENGTH, Math.max(0, (path.length - ARROW_LENGTH - 4) >> 1));
  return [...path.slice(first, -NUMBER_MARGIN), ...path.slice(0, first + 1).reverse()];
}

function spotsAround(middle: Point, cellSize: number): Point[] {
  return [-1, 1].flatMap((y) => [-1, 1].map((x) => offset(middle, { x, y }, Math.round(cellSize / 3))));
}

function drawNumber(canvas: Picture, number: number, spots: Point[], taken: readonly Box[], color: Color): Box {
  const [text, style] = [String(number), { color: HALO, scale: 1 }];
  const width = textWidth(text, style) - 1 + 2 * NUMBER_PADDING;
  const height = DIGIT_HEIGHT + 2 * NUMBER_PADDING;
  const boxes = spots.map(({ x, y }): Box => ({ x: x - (width >> 1), y: y - (height >> 1), width, height }));
  const box = boxes.find((it) => !taken.some((other) => touch(it, other))) ?? boxes[0];
  fillBox(canvas, { x: box.x - 1, y: box.y - 1, width: width + 2, height: height + 2 }, HALO);
  fillBox(canvas, box, color);
  drawText(canvas, text, offset(box, { x: 1, y: 1 }, NUMBER_PADDING), width, style);
  return box;
}

/** An arrowhead on one side of a number. */
function drawBarb(canvas: Picture, { x, y, width, height }: Box, heading: Point, color: Color): void {
  const reach = ((heading.x === 0 ? height : width) >> 1) + ARROW_LENGTH + 2 * LINE_RADIUS + 1;
  drawArrow(canvas, [offset({ x: x + (width >> 1), y: y + (height >> 1) }, heading, reach)], heading, color, 1);
}

function touch(a: Box, b: Box): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}
