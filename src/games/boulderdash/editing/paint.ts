// A stroke changes its own cells and no others, on every level. It goes into the map where that does just this, and
// else into a layer over the objects.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { isInside, pointOf } from '../../../grid/grid.js';
import type { Dab } from '../../workbench.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS } from '../cave.js';
import { El } from '../element-ids.js';
import { findElement } from '../elements.js';
import type { Start } from '../engine/start.js';
import { FIXED_SEED } from '../flatten.js';
import { Excerpt } from './excerpt.js';
import { type Layer, peel, withLayer } from './layer.js';
import { paintMap } from './map-edits.js';

export function paint(text: string, index: number, dabs: readonly Dab[]): string {
  const excerpt = Excerpt.of(text, index);
  const { settings } = excerpt.cave;
  const stroke = LEVELS.map(() => new Map<number, El>());
  for (const { x, y, brush, level } of dabs) {
    const element = findElement(brush);
    if (element === undefined || element === El.NONE || element === El.UNKNOWN || !isInside(settings, x, y)) continue;
    for (const each of level === undefined ? LEVELS : [level]) stroke[each - 1]?.set(y * settings.width + x, element);
  }
  return withStroke(excerpt, index, stroke).whole;
}

export function withStroke(excerpt: Excerpt, index: number, stroke: Layer): Excerpt {
  const before = levelsOf(excerpt.cave);
  const wanted = before.map(({ grid }, at) => grid.cells.map((element, cell) => stroke[at].get(cell) ?? element));
  // What lies under a cell of such a level differs from game to game, so even the same element must be painted.
  const isRandom = before.map(({ outputsUsed }) => outputsUsed > 0);
  const isIdle = (cells: Uint16Array, at: number): boolean =>
    isRandom[at] ? stroke[at].size === 0 : differences(cells, before[at].grid.cells).length === 0;
  if (wanted.every(isIdle)) return excerpt;

  const { base: bare, covered } = peel(excerpt);
  const base = bare.cave.map && !isRandom.includes(true) ? withPaintedMap(bare, index, stroke) : bare;
  const layer = levelsOf(base.cave).map(({ grid }, at) => {
    const fixed = isRandom[at] ? [...covered[at], ...stroke[at].keys()] : [];
    return new Map([...fixed, ...differences(grid.cells, wanted[at])].map((cell) => [cell, wanted[at][cell]]));
  });
  const painted = withLayer(base, layer);
  const [missed] = levelsOf(painted.cave).flatMap(({ grid }, at) => differences(grid.cells, wanted[at]));
  if (missed === undefined) return painted;
  const { x, y } = pointOf(before[0].grid, missed);
  throw new InputError(`the file does not let the cell ${x},${y} be painted`);
}

/** Objects may look at the map, as a flood fill does, or hide it. The map takes only what shows and changes no more. */
function withPaintedMap(base: Excerpt, index: number, stroke: Layer): Excerpt {
  const before = levelsOf(base.cave);
  const changesOf = ({ cave }: Excerpt): Set<number> =>
    new Set(levelsOf(cave).flatMap(({ grid }, at) => differences(grid.cells, before[at].grid.cells)));
  const shared = [...stroke[0]].filter(([cell, element]) => stroke.every((cells) => cells.get(cell) === element));
  const trial = paintMap(base, index, new Map(shared));
  const shown = changesOf(trial);
  const cells = new Map(shared.filter(([cell]) => shown.has(cell)));
  const painted = cells.size === shared.length ? trial : paintMap(base, index, cells);
  return [...changesOf(painted)].every((cell) => cells.has(cell)) ? painted : base;
}

export function levelsOf(cave: Cave): Start[] {
  return LEVELS.map((level) => buildCave(cave, level, FIXED_SEED));
}

export function differences(a: Uint16Array, b: Uint16Array): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < a.length; cell++) if (a[cell] !== b[cell]) cells.push(cell);
  return cells;
}
