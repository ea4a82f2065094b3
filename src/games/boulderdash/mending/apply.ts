// Puts changes into a cave, so that each level gets its own and no other's.
import type { ObjectCommand } from '../../../graph/objects/index.js';
import { copyGrid } from '../../../grid/grid.js';
import type { Change, TermChange } from '../../mending.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS } from '../cave.js';
import { El } from '../element-ids.js';
import { findElement } from '../elements.js';
import { FIXED_SEED, onLevels } from '../flatten.js';
import { shortestLevels } from '../formats/slots.js';
import { haveSameMap } from '../level.js';
import { atLevel, SLOTS } from '../settings.js';

type Dot = Extract<ObjectCommand, { kind: 'Point' }>;

export const TERM_KEYS = { quota: 'diamondsRequired', time: 'caveTime' } as const;

/** `changes` are by level. Cells become `Point` objects, but for those that all levels share, which go into a map. */
export function withChanges(cave: Cave, changes: ReadonlyMap<number, readonly Change[]>): Cave {
  if ([...changes.values()].every((list) => list.length === 0)) return cave;
  const settings = { ...cave.settings };
  for (const [level, list] of changes) {
    for (const change of list) {
      if (change.kind !== 'cell')
        settings[TERM_KEYS[change.kind]] = withTerm(settings[TERM_KEYS[change.kind]], level, change);
    }
  }
  const dots = LEVELS.map((level) => dotsOf(changes.get(level) ?? []));
  const pointed = { ...cave, settings, objects: [...cave.objects, ...onLevels(dots, true)] };
  const isShared = (dot: Dot): boolean =>
    dots.every((list) => list.some(({ x, y, element }) => x === dot.x && y === dot.y && element === dot.element));
  if (!cave.map || !dots[0].some(isShared)) return pointed;

  const map = copyGrid(cave.map);
  for (const { x, y, element } of dots[0].filter(isShared)) map.cells[y * map.width + x] = element;
  const own = dots.map((list) => list.filter((dot) => !isShared(dot)));
  const mapped = { ...pointed, map, objects: [...cave.objects, ...onLevels(own, true)] };
  // An object may paint over the cell, or paint elsewhere by what it holds.
  const drawsAlike = LEVELS.every((level) => {
    const start = buildCave(mapped, level, FIXED_SEED);
    return start.outputsUsed === 0 && haveSameMap(start, buildCave(pointed, level, FIXED_SEED));
  });
  return drawsAlike ? mapped : pointed;
}

function dotsOf(changes: readonly Change[]): Dot[] {
  return changes.flatMap((it) =>
    it.kind === 'cell' ? { kind: 'Point', x: it.x, y: it.y, element: findElement(it.to) ?? El.UNKNOWN } : [],
  );
}

function withTerm(values: readonly number[], level: number, { kind, to }: TermChange): readonly number[] {
  const all = Array.from({ length: Math.max(LEVELS.length, values.length) }, (_, index) => atLevel(values, index + 1));
  return shortestLevels(all.with(level - 1, to), SLOTS[TERM_KEYS[kind]].initial);
}
