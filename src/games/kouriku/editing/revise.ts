// What the studio changes of a level besides its map.
import { InputError } from '../../../diagnostics/diagnostics.js';
import type { Point } from '../../../grid/geometry.js';
import { edited } from '../../editing.js';
import type { FormField } from '../../workbench.js';
import { readFile } from '../formats/read.js';
import { STANDARD_TILES } from '../formats/standard.js';
import { TEXT } from '../formats/values.js';
import type { Level } from '../level.js';
import { isHero } from '../making/roles.js';
import { setProperty, store } from './places.js';

const TEXTS = [
  { key: 'name', label: 'Name' },
  { key: 'author', label: 'Author' },
] as const;

export function caveAt(text: string, index: number): Level {
  return readFile({ name: '', text }, STANDARD_TILES).levels[index];
}

export function fields(level: Level): FormField[] {
  return TEXTS.map(({ key, label }) => ({ name: key, label, kind: 'text', values: [level[key]] }));
}

export function adjust(level: Level, field: string, [value]: readonly string[]): Level {
  return { ...level, [field]: value.trim() };
}

export function revise(text: string, index: number, level: Level): string {
  const old = caveAt(text, index);
  const { solution } = level;
  const named = TEXTS.filter(({ key }) => level[key] !== old[key]).map(({ key, label }) =>
    setProperty(text, index, label, TEXT.write(level[key])),
  );
  const isSolved = solution !== undefined && solution !== old.solution;
  return edited(text, [...named, ...(isSolved ? store(text, new Map([[index, solution]])) : [])]);
}

/** Moves the first hero. */
export function startingAt(level: Level, _: number, { x, y }: Point): Level {
  const { tiles, width } = level;
  const from = level.cells.findIndex((stack) => stack.some((kind) => isHero(tiles[kind])));
  if (from < 0) throw new InputError('this level has no hero');
  const heroes = level.cells[from].filter((kind) => isHero(tiles[kind]));
  const cells = level.cells.with(
    from,
    level.cells[from].filter((kind) => !heroes.includes(kind)),
  );
  const floor = cells[y * width + x].filter((kind) => tiles[kind].sort === 'wall');
  return { ...level, solution: undefined, cells: cells.with(y * width + x, [...heroes, ...floor]) };
}
