// The [objects] section of a cave.

import { didYouMean } from '../../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../../diagnostics/limits.js';
import {
  cellsWalked,
  type ObjectCommand,
  type ObjectSyntax,
  type ObjectWord,
  oversizeFault,
  readObject,
  type WordReader,
} from '../../../graph/objects/index.js';
import { type CaveObject, LEVELS } from '../cave.js';
import { ELEMENT_NAMES, findElement, MISNOMERS } from '../elements.js';
import type { Settings } from '../settings.js';
import { SyntaxError as ParserError, parse } from './object.parser.js';
import type { MapCodes } from './read-map.js';
import { type Line, partOf, type Reading } from './reading.js';
import type { ObjectLine } from './sections.js';
import { parseInteger } from './values.js';

type Word = ObjectWord<number, string>;

/** The objects that may go over the whole cave. */
const SWEEPING: readonly ObjectCommand['kind'][] = ['Add', 'AddBackward', 'FloodFill', 'BoundaryFill'];

const WORDS: WordReader<Word, number, number> = {
  number(word, role): number | undefined {
    if (word.form !== 'number') return undefined;
    // A percentage is only compared with whole draws, so rounding it up changes nothing.
    if (role === 'percent') return parseInteger(String(Math.ceil(word.value)));
    return word.text.includes('.') ? undefined : parseInteger(word.text);
  },
  element: (word) => (word.form === 'element' ? findElement(word.value) : undefined),
  elementNames: ELEMENT_NAMES,
  misnomers: MISNOMERS,
};

export function readObjects(
  reading: Reading,
  lines: readonly ObjectLine[],
  context: { readonly settings: Settings; readonly codes: MapCodes },
): CaveObject[] {
  const { width, height, objectsWrap } = context.settings;
  let work = 0;
  return lines.flatMap(({ line, levels, algorithm, rows }): CaveObject[] => {
    const commands = /^Map=/i.test(line.text)
      ? readMapObject(reading, line, rows, context.codes)
      : readCommand(reading, line, algorithm);
    return commands.map((command) => {
      const fault = oversizeFault({ width, height, wraps: objectsWrap }, command);
      const wasWithin = work <= LIMITS.cells.most;
      if (fault) reading.fail(line, fault);
      else work += workOf(context.settings, command);
      if (wasWithin && work > LIMITS.cells.most) reading.fail(line, overLimit('cells').message);
      return levels ? { command, levels } : { command };
    });
  });
}

/** The most cells that painting an object looks at. */
export function workOf({ width, height, objectsWrap }: Settings, command: ObjectCommand): number {
  return SWEEPING.includes(command.kind) ? width * height : cellsWalked({ width, height, wraps: objectsWrap }, command);
}

function parseLine(reading: Reading, line: Line): ObjectSyntax<Word> | undefined {
  try {
    return parse(line.text, {}) as ObjectSyntax<Word>;
  } catch (error) {
    if (!(error instanceof ParserError)) throw error;
    reading.drop(line, 'this is not an object, and is left out', 'an object looks like Point=3 2 INBOX');
    return undefined;
  }
}

function readCommand(reading: Reading, line: Line, algorithm: string | undefined): ObjectCommand[] {
  const syntax = parseLine(reading, line);
  if (!syntax) return [];
  const { command, faults } = readObject(syntax, WORDS);
  for (const { severity, message, range = syntax.range, hint } of faults) {
    const place = partOf(line, range.start.column - 1, range.end.column - range.start.column);
    reading.drop(place, severity === 'error' ? `${message}; the object is left out` : message, hint);
  }
  if (!command) return [];
  if ((command.kind === 'Add' || command.kind === 'AddBackward') && command.only !== undefined) {
    reading.note(
      line,
      `this paints only over ${ELEMENT_NAMES[command.only]}, as in XDC; GDash would paint over anything`,
    );
  }
  for (const message of mazeWarnings(command)) reading.warn(line, message);
  if (command.kind !== 'RandomFill') return [command];
  // GDash always writes five seeds, so any other number shows that XDC's default generator is meant.
  const isC64 = algorithm ? algorithm === 'C64' : command.seeds.length !== LEVELS.length;
  return [isC64 ? { ...command, kind: 'RandomFillC64' } : command];
}

function* mazeWarnings(command: ObjectCommand): Generator<string> {
  if (command.kind !== 'Maze') return;
  if (command.river !== undefined) yield 'the river factor of a maze has no effect';
  if (command.type === 'partial_braid')
    yield 'XDC does not say how a partial braid is made, so this maze may differ there';
}

/** A `Map` object becomes one `Line` for each run of equal cells. */
function readMapObject(reading: Reading, line: Line, typed: readonly Line[], codes: MapCodes): ObjectCommand[] {
  const words = parseLine(reading, line)?.words ?? [];
  const box = words.slice(0, 4).flatMap((word) => WORDS.number(word, 'number') ?? []);
  const filter = words.at(4);
  const only = filter && WORDS.element(filter);
  if (box.length < 4 || (filter && only === undefined)) {
    const hint = filter && didYouMean(filter.text, ELEMENT_NAMES, MISNOMERS);
    reading.drop(line, 'expected Map=x1 y1 x2 y2 [element]; the object is left out', hint);
    for (const { number } of typed) reading.dropped.add(number);
    return [];
  }
  const [x1, y1, x2, y2] = box;
  const height = Math.abs(y2 - y1) + 1;
  const width = Math.abs(x2 - x1) + 1;
  const rows = codes.unindented(typed, line, width);
  codes.beyond(rows, width, 'its box', 'drop');
  if (rows.length < height) reading.warn(line, `this Map has only ${rows.length} of its ${height} rows`);
  const left = Math.min(x1, x2);
  return rows.flatMap((row, index) => {
    const y = Math.min(y1, y2) + index;
    const cells = codes.readRow(row, width);
    const runs: ObjectCommand[] = [];
    for (let first = 0, next = 1; first < cells.length; first = next++) {
      const element = cells[first];
      while (cells[next] === element) next++;
      reading.spend('fileObjects', 1, row);
      if ((only ?? element) === element)
        runs.push({ kind: 'Line', x1: left + first, y1: y, x2: left + next - 1, y2: y, element });
    }
    return runs;
  });
}
