// Map codes, and the rows that are written in them.
import { didYouMean } from '../../../grid/diagnostics.js';
import { type Grid, makeGrid } from '../../../grid/grid.js';
import { El } from '../element-ids.js';
import { DEFAULT_CODES, ELEMENT_NAMES, findElement, MISNOMERS } from '../elements.js';
import type { Settings } from '../settings.js';
import { type Line, partOf, type Reading, trimmed, uncommented } from './reading.js';

const LENGTH_LINE = /^\s*Length=/i;
const BEYOND_ASCII = /\P{ASCII}/u;

export class MapCodes {
  /** Characters per cell. */
  private length = 1;
  private readonly elements: Map<string, El>;
  private readonly reported = new Set<string>();

  constructor(
    private readonly reading: Reading,
    lines: readonly Line[],
  ) {
    for (const line of lines) if (LENGTH_LINE.test(line.text)) this.readLength(uncommented(trimmed(line)));
    this.elements = new Map(this.length === 1 ? DEFAULT_CODES : []);
    for (const line of lines) if (!LENGTH_LINE.test(line.text)) this.readCode(line);
  }

  /** Cells that the rows do not reach hold the border. */
  readMap(rows: readonly Line[], settings: Settings): Grid {
    const { width, height } = settings;
    this.reading.spend('fileCells', width * height, rows[0]);
    const map = makeGrid(settings, settings.initialBorder);
    if (rows.length !== height) {
      this.reading.warn(
        rows[0],
        `the map has ${rows.length} rows, but the cave is ${height} high`,
        'Size gives the size of a map',
      );
    }
    rows.slice(0, height).forEach((row, y) => {
      map.cells.set(this.readRow(row, width), y * width);
    });
    return map;
  }

  /** At most `width` cells. */
  readRow(row: Line, width: number): El[] {
    const { length } = this;
    const isWidened = this.reading.multiByte && BEYOND_ASCII.test(row.text);
    const text = isWidened ? asBytes(row.text.slice(0, width * length + 1)) : row.text;
    const cells: El[] = [];
    for (let start = 0; start < text.length && cells.length < width; start += length) {
      const code = length === 1 ? text[start] : text.slice(start, start + length).padEnd(length);
      const element = this.elements.get(code);
      if (element === undefined && !this.reported.has(code)) {
        this.warnOfCode(code, partOf(row, isWidened ? offsetOfByte(row.text, start) : start, length));
      }
      cells.push(element ?? El.UNKNOWN);
    }
    return cells;
  }

  private warnOfCode(code: string, place: Line): void {
    const advice = /^[;[]/.test(code)
      ? `no code can start with ${code[0]}`
      : `declare it in [mapcodes], as in ${code}=BOULDER`;
    const hint = BEYOND_ASCII.test(code) ? 'map codes are ASCII' : advice;
    this.reading.warn(place, `the map code "${code}" is not declared; wherever it stands, it is read as UNKNOWN`, hint);
    this.reported.add(code);
  }

  private readLength(line: Line): void {
    const length = Number(line.text.replace(LENGTH_LINE, ''));
    if (length === 1 || length === 2) this.length = length;
    else this.reading.warn(line, 'a map code is 1 or 2 characters long');
  }

  private readCode(raw: Line): void {
    const line = raw.text[this.length] === '=' ? raw : trimmed(raw);
    const cut = line.text.indexOf('=', 1);
    if (cut < 0) {
      this.reading.fail(line, 'expected a map code and its element', 'such as %=MEGABOULDER');
      return;
    }
    const code = line.text.slice(0, Math.min(cut, this.length)).padEnd(this.length);
    const name = uncommented(partOf(line, cut + 1));
    const element = findElement(name.text);
    const earlier = this.elements.get(code);
    if (element === undefined) {
      this.reading.warn(name, `unknown element ${name.text}`, didYouMean(name.text, ELEMENT_NAMES, MISNOMERS));
    } else if (BEYOND_ASCII.test(code)) {
      this.reading.warn(line, 'a map code must be ASCII');
    } else {
      if (earlier !== undefined && earlier !== element) {
        this.reading.warn(line, `the map code "${code}" no longer stands for ${ELEMENT_NAMES[earlier]}`);
      }
      this.elements.set(code, element);
    }
  }
}

/** GDash makes a cell of each byte, so a character that takes several in UTF-8 is repeated as often. */
function asBytes(text: string): string {
  const encoder = new TextEncoder();
  return Array.from(text, (character) => character[0].repeat(encoder.encode(character).length)).join('');
}

/** Where the character starts that this byte of the text's UTF-8 belongs to. */
function offsetOfByte(text: string, byte: number): number {
  return new TextEncoder().encodeInto(text, new Uint8Array(byte)).read;
}
