// Mazes, draw for draw as GDash carves them. A plan has rooms at even places and doors between them.
import type { Point, Size } from '../../grid/geometry.js';
import { type Grid, isInside, makeGrid, pointOf } from '../../grid/grid.js';
import { MersenneTwister } from '../../random/mersenne-twister.js';
import type { CommandOf } from './command.js';
import { boxOf, eachCell, put, type Surface, seedAt } from './surface.js';

type Maze = CommandOf<'Maze'>;

const SHUT = 0;
const OPEN = 1;
const LEFT = { x: -1, y: 0 };
const RIGHT = { x: 1, y: 0 };
const UP = { x: 0, y: -1 };
const DOWN = { x: 0, y: 1 };
/** A room keeps one bit for each of these that it has tried. */
const CARVING_ORDER = [LEFT, RIGHT, UP, DOWN];
const HORIZONTAL = 0b0011;
const VERTICAL = 0b1100;
const BRAIDING_ORDER = [LEFT, UP, RIGHT, DOWN];
const DEFAULT_BRAID_PERCENT = 50;

export function paintMaze(surface: Surface, maze: Maze, level: number): void {
  const plan = planMaze(maze, new MersenneTwister(seedAt(surface, maze.seeds, level)));
  const { pathWidth, period } = thickness(maze);
  const square = (offset: number): number => 2 * Math.floor(offset / period) + (offset % period < pathWidth ? 0 : 1);
  const box = boxOf(maze);
  eachCell(box, (column, row) => {
    put(surface, box.x + column, box.y + row, isOpen(plan, square(column), square(row)) ? maze.path : maze.wall);
  });
}

/** How many rooms fit along each axis. */
export function mazeRooms(maze: Maze): Size {
  const { pathWidth, period } = thickness(maze);
  const roomLength = maze.type === 'unicursal' ? 2 * period : period;
  const rooms = (length: number): number => Math.floor((length + period - pathWidth) / roomLength);
  const { width, height } = boxOf(maze);
  return { width: rooms(width), height: rooms(height) };
}

function thickness(maze: Maze): { pathWidth: number; period: number } {
  const pathWidth = Math.max(maze.pathWidth, 1);
  return { pathWidth, period: pathWidth + Math.max(maze.wallWidth, 1) };
}

function planMaze(maze: Maze, random: MersenneTwister): Grid {
  const rooms = mazeRooms(maze);
  if (rooms.width === 0 || rooms.height === 0) return makeGrid({ width: 0, height: 0 }, SHUT);
  const plan = makeGrid({ width: 2 * rooms.width - 1, height: 2 * rooms.height - 1 }, SHUT);
  carve(plan, maze.bias, random);
  if (maze.type === 'braid') braid(plan, random, () => true);
  if (maze.type === 'partial_braid')
    braid(plan, random, () => random.below(100) < (maze.braid ?? DEFAULT_BRAID_PERCENT));
  return maze.type === 'unicursal' ? outline(plan) : plan;
}

function isOpen(plan: Grid, x: number, y: number): boolean {
  return isInside(plan, x, y) && plan.cells[y * plan.width + x] === OPEN;
}

function open(plan: Grid, x: number, y: number): void {
  plan.cells[y * plan.width + x] = OPEN;
}

/** A depth-first walk from the top left room. */
function carve(plan: Grid, bias: number, random: MersenneTwister): void {
  const triedByRoom = new Uint8Array(plan.cells.length);
  const trail = [0];
  open(plan, 0, 0);
  while (trail.length > 0) {
    const room = trail[trail.length - 1];
    const tried = triedByRoom[room];
    if (tried === (HORIZONTAL | VERTICAL)) {
      trail.pop();
      continue;
    }
    const wanted = random.below(100) < bias ? HORIZONTAL : VERTICAL;
    const horizontal = (wanted === HORIZONTAL) !== ((tried & wanted) === wanted);
    const direction = (horizontal ? 0 : 2) + random.below(2);
    triedByRoom[room] |= 1 << direction;
    const { x, y } = pointOf(plan, room);
    const step = CARVING_ORDER[direction];
    const [nextX, nextY] = [x + 2 * step.x, y + 2 * step.y];
    if (!isInside(plan, nextX, nextY) || isOpen(plan, nextX, nextY)) continue;
    open(plan, x + step.x, y + step.y);
    open(plan, nextX, nextY);
    trail.push(nextY * plan.width + nextX);
  }
}

/** Opens a second door in each dead end that is `chosen`. */
function braid(plan: Grid, random: MersenneTwister, chosen: () => boolean): void {
  for (let y = 0; y < plan.height; y += 2) {
    for (let x = 0; x < plan.width; x += 2) {
      const doors = BRAIDING_ORDER.filter((step) => isInside(plan, x + step.x, y + step.y));
      const shut = doors.filter((step) => !isOpen(plan, x + step.x, y + step.y));
      if (doors.length - shut.length !== 1 || shut.length === 0 || !chosen()) continue;
      const door: Point = shut[random.below(shut.length)];
      open(plan, x + door.x, y + door.y);
    }
  }
}

/** The single corridor that runs round the walls of a plan. */
function outline(plan: Grid): Grid {
  const result = makeGrid({ width: 2 * plan.width + 1, height: 2 * plan.height + 1 }, SHUT);
  eachCell(plan, (x, y) => {
    if (!isOpen(plan, x, y)) return;
    for (const side of BRAIDING_ORDER) {
      const [middleX, middleY] = [2 * x + 1 + side.x, 2 * y + 1 + side.y];
      // The corner that lies clockwise from this side.
      open(result, middleX - side.y, middleY + side.x);
      if (!isOpen(plan, x + side.x, y + side.y)) open(result, middleX, middleY);
    }
  });
  return result;
}
