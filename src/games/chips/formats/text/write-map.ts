// A level's tiles and lists as statements.
import type { Box, Point } from '../../../../grid/geometry.js';
import { CELLS, cellAt, type Level, SIDE, type Wire } from '../../level.js';
import { stacked, Tile } from '../../tiles.js';
import { BLANK, CELL_WIDTH } from './legend.js';
import { CIRCUITS, defaultCreatures, defaultWires, EDGE_CELLS, LISTS, type List } from './lists.js';
import { Overlay } from './overlay.js';
import { chooseSymbols, LETTERS_AND_DIGITS } from './symbols.js';

const ITEMS_PER_LINE: Readonly<Record<List, number>> = { creatures: 8, cloners: 4, traps: 4 };

/** Groups of lines, to be set apart by blank ones. */
export function mapParagraphs(level: Level): string[][] {
  const elements = new Uint16Array(CELLS);
  const kinds = new Set<number>([Tile.Floor]);
  for (let cell = 0; cell < CELLS; cell++) {
    elements[cell] = stacked(level.top[cell], level.bottom[cell]);
    if (cell === 0 || elements[cell] !== elements[cell - 1]) kinds.add(elements[cell]);
  }
  const { cells, definitions } = chooseSymbols(kinds);
  const symbolAt = (cell: number): string => cells.get(elements[cell]) ?? BLANK;

  // A statement's argument cannot start with a space.
  const hasBorder = !symbolAt(0).startsWith(' ') && EDGE_CELLS.every((cell) => elements[cell] === elements[0]);
  const box = boundsOf(elements, hasBorder ? 1 : 0);
  // A label that starts no symbol cannot be taken for a copy of the map.
  const initials = new Set([...cells.values()].map((cell) => cell[0]));
  const overlay = new Overlay(level, box, [...LETTERS_AND_DIGITS].filter((label) => !initials.has(label)).join(''));
  const lists = LISTS.flatMap((list) => {
    const items = itemsOf(level[list]);
    const isDefault = items.join() === itemsOf(defaultList(level, list)).join();
    return isDefault || overlay.draw(list) ? [] : listLines(list, items);
  });

  // The walls are repeated, to help the eye from the overlay to the map.
  const labelAt = (cell: number): string =>
    overlay.labels.get(cell)?.padEnd(CELL_WIDTH) ?? (elements[cell] === Tile.Wall ? symbolAt(cell) : BLANK);
  const map = [box.x + box.y > 0 ? `map ${box.x} ${box.y}` : 'map', ...rowsOf(box, symbolAt)];
  if (overlay.labels.size > 0) map.push('and', ...rowsOf(box, labelAt));
  return [
    definitions.length > 0 ? ['tiles', ...definitions, 'end'] : [],
    hasBorder ? [`border ${symbolAt(0).trimEnd()}`] : [],
    box.height > 0 ? [...map, 'end'] : [],
    lists,
  ];
}

/** The smallest box round all that is not floor, leaving out a margin of the level. */
function boundsOf(elements: Uint16Array, margin: number): Box {
  let [left, top, right, bottom] = [SIDE, SIDE, -1, -1];
  for (let y = margin; y < SIDE - margin; y++) {
    for (let x = margin; x < SIDE - margin; x++) {
      if (elements[y * SIDE + x] === Tile.Floor) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return { x: left, y: top, width: Math.max(0, right + 1 - left), height: Math.max(0, bottom + 1 - top) };
}

function rowsOf(box: Box, charactersAt: (cell: number) => string): string[] {
  return Array.from({ length: box.height }, (_, y) => {
    const first = cellAt(box) + y * SIDE;
    let row = '';
    for (let x = 0; x < box.width; x++) row += charactersAt(first + x);
    return row.trimEnd();
  });
}

function defaultList(level: Level, list: List): readonly (Point | Wire)[] {
  const circuit = CIRCUITS.find((it) => it.list === list);
  return circuit ? defaultWires(level, circuit) : defaultCreatures(level);
}

function itemsOf(list: readonly (Point | Wire)[]): string[] {
  return list.map((item) => ('from' in item ? itemsOf([item.from, item.to]).join(' -> ') : `${item.x} ${item.y}`));
}

/** An empty list is a bare keyword. */
function listLines(list: List, items: readonly string[]): string[] {
  const size = ITEMS_PER_LINE[list];
  return Array.from({ length: Math.max(1, Math.ceil(items.length / size)) }, (_, line) =>
    `${list} ${items.slice(line * size, (line + 1) * size).join(' ; ')}`.trimEnd(),
  );
}
