// Paints object commands, cell for cell and in the same order as GDash.
import { InputError } from '../../diagnostics/diagnostics.js';
import { LIMITS } from '../../diagnostics/limits.js';
import { EDGE_STEPS } from '../../grid/geometry.js';
import { isInside, pointOf } from '../../grid/grid.js';
import type { CommandOf, Corners, ObjectCommand } from './command.js';
import { paintMaze } from './maze.js';
import { paintRandomFill } from './random-fill.js';
import { boxOf, eachCell, put, putOver, type Surface } from './surface.js';

/** All of a surface that decides how far a shape is walked. */
type Extent = Pick<Surface, 'width' | 'height' | 'wraps'>;

/** Evenly spaced coordinates along one axis. */
interface Span {
  readonly first: number;
  readonly count: number;
  readonly step: number;
}

/** Throws an `InputError` for a command that has an `oversizeFault`. Levels count from 1. */
export function paintObject(surface: Surface, command: ObjectCommand, level = 1): void {
  const fault = oversizeFault(surface, command);
  if (fault) throw new InputError(fault);
  switch (command.kind) {
    case 'Point':
      put(surface, command.x, command.y, command.element);
      break;
    case 'Line':
      paintLine(surface, command);
      break;
    case 'Rectangle':
      paintRectangle(surface, command, command.element, surface.none);
      break;
    case 'FillRect':
      paintRectangle(surface, command, command.element, command.inner ?? command.element);
      break;
    case 'Raster':
      walk(rasterRuns(surface, command), (x, y) => put(surface, x, y, command.element));
      break;
    case 'Add':
    case 'AddBackward':
      paintAdd(surface, command);
      break;
    case 'FloodFill': {
      const find = command.find ?? surface.look(command.x, command.y);
      paintRegion(surface, command, (cell) => cell === find);
      break;
    }
    case 'BoundaryFill':
      paintRegion(surface, command, (cell) => cell !== command.border);
      break;
    case 'CopyPaste':
      paintCopy(surface, command);
      break;
    case 'RandomFill':
    case 'RandomFillC64':
      paintRandomFill(surface, command, level);
      break;
    case 'Maze':
      paintMaze(surface, command, level);
      break;
  }
}

/** A message, if the command reaches so far beyond the surface that painting it is refused. */
export function oversizeFault(extent: Extent, command: ObjectCommand): string | undefined {
  if (cellsWalked(extent, command) <= LIMITS.objectCells.most) return undefined;
  return `this ${command.kind} is too large: an object may cover at most ${LIMITS.objectCells.most} cells`;
}

export function cellsWalked(extent: Extent, command: ObjectCommand): number {
  if (command.kind === 'Line') return lineRun(extent, command).count;
  const area = ([columns, rows]: [Span, Span]): number => Math.max(columns.count, 1) * Math.max(rows.count, 1);
  if (command.kind === 'Raster') return area(rasterRuns(extent, command));
  if (!('x1' in command)) return 1;
  const clips = command.kind === 'Rectangle' || command.kind === 'FillRect';
  return area(boxRuns(clips ? extent : { ...extent, wraps: true }, command));
}

/** From the lower of two ends to the higher, without what would fall outside a surface that does not wrap. */
function span(extent: Extent, side: 'width' | 'height', end: number, otherEnd: number, step = 1): Span {
  let first = Math.min(end, otherEnd);
  let last = Math.max(end, otherEnd);
  if (!extent.wraps) {
    if (first < 0) first += Math.ceil(-first / step) * step;
    last = Math.min(last, extent[side] - 1);
  }
  return { first, count: Math.max(Math.floor((last - first) / step) + 1, 0), step };
}

function walk([columns, rows]: [Span, Span], visit: (x: number, y: number) => void): void {
  eachCell({ width: columns.count, height: rows.count }, (column, row) =>
    visit(columns.first + column * columns.step, rows.first + row * rows.step),
  );
}

function boxRuns(extent: Extent, { x1, y1, x2, y2 }: Corners): [Span, Span] {
  return [span(extent, 'width', x1, x2), span(extent, 'height', y1, y2)];
}

function rasterRuns(extent: Extent, { x, y, countX, countY, stepX, stepY }: CommandOf<'Raster'>): [Span, Span] {
  return [
    span(extent, 'width', x, x + (countX - 1) * stepX, Math.max(stepX, 1)),
    span(extent, 'height', y, y + (countY - 1) * stepY, Math.max(stepY, 1)),
  ];
}

function isSteep({ x1, y1, x2, y2 }: Corners): boolean {
  return Math.abs(y2 - y1) > Math.abs(x2 - x1);
}

/** The coordinates along a line's long axis. */
function lineRun(extent: Extent, line: Corners): Span {
  return boxRuns(extent, line)[isSteep(line) ? 1 : 0];
}

function paintLine(surface: Surface, line: CommandOf<'Line'>): void {
  const steep = isSteep(line);
  const ends = [
    { along: steep ? line.y1 : line.x1, across: steep ? line.x1 : line.y1 },
    { along: steep ? line.y2 : line.x2, across: steep ? line.x2 : line.y2 },
  ];
  const [from, to] = ends.sort((a, b) => a.along - b.along);
  const length = Math.max(to.along - from.along, 1);
  const rise = to.across - from.across;
  const { first, count } = lineRun(surface, line);
  for (let i = 0; i < count; i++) {
    const along = first + i;
    const risen = Math.floor((2 * (along - from.along) * Math.abs(rise) + length) / (2 * length));
    const across = from.across + Math.sign(rise) * risen;
    put(surface, steep ? across : along, steep ? along : across, line.element);
  }
}

function paintRectangle(surface: Surface, corners: Corners, edge: number, inner: number): void {
  const { x1, y1, x2, y2 } = corners;
  walk(boxRuns(surface, corners), (x, y) => {
    put(surface, x, y, x === x1 || x === x2 || y === y1 || y === y2 ? edge : inner);
  });
}

function paintAdd(surface: Surface, add: CommandOf<'Add' | 'AddBackward'>): void {
  const backward = add.kind === 'AddBackward';
  eachCell(surface, (column, row) => {
    const x = backward ? surface.width - 1 - column : column;
    const y = backward ? surface.height - 1 - row : row;
    if (surface.look(x, y) === add.find) putOver(surface, x + add.dx, y + add.dy, add.element, add.only);
  });
}

function paintRegion(
  surface: Surface,
  fill: CommandOf<'FloodFill' | 'BoundaryFill'>,
  belongs: (cell: number) => boolean,
): void {
  const seen = new Uint8Array(surface.width * surface.height);
  const region: number[] = [];
  const enter = (x: number, y: number): void => {
    const index = y * surface.width + x;
    if (!isInside(surface, x, y) || seen[index] || !belongs(surface.look(x, y))) return;
    seen[index] = 1;
    region.push(index);
  };
  enter(fill.x, fill.y);
  for (const index of region) {
    const { x, y } = pointOf(surface, index);
    put(surface, x, y, fill.element);
    for (const step of EDGE_STEPS) enter(x + step.x, y + step.y);
  }
}

function paintCopy(surface: Surface, copy: CommandOf<'CopyPaste'>): void {
  const box = boxOf(copy);
  const cells: number[] = [];
  eachCell(box, (column, row) => cells.push(surface.look(box.x + column, box.y + row)));
  eachCell(box, (column, row) => {
    const x = copy.x + (copy.mirror === 'mirror' ? box.width - 1 - column : column);
    const y = copy.y + (copy.flip === 'flip' ? box.height - 1 - row : row);
    put(surface, x, y, cells[row * box.width + column]);
  });
}
