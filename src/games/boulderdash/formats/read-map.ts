// Map codes, and the rows that are written in them.
import { didYouMean } from '../../../diagnostics/diagnostics.js';
import { makeGrid } from '../../../grid/grid.js';
import type { Cave } from '../cave.js';
import { El } from '../element-ids.js';
import { DEFAULT_CODES, ELEMENT_NAMES, findElement, MISNOMERS } from '../elements.js';
import type { Settings } from '../settings.js';
import { type Line, partOf, type Reading, trimmed, uncommented } from './reading.js';

const LENGTH_LINE = /^\s*Length=/i;
const BEYOND_ASCII = /\P{ASCII}/u;

export class MapCodes {
  /** Characters per cell. */
  length = 1;
  private readonly elements: Map<string, El>;
  private readonly declared = new Set<string>();
  private readonly reported = new Set<string>();

  constructor(
    private readonly reading: Reading,
    lines: readonly Line[],
  ) {
    for (const line of lines) if (LENGTH_LINE.test(line.text)) this.readLength(uncommented(trimmed(line)));
    this.elements = new Map(this.length === 1 ? DEFAULT_CODES : []);
    for (const line of lines) if (!LENGTH_LINE.test(line.text)) this.readCode(line);
  }

  get meanings(): ReadonlyMap<string, El> {
    return this.elements;
  }

  codeOf(element: El): string | undefined {
    return [...this.elements].find(([, meant]) => meant === element)?.[0];
  }

  /** Cells that the rows do not reach hold the border. */
  readMap(typed: readonly Line[], tag: Line, settings: Settings): Pick<Cave, 'map' | 'cutOff'> {
    const { width, height } = settings;
    this.reading.spend('fileCells', width * height, typed[0]);
    const rows = this.unindented(typed, tag, width);
    const map = makeGrid(settings, settings.initialBorder);
    if (rows.length !== height) {
      const message = `the map has ${rows.length} rows, but the cave is ${height} high`;
      this.reading[rows.length < height ? 'note' : 'warn'](typed[0], message, 'Size gives the size of a map');
    }
    const lengths = rows.slice(0, height).map((row, y) => {
      const cells = this.readRow(row, width);
      map.cells.set(cells, y * width);
      return cells.length;
    });
    this.warnOfShortRows(rows, lengths, settings.initialBorder);
    const beyond = this.beyond(rows.slice(0, height), width, 'the cave', 'warn');
    const cutOff = [...beyond, ...rows.slice(height).map(({ text }) => text)];
    if (cutOff.every((text) => text.trim() === '')) return { map };
    if (cutOff.some((text) => [...this.declared].some((code) => text.includes(code)))) {
      this.reading.unkept.add('what its own map codes mean beyond the size of a cave');
    }
    return { map, cutOff };
  }

  /** What each row has beyond this many cells, unless that is blank. */
  beyond(rows: readonly Line[], width: number, what: string, tell: 'warn' | 'drop'): string[] {
    const parts = rows.map((row) => partOf(row, width * this.length));
    const wide = parts.filter(({ text }) => text.trim() !== '');
    if (wide.length > 0) {
      const longest = wide.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
      const cells = width + Math.ceil(longest / this.length);
      const message = `the map is ${cells} cells wide, but ${what} is ${width}: the rest of each row is not played`;
      this.reading[tell](
        wide[0],
        message,
        tell === 'warn' ? `Size gives the size of a map, as in Size=${cells} ${rows.length}` : undefined,
      );
      if (tell === 'drop') for (const { number } of wide) this.reading.dropped.add(number);
    }
    return parts.map(({ text }) => text.trimEnd());
  }

  /** A space is a cell, so what all rows start with is an indent only under an indented tag, or if the rows fit just so. */
  unindented(rows: readonly Line[], tag: Line, width: number): readonly Line[] {
    const filled = rows.map(({ text }) => text).filter((text) => text.trim() !== '');
    const common = filled.reduce((least, text) => Math.min(least, text.search(/[^ \t]/)), filled[0]?.length ?? 0);
    if (common === 0) return rows;
    const excessOf = (texts: readonly string[]): number =>
      texts.reduce((most, text) => Math.max(most, text.length), 0) - width * this.length;
    const excess = excessOf(filled);
    let indent = filled[0].lastIndexOf('\t', common - 1) + 1;
    if (tag.column > 1) {
      if (excess !== 0) indent = Math.min(common, Math.max(indent, tag.column - 1, excess < 0 ? common : excess));
    } else if (indent === 0 && excessOf(filled.map((text) => text.trimEnd())) === common) {
      this.reading.note(rows[0], 'the rows are read without their indent, which GDash takes for cells', 'remove it');
      indent = common;
    }
    return rows.map((row) => partOf(row, indent)).filter(({ text }) => text !== '');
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

  /** Rows that are all equally short are meant so. A border of space gives back the blanks that an editor has stripped. */
  private warnOfShortRows(rows: readonly Line[], lengths: readonly number[], border: El): void {
    const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
    const first = lengths.findIndex((length) => length < longest);
    if (first < 0 || border === El.SPACE) return;
    this.reading.warn(
      rows[first],
      `this row has only ${lengths[first]} of the map's ${longest} cells: the rest of a short row is ${ELEMENT_NAMES[border]}`,
      'fill it up; if it ended in spaces, an editor may have stripped them',
    );
  }

  private warnOfCode(code: string, place: Line): void {
    const advice = /^[;[]/.test(code)
      ? `no code can start with ${code[0]}`
      : `declare it in [mapcodes], as in ${code}=BOULDER`;
    const hint = BEYOND_ASCII.test(code) ? 'map codes are ASCII' : advice;
    this.reading.warn(place, `the map code "${code}" is not declared; wherever it stands, it is read as UNKNOWN`, hint);
    this.reported.add(code);
    this.reading.unkept.add('its undeclared map codes');
  }

  private readLength(line: Line): void {
    const length = Number(line.text.replace(LENGTH_LINE, ''));
    if (length === 1 || length === 2) this.length = length;
    else this.reading.drop(line, 'a map code is 1 or 2 characters long');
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
      this.reading.drop(name, `unknown element ${name.text}`, didYouMean(name.text, ELEMENT_NAMES, MISNOMERS));
    } else if (BEYOND_ASCII.test(code)) {
      this.reading.drop(line, 'a map code must be ASCII');
    } else {
      if (earlier !== undefined && earlier !== element) {
        this.reading.note(line, `the map code "${code}" no longer stands for ${ELEMENT_NAMES[earlier]}`);
      }
      this.elements.set(code, element);
      if (earlier !== element) this.declared.add(code);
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
