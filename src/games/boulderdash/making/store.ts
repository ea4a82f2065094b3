// A file gives a cave one map, so levels that differ are stored as objects over it. Random ground is stored as the fill
// that drew it: a `Point` for each of its cells would bring a file to its size limit with 60 caves.
import type { Drawing, Fill } from '../../../graph/drawing.js';
import { type Grid, makeGrid } from '../../../grid/grid.js';
import type { Design } from '../../maker.js';
import { buildCave } from '../build.js';
import type { Cave, CaveObject } from '../cave.js';
import { El } from '../element-ids.js';
import { ELEMENT_COUNT, elementRange } from '../elements.js';
import { FIXED_SEED, mapOfLevels, pointsOver } from '../flatten.js';

/** Rare elements that mark, on the shared map, where one random fill is to paint. The fill then replaces them. */
const STENCILS = [El.DIRT2, ...elementRange(El.DIRTSLOPEDUPRIGHT, El.DIRTSLOPEDDOWNRIGHT)];
/** A fill takes about as many bytes as this many points. */
const POINTS_PER_FILL = 25;

/** The same cave with a map and objects in place of its `levelMaps`. */
export function store({ levelMaps, ...cave }: Cave, { drawings }: Design): Cave {
  return levelMaps ? { ...cave, ...mapAndObjects(cave, levelMaps, drawings) } : cave;
}

function mapAndObjects(
  cave: Cave,
  grids: readonly Grid[],
  drawings: readonly Drawing[],
): Pick<Cave, 'map' | 'objects'> {
  const plain = mapOfLevels(grids);
  const { map } = plain;
  const objects: CaveObject[] = [];
  const stencils = STENCILS.filter((stencil) => !grids.some(({ cells }) => cells.includes(stencil)));
  /** Per cell, how many levels need a point. */
  const misses = map.cells.map((element, cell) => grids.filter(({ cells }) => cells[cell] !== element).length);
  const draw = (base: typeof map, commands: CaveObject[]): Uint16Array[] =>
    grids.map((_, index) => buildCave({ ...cave, map: base, objects: commands }, index + 1, FIXED_SEED).grid.cells);

  for (const fills of fillsByLevel(drawings)) {
    const stencil = stencils.at(objects.length / grids.length);
    if (stencil === undefined) break;
    const commands = fills.map((fill, index) => ({ command: { ...fill, only: stencil }, levels: [index + 1] }));
    const painted = draw(makeGrid(map, stencil), commands);
    const left = misses.map(
      (_, cell) => grids.filter(({ cells }, index) => cells[cell] !== painted[index][cell]).length,
    );
    const gain = (cell: number): number => (map.cells[cell] === El.NONE ? 0 : Math.max(0, misses[cell] - left[cell]));
    if (misses.reduce((sum, _, cell) => sum + gain(cell), 0) <= POINTS_PER_FILL) continue;
    objects.push(...commands);
    for (let cell = 0; cell < misses.length; cell++)
      if (gain(cell) > 0) [map.cells[cell], misses[cell]] = [stencil, left[cell]];
  }
  return objects.length === 0 ? plain : { map, objects: [...objects, ...pointsOver(draw(map, objects), grids)] };
}

/** The fills that all levels have, and that a cave file can hold: for each, its command on every level. */
function fillsByLevel(drawings: readonly Drawing[]): Fill[][] {
  const isElement = (element: number): boolean => element >= 0 && element < ELEMENT_COUNT;
  const isWritable = ({ x1, y1, x2, y2, base, pairs }: Fill): boolean =>
    Math.min(x1, y1, x2, y2) >= 0 && isElement(base) && pairs.every(({ element }) => isElement(element));
  return (drawings[0].fills ?? [])
    .map((_, index) => drawings.flatMap(({ fills }) => fills?.[index] ?? []))
    .filter((fills) => fills.length === drawings.length && fills.every(isWritable));
}
