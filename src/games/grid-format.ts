// The files of a game that has no format of its own yet. Each line is one level, as JSON:
// {"game":"tiny","name":"First","author":"","remark":"","map":["#####","#@.E#","#####"]}
import { InputError } from '../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../diagnostics/limits.js';
import { counted } from '../diagnostics/words.js';
import { type Grid, gridRows } from '../grid/grid.js';
import { decodeOpening } from '../text/decode.js';
import { isRecord } from '../text/json.js';
import { openSource } from '../text/reading.js';
import { type Entry, type Format, readableUpTo } from './format.js';
import type { GridElement } from './grid-vocabulary.js';
import type { Label } from './maker.js';
import { defineFormat } from './writing.js';

export interface GridLevel extends Label {
  readonly author: string;
  readonly grid: Grid;
}

interface GridEntry extends Entry, Omit<GridLevel, 'grid'> {
  readonly map: readonly string[];
}

export function gridFormat(game: string, elements: readonly GridElement[]): Format<GridLevel, null, GridEntry> {
  const characters = elements.map(({ character }) => character);
  return defineFormat({
    name: game,
    extensions: [`.${game}`],
    limit: readableUpTo(1),
    recognises: (bytes) => /^\s*\{\s*"game"\s*:\s*"([^"]*)"/.exec(decodeOpening(bytes))?.[1] === game,
    read(bytes, fileName) {
      const caves: GridLevel[] = [];
      for (const [index, text] of openSource(fileName, bytes).text.split('\n').entries()) {
        if (text.trim() === '') continue;
        const place = `${fileName}:${index + 1}`;
        if (caves.length === LIMITS.fileCaves.most) fail(place, overLimit('fileCaves').message);
        caves.push(levelOf(parseLine(place, text), game, characters, place));
      }
      return { set: { header: null, caves }, warnings: [] };
    },
    pack: ({ grid, ...texts }) => ({
      ...texts,
      map: gridRows(grid, (element) => characters[element]),
      size: grid.cells.length,
    }),
    *assemble(_, entries) {
      for (const { name, author, remark, map } of entries) {
        yield new TextEncoder().encode(`${JSON.stringify({ game, name, author, remark, map })}\n`);
      }
    },
  });
}

function parseLine(place: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return fail(place, 'this line is not JSON');
  }
}

function levelOf(data: unknown, game: string, characters: readonly string[], place: string): GridLevel {
  if (!isRecord(data) || data.game !== game) fail(place, `this line is no level of ${game}`);
  const [name, author, remark] = ['name', 'author', 'remark'].map((key) => {
    const text = data[key] ?? '';
    return typeof text === 'string' ? text : fail(place, `${key} must be text`);
  });
  const { map } = data;
  if (!Array.isArray(map) || !map[0] || map.some((row) => typeof row !== 'string')) {
    fail(place, 'map must be a list of rows');
  }
  const rows = map.map((row: string) => [...row]);
  const [width, height] = [rows[0].length, rows.length];
  if (Math.max(width, height) > LIMITS.caveSide.most) fail(place, overLimit('caveSide').message);
  const cells = rows.flatMap((row, y) => {
    if (row.length !== width) fail(place, `row ${y + 1} has ${counted(row.length, 'cell')}, and row 1 has ${width}`);
    const stranger = row.find((character) => !characters.includes(character));
    if (stranger) fail(place, `row ${y + 1} has ${JSON.stringify(stranger)}, which stands for no element`);
    return row.map((character) => characters.indexOf(character));
  });
  return { name, author, remark, grid: { width, height, cells: Uint16Array.from(cells) } };
}

function fail(place: string, message: string): never {
  throw new InputError(`${place}: ${message}`);
}
