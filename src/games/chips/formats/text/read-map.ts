// The statements that paint a level: `map`, with its overlays, and `border`.

import { quoted } from '../../../../diagnostics/report.js';
import type { Point } from '../../../../grid/geometry.js';
import type { Reading } from '../../../../text/reading.js';
import { cellAt, SIDE, type Wire } from '../../level.js';
import { bottomOf, Tile, topOf } from '../../tiles.js';
import { BLANK, CELL_WIDTH, type TileLegend } from './legend.js';
import { CIRCUITS, EDGE_CELLS, hasMonster, type Layers, pointOf, terminalAt } from './lists.js';
import type { MapStatement, Word } from './syntax.js';
import { nameOf } from './tile-names.js';

const TAB_STOP = 8;
const NO_BREAK_SPACE = '\u00a0';
const ROW_WIDTH = SIDE * CELL_WIDTH;

/** A level as far as it has been read. A list is absent until the text says something of it. */
export interface LevelSoFar extends Layers {
  readonly legend: TileLegend;
  traps?: Wire[];
  cloners?: Wire[];
  creatures?: Point[];
}

/** A label of an overlay, and the cell that it marks. */
interface Mark {
  readonly cell: number;
  readonly place: Word;
}

export function readBorder(reading: Reading, draft: LevelSoFar, symbol: Word): void {
  const element = draft.legend.elementIn(symbol.text.padEnd(CELL_WIDTH));
  if (element === undefined) {
    reading.error(symbol, `${quoted(symbol.text)} stands for no tile`, 'define it in a "tiles" statement above');
  } else for (const cell of EDGE_CELLS) paint(draft, cell, element);
}

export function readMap(reading: Reading, draft: LevelSoFar, { origin: given, rows, overlays }: MapStatement): void {
  const origin = { x: Number(given?.x.text ?? 0), y: Number(given?.y.text ?? 0) };
  const lines = linesWithin(reading, rows, origin);
  // Labels on cells that could not be read would only repeat the mistake.
  if (!paintRows(reading, draft, rows, lines, origin)) return;
  for (const overlay of overlays) {
    const labels = findLabels(reading, overlay, lines, origin);
    for (const label of [...labels.keys()].sort()) readLabel(reading, draft, labels.get(label) ?? []);
  }
}

/** Says whether every cell was understood. */
function paintRows(
  reading: Reading,
  draft: LevelSoFar,
  rows: readonly Word[],
  lines: string[],
  origin: Point,
): boolean {
  // By the codes of a cell's two characters, so that each symbol is looked up, or reported, only once.
  const elements = new Map<number, number>();
  let isSound = true;
  const lookUp = (y: number, column: number, key: number): number => {
    const characters = cellIn(lines[y], column);
    const element = draft.legend.elementIn(characters);
    if (element === undefined) {
      const place = placeIn(rows[y], column, characters.trimEnd());
      reading.error(place, `${quoted(place.text)} stands for no tile`, draft.legend.adviceOn(characters));
      isSound = false;
    }
    elements.set(key, element ?? Tile.Floor);
    return element ?? Tile.Floor;
  };
  for (let y = 0; y < lines.length; y++) {
    let cell = cellAt(origin) + y * SIDE;
    if (lines[y].endsWith(' ')) warnOfErasure(reading, draft, rows[y], lines[y], cell);
    const line = `${lines[y]} `;
    for (let column = 0; column + 1 < line.length; column += CELL_WIDTH) {
      const key = (line.charCodeAt(column) << 16) | line.charCodeAt(column + 1);
      paint(draft, cell++, elements.get(key) ?? lookUp(y, column, key));
    }
  }
  return isSound;
}

function paint({ top, bottom }: Layers, cell: number, element: number): void {
  top[cell] = topOf(element);
  bottom[cell] = bottomOf(element);
}

function cellIn(line: string, column: number): string {
  return line.slice(column, column + CELL_WIDTH).padEnd(CELL_WIDTH);
}

/** The rows with their tabs expanded, cut to the level. Only blanks may lie outside it. */
function linesWithin(reading: Reading, rows: readonly Word[], origin: Point): string[] {
  const width = Math.max(0, ROW_WIDTH - origin.x * CELL_WIDTH);
  const height = Math.max(0, SIDE - origin.y);
  const below = rows.slice(height).find((row) => row.text.trim() !== '');
  if (below) reading.error(below, `this row lies below the level, which is ${SIDE} cells high`);
  let reported = false;
  return rows.slice(0, height).map((row) => {
    const line = expandTabs(row.text.replaceAll(NO_BREAK_SPACE, ' '));
    const excess = line.slice(width).search(/\S/);
    if (excess >= 0 && !reported) {
      const place = placeIn(row, width + excess, line.slice(width).trim());
      reading.error(place, `this lies to the right of the level, which is ${SIDE} cells wide`);
      reported = true;
    }
    return line.slice(0, width);
  });
}

function expandTabs(text: string): string {
  if (!text.includes('\t')) return text;
  return text.split('\t').reduce((line, part) => line + ' '.repeat(TAB_STOP - (line.length % TAB_STOP)) + part);
}

/** Finds in the row what stands at a column of its expanded line. */
function placeIn(row: Word, column: number, text: string): Word {
  let index = 0;
  for (let reached = 0; reached < column; index++)
    reached += row.text[index] === '\t' ? TAB_STOP - (reached % TAB_STOP) : 1;
  return { text, at: row.at + index };
}

/** Blank cells erase, also those that nobody can see. */
function warnOfErasure(reading: Reading, { top, bottom }: Layers, row: Word, line: string, first: number): void {
  for (let x = Math.ceil(line.trimEnd().length / CELL_WIDTH); x * CELL_WIDTH < line.length; x++) {
    if (top[first + x] === Tile.Floor && bottom[first + x] === Tile.Floor) continue;
    const erased = pointOf(first + x);
    const message = `the spaces at the end of this row erase the tile at ${erased.x} ${erased.y}`;
    reading.warn(placeIn(row, x * CELL_WIDTH, BLANK), message, 'remove them to keep it');
    return;
  }
}

/** In a cell that differs from the map's, each character is a label. */
function findLabels(reading: Reading, rows: readonly Word[], map: string[], origin: Point): Map<string, Mark[]> {
  const labels = new Map<string, Mark[]>();
  for (const [y, line] of linesWithin(reading, rows, origin).entries()) {
    if (y >= map.length && line.trim() !== '') {
      reading.error(rows[y], 'the overlay has more rows than its map');
      return new Map();
    }
    for (let column = 0; column < line.length; column++) {
      const x = Math.floor(column / CELL_WIDTH);
      const label = line[column];
      if (label === ' ' || cellIn(line, x * CELL_WIDTH) === cellIn(map[y] ?? '', x * CELL_WIDTH)) continue;
      const marks = labels.get(label) ?? [];
      marks.push({ cell: cellAt(origin) + cellAt({ x, y }), place: placeIn(rows[y], column, label) });
      labels.set(label, marks);
    }
  }
  return labels;
}

function readLabel(reading: Reading, draft: LevelSoFar, marks: readonly Mark[]): void {
  const [{ cell, place }] = marks;
  if (marks.length > 1) readWires(reading, draft, marks);
  else if (hasMonster(draft, cell)) {
    draft.creatures ??= [];
    draft.creatures.push(pointOf(cell));
  } else {
    const hint = 'a label that is used once orders a monster; a wire needs the same label at both ends';
    reading.error(place, `the label ${quoted(place.text)} is on no monster`, hint);
  }
}

function readWires(reading: Reading, draft: LevelSoFar, marks: readonly Mark[]): void {
  const label = `the label ${quoted(marks[0].place.text)}`;
  const tileAt = ({ cell }: Mark): Tile => terminalAt(draft, cell);
  const circuit = CIRCUITS.find(({ button, machine }) => [button, machine].some((tile) => tile === tileAt(marks[0])));
  if (!circuit) {
    const hint = 'a label that is used more than once is a wire; each monster needs a label of its own';
    reading.error(marks[0].place, `${label} is on no red or brown button, beartrap or clone machine`, hint);
    return;
  }
  const [button, machine] = [nameOf(circuit.button), nameOf(circuit.machine)];
  const hint = `a wire joins one ${machine} to one or more ${button}s`;
  const target = marks.find((mark) => tileAt(mark) === circuit.machine);
  const buttons = marks.filter((mark) => mark !== target);
  const stray = buttons.find((mark) => tileAt(mark) !== circuit.button);
  if (stray) reading.error(stray.place, `${label} is on no ${button} here`, hint);
  else if (!target) reading.error(marks[0].place, `${label} is on no ${machine}`, hint);
  else {
    const wires = draft[circuit.list] ?? [];
    for (const { cell } of buttons) wires.push({ from: pointOf(cell), to: pointOf(target.cell) });
    draft[circuit.list] = wires;
  }
}
