// Where the parts of each level stand in a text without errors, and the edits that store solutions there.
import type { Position } from '../../../diagnostics/diagnostics.js';
import { lineStartsOf, Reading } from '../../../text/reading.js';
import type { TextEdit } from '../../editing.js';
import { isLevel } from '../formats/scope.js';
import { type Property, parseTree, type Rows, type Statement } from '../formats/syntax.js';
import { MOVES } from '../formats/values.js';

export interface LevelPlace {
  readonly line: number;
  /** Those of its own block. A file's only level may have none. */
  readonly entries: readonly Statement[];
  readonly map: Rows;
  /** Those that stand beside its map. */
  readonly properties: readonly Property[];
}

export class Places {
  /** Those that stand outside all blocks. */
  readonly entries: readonly Statement[];
  readonly levels: readonly LevelPlace[];
  private readonly lineStarts: readonly number[];

  constructor(readonly text: string) {
    this.entries = parseTree(new Reading({ name: '', text })).entries;
    const blocks = this.entries.filter((entry) => entry.kind === 'block').filter(isLevel);
    this.levels =
      blocks.length === 0
        ? placeIn(this.entries).map((place) => ({ ...place, line: 1, entries: [] }))
        : blocks.flatMap(({ keyword, entries }) =>
            placeIn(entries).map((place) => ({ ...place, line: keyword.range.start.line, entries })),
          );
    this.lineStarts = lineStartsOf(text);
  }

  offsetOf({ line, column }: Position): number {
    return this.lineStarts[line - 1] + column - 1;
  }

  /** Starts a line that is indented as the one with the map's keyword. */
  newLineLike({ keyword }: Rows): string {
    return `\n${this.match(/[ \t]*/y, this.lineStarts[keyword.range.start.line - 1])}`;
  }

  /** Empty if the sticky pattern does not match there. */
  match(pattern: RegExp, offset: number): string {
    pattern.lastIndex = offset;
    return pattern.exec(this.text)?.[0] ?? '';
  }
}

function placeIn(entries: readonly Statement[]): Pick<LevelPlace, 'map' | 'properties'>[] {
  const map = entries.find((entry) => entry.kind === 'rows');
  return map ? [{ map, properties: entries.filter((entry) => entry.kind === 'property') }] : [];
}

export function lines(text: string): number[] {
  return new Places(text).levels.map(({ line }) => line);
}

export function store(text: string, solutions: ReadonlyMap<number, string>): TextEdit[] {
  const places = new Places(text);
  return [...solutions].map(([index, moves]) => storing(places, places.levels[index], MOVES.write(moves)));
}

/** Gives a level's property this value. A new one goes on a line of its own above the map. */
export function setProperty(text: string, index: number, key: string, value: string): TextEdit {
  const places = new Places(text);
  const level = places.levels[index];
  const above = places.offsetOf(level.map.keyword.range.start);
  const insert = `${key}: ${value}${places.newLineLike(level.map)}`;
  return replacing(places, level, key, value) ?? { from: above, to: above, insert };
}

function replacing(places: Places, { properties }: LevelPlace, name: string, value: string): TextEdit | undefined {
  const property = properties.find(({ key }) => key.text.toLowerCase() === name.toLowerCase());
  if (!property) return undefined;
  const { key, values } = property;
  if (values.length === 0) {
    const from = places.offsetOf(key.range.end);
    return { from, to: from + places.match(/[ \t]*:/y, from).length, insert: `: ${value}` };
  }
  const [from, to] = [values[0].range.start, values[values.length - 1].range.end];
  return { from: places.offsetOf(from), to: places.offsetOf(to), insert: value };
}

/** In place of the old moves, or else on a line of its own below the map. */
function storing(places: Places, level: LevelPlace, moves: string): TextEdit {
  const replaced = replacing(places, level, 'Solution', moves);
  if (replaced) return replaced;
  const { map } = level;
  const lastRow = places.offsetOf(map.rows[map.rows.length - 1].range.end);
  const closed = lastRow + places.match(/(?:\/\/[^\n]*\n|[^}/])*\}/y, lastRow).length;
  const at = closed + places.match(/[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y, closed).length;
  const newLine = places.newLineLike(map);
  const isLineEnd = (places.text[at] ?? '\n') === '\n';
  return { from: at, to: at, insert: `${newLine}Solution: ${moves}${isLineEnd ? '' : newLine}` };
}
