// Where the parts of each level stand in a text without errors, and the edits that store solutions there.
import type { Position } from '../../../grid/diagnostics.js';
import { lineStartsOf, Reading } from '../../../grid/reading.js';
import type { TextEdit } from '../../editing.js';
import { isLevel } from '../formats/scope.js';
import { type Property, parseTree, type Rows, type Statement } from '../formats/syntax.js';
import { MOVES } from '../formats/values.js';

export interface LevelPlace {
  readonly line: number;
  /** Those of its own block. A file's only level may have none. */
  readonly entries: readonly Statement[];
  readonly map: Rows;
  readonly solution?: Property;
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

function placeIn(entries: readonly Statement[]): Pick<LevelPlace, 'map' | 'solution'>[] {
  const map = entries.find((entry) => entry.kind === 'rows');
  const solution = entries.filter((entry) => entry.kind === 'property').find(({ key }) => /^solution$/i.test(key.text));
  return map ? [{ map, solution }] : [];
}

export function lines(text: string): number[] {
  return new Places(text).levels.map(({ line }) => line);
}

export function store(text: string, solutions: ReadonlyMap<number, string>): TextEdit[] {
  const places = new Places(text);
  return [...solutions].map(([index, moves]) => storing(places, places.levels[index], MOVES.write(moves)));
}

/** In place of the old moves, or else on a line of its own below the map. */
function storing(places: Places, { map, solution }: LevelPlace, moves: string): TextEdit {
  if (solution) {
    const { values } = solution;
    const [from, to] = [values[0].range.start, values[values.length - 1].range.end];
    return { from: places.offsetOf(from), to: places.offsetOf(to), insert: moves };
  }
  const lastRow = places.offsetOf(map.rows[map.rows.length - 1].range.end);
  const closed = lastRow + places.match(/(?:\/\/[^\n]*\n|[^}/])*\}/y, lastRow).length;
  const at = closed + places.match(/[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y, closed).length;
  const newLine = places.newLineLike(map);
  const isLineEnd = (places.text[at] ?? '\n') === '\n';
  return { from: at, to: at, insert: `${newLine}Solution: ${moves}${isLineEnd ? '' : newLine}` };
}
