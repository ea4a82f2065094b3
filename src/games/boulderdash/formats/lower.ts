// Turns a cave's objects into ones that GDash knows, draws alike, and neither crashes on nor complains of.
import { mazeRooms, type ObjectCommand, paintObject, type Surface } from '../../../graph/objects/index.js';
import type { Size } from '../../../grid/geometry.js';
import { isInside } from '../../../grid/grid.js';
import { CaveSurface } from '../build.js';
import { type Cave, type CaveObject, isOnLevel, LEVELS } from '../cave.js';
import { El } from '../element-ids.js';
import { FIXED_SEED, onLevels } from '../flatten.js';
import { atLevel } from '../settings.js';

/** Names one thing that the written file will lack. */
export type Lose = (what: string) => void;

type Dot = Extract<ObjectCommand, { kind: 'Point' }>;

/** GDash fills a region by recursion, a cell to a call. It survives this many. */
const MAX_FILL = 400 * 400;

export function lowerObjects(cave: Cave, lose: Lose): CaveObject[] {
  const mustTrace = cave.objects.some(({ command }) => !isPortable(command, cave.settings));
  // What an object that GDash lacks paints depends on all that came before it.
  const surfaces = mustTrace ? LEVELS.map((level) => new CaveSurface(cave, level, FIXED_SEED)) : [];
  return cave.objects.flatMap((object): CaveObject[] => {
    const { command } = object;
    const levels = LEVELS.filter((level) => isOnLevel(object, level));
    if (levels.length === 0 || object.levels?.some((level) => level > LEVELS.length)) {
      lose('objects are not kept for levels other than 1 to 5');
    }
    if (levels.length === 0) return [];
    if (!isPortable(command, cave.settings)) {
      return onLevels(
        LEVELS.map((level) => (levels.includes(level) ? trace(surfaces[level - 1], command, level, lose) : [])),
      );
    }
    if (mustTrace) for (const level of levels) paintObject(surfaces[level - 1], command, level);
    const safe = tidy(command, lose);
    return safe ? [{ command: safe, levels }] : [];
  });
}

function isPortable(command: ObjectCommand, size: Size): boolean {
  switch (command.kind) {
    case 'Add':
    case 'AddBackward':
      return command.only === undefined;
    case 'FloodFill':
      return command.find !== undefined && size.width * size.height <= MAX_FILL;
    case 'BoundaryFill':
      return size.width * size.height <= MAX_FILL;
    case 'Maze':
      return command.type !== 'partial_braid';
    case 'CopyPaste':
    case 'RandomFill':
    case 'RandomFillC64': {
      // GDash reads outside its memory when it looks a whole cave's length to the left or above.
      const looks = command.kind === 'CopyPaste' || (command.only ?? El.NONE) !== El.NONE;
      return (
        !looks || (Math.min(command.x1, command.x2) > -size.width && Math.min(command.y1, command.y2) > -size.height)
      );
    }
    default:
      return true;
  }
}

/** Paints the command, and returns simple ones that paint the same on this surface. */
function trace(surface: CaveSurface, command: ObjectCommand, level: number, lose: Lose): ObjectCommand[] {
  const points: Dot[] = [];
  const recorder: Surface = {
    width: surface.width,
    height: surface.height,
    none: surface.none,
    wraps: surface.wraps,
    look: (x, y) => surface.look(x, y),
    nextSeed: () => surface.nextSeed(),
    paint(x, y, element): void {
      if (surface.wraps || isInside(surface, x, y)) points.push({ kind: 'Point', x, y, element });
      surface.paint(x, y, element);
    },
  };
  const outputsBefore = surface.outputsUsed;
  const fill =
    command.kind === 'FloodFill'
      ? { ...command, find: command.find ?? surface.look(command.x, command.y) }
      : command.kind === 'BoundaryFill' && command;
  paintObject(recorder, command, level);
  if (surface.outputsUsed > (command.kind === 'Maze' ? outputsBefore : 0)) {
    const article = command.kind.startsWith('A') ? 'an' : 'a';
    lose(
      `${article} ${command.kind} that GDash lacks depends on the play seed, and is written as seed ${FIXED_SEED} draws it`,
    );
  }
  if (!fill || points.length === 0) return points;
  return points.length > MAX_FILL ? runsOf(points) : [fill];
}

/** Lines that paint what these points of one element do. */
function runsOf(points: readonly Dot[]): ObjectCommand[] {
  const runs: { kind: 'Line'; x1: number; y1: number; x2: number; y2: number; element: number }[] = [];
  for (const { x, y, element } of points.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const last = runs.at(-1);
    if (last?.y1 === y && last.x2 === x - 1) last.x2 = x;
    else runs.push({ kind: 'Line', x1: x, y1: y, x2: x, y2: y, element });
  }
  return runs;
}

/** The same command in a form that is safe in GDash, or undefined if it paints nothing. */
function tidy(command: ObjectCommand, lose: Lose): ObjectCommand | undefined {
  const fiveSeeds = (seeds: readonly number[]): number[] => {
    if (seeds.length > LEVELS.length) lose('seeds are not kept for levels beyond 5');
    return LEVELS.map((level) => atLevel(seeds, level) | 0);
  };
  switch (command.kind) {
    case 'Raster':
      return {
        ...command,
        ...(command.stepX === 0 && { countX: 1, stepX: 1 }),
        ...(command.stepY === 0 && { countY: 1, stepY: 1 }),
      };
    case 'FloodFill':
    case 'BoundaryFill':
      return command.element === El.NONE ? undefined : command;
    case 'RandomFill':
    case 'RandomFillC64':
      return { ...command, seeds: fiveSeeds(command.seeds) };
    case 'Maze': {
      if (command.river !== undefined) lose('the river factor of a maze is not kept');
      // Without rooms any maze is solid wall, and only a unicursal one does not crash.
      const { width, height } = mazeRooms(command);
      const type = width === 0 || height === 0 ? 'unicursal' : command.type;
      return { ...command, seeds: fiveSeeds(command.seeds), type, river: undefined, braid: undefined };
    }
    default:
      return command;
  }
}
