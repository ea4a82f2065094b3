// The statements of one level, in the order of the text.
import type { Point } from '../../../../grid/geometry.js';
import type { Reading } from '../../../../text/reading.js';
import { CELLS, type Level, type OptionalField, type Ruleset } from '../../level.js';
import { FieldId } from '../dat-layout.js';
import { defaultPassword } from '../passwords.js';
import { decodePassword, decodeString } from '../strings.js';
import { TileLegend } from './legend.js';
import { CIRCUITS, defaultChips, defaultCreatures, defaultWires, LISTS, LONGEST_LIST } from './lists.js';
import { type LevelSoFar, readBorder, readMap } from './read-map.js';
import { checkStatement } from './statements.js';
import { LONGEST_STRING, MOST_BYTE, readString, STAND_IN_PASSWORD } from './strings.js';
import type { FieldStatement, MapStatement, PointSyntax, Section, Statement, Word } from './syntax.js';

export const MOST_WORD = 0xffff;

/** What a level takes from the header and from the level before it. */
export interface Context {
  readonly ruleset: Ruleset;
  readonly legend: TileLegend;
  readonly nextNumber: number;
}

interface LevelDraft extends LevelSoFar {
  /** Set by a mistake that may have hidden a statement, whose absence is then not reported too. */
  isDamaged?: boolean;
  title?: string;
  hint?: string;
  password?: string;
  chips?: number;
  time?: number;
  level?: number;
  /** By the id as it is written. */
  readonly fields: Map<string, OptionalField & { readonly place: Word }>;
}

export function readLevel(reading: Reading, { mark, statements }: Section, context: Context): Level {
  const { ruleset, nextNumber } = context;
  const [top, bottom] = [new Uint8Array(CELLS), new Uint8Array(CELLS)];
  const draft: LevelDraft = { top, bottom, legend: new TileLegend(context.legend), fields: new Map() };
  for (const statement of statements) {
    if (checkStatement(reading, statement)) readStatement(reading, draft, statement);
    else draft.isDamaged = true;
  }

  const password = draft.password ?? defaultPassword(nextNumber);
  if (!draft.isDamaged) {
    if (draft.title === undefined) reading.error(mark, 'this level has no title', 'add a line like: title First Steps');
    if (!password) reading.error(mark, 'this level has no password', 'only levels 1 to 150 have one by default');
  }
  const number = draft.level ?? nextNumber;
  if (number > MOST_WORD) reading.error(mark, `a level's number can be ${MOST_WORD} at most`);
  const [traps, cloners] = CIRCUITS.map((circuit) => draft[circuit.list] ?? defaultWires(draft, circuit));
  const lists = { traps, cloners, creatures: draft.creatures ?? defaultCreatures({ top, ruleset }) };
  for (const list of LISTS) {
    if (lists[list].length <= LONGEST_LIST[list]) continue;
    const message = `this level's list of ${list} has ${lists[list].length} items, and can have ${LONGEST_LIST[list]} at most`;
    reading.error(
      mark,
      message,
      draft[list] ? undefined : `a "${list}" statement replaces the list that the map gives`,
    );
  }
  const level: Level = {
    ruleset,
    number,
    title: draft.title ?? '',
    password: password ?? '',
    hint: draft.hint ?? '',
    author: '',
    seconds: draft.time ?? 0,
    chips: draft.chips ?? defaultChips(draft),
    top,
    bottom,
    ...lists,
    fields: [],
  };
  return withFields(reading, level, draft);
}

function readStatement(reading: Reading, draft: LevelDraft, statement: Statement): void {
  const point = ({ x, y }: PointSyntax, most: number): Point => ({
    x: reading.number(x, most, 'x'),
    y: reading.number(y, most, 'y'),
  });
  switch (statement.kind) {
    case 'title':
    case 'hint': {
      const earlier = draft[statement.kind];
      if (earlier && earlier.length > LONGEST_STRING) break;
      const text = (earlier === undefined ? '' : `${earlier} `) + readString(reading, statement.string).normalize();
      if (text.length > LONGEST_STRING) {
        reading.error(statement.string, `this makes the ${statement.kind} longer than ${LONGEST_STRING} characters`);
      }
      draft[statement.kind] = text;
      break;
    }
    case 'password':
      draft.password = statement.password;
      break;
    case 'chips':
    case 'time':
    case 'level':
      draft[statement.kind] = reading.number(statement.amount, MOST_WORD, `"${statement.kind}"`);
      break;
    case 'tiles':
      draft.legend.define(reading, statement);
      break;
    case 'map':
      if (runsIntoNextLevel(draft, statement)) {
        reading.error(statement.keyword, 'this "map" statement has no "end"');
        draft.isDamaged = true;
      } else readMap(reading, draft, statement);
      break;
    case 'border':
      readBorder(reading, draft, statement.symbol);
      break;
    case 'creatures':
      draft.creatures ??= [];
      for (const item of statement.items) draft.creatures.push(point(item, MOST_BYTE));
      break;
    case 'traps':
    case 'cloners': {
      const wires = draft[statement.kind] ?? [];
      for (const { from, to } of statement.items)
        wires.push({ from: point(from, MOST_WORD), to: point(to, MOST_WORD) });
      draft[statement.kind] = wires;
      break;
    }
    case 'field':
      readField(reading, draft, statement);
      break;
    default:
      reading.error(statement.keyword, `"${statement.kind}" is for the whole set`, 'move it above the first %%%');
  }
}

/** `%%%` is a row like any other if the percent sign is a symbol. */
function runsIntoNextLevel({ legend }: LevelSoFar, { rows, overlays }: MapStatement): boolean {
  const isMark = ({ text }: Word): boolean => text.trim() === '%%%';
  return legend.elementIn('%%') === undefined && [rows, ...overlays].some((block) => block.some(isMark));
}

function readField(reading: Reading, { fields }: LevelDraft, { id, bytes }: FieldStatement): void {
  if (fields.has(id.text)) reading.error(id, `this level already has a field ${id.text}`);
  if (bytes.length > MOST_BYTE) reading.error(bytes[MOST_BYTE], `a field can have ${MOST_BYTE} bytes at most`);
  const data = Uint8Array.from(bytes, (byte) => reading.number(byte, MOST_BYTE, 'a byte'));
  fields.set(id.text, { id: reading.number(id, MOST_BYTE, "a field's id"), data, place: id });
}

function withFields(reading: Reading, level: Level, draft: LevelDraft): Level {
  let { author, password } = level;
  const fields: OptionalField[] = [];
  for (const { id, data, place } of draft.fields.values()) {
    const isString = data.indexOf(0) === data.length - 1;
    if (id === FieldId.Author && isString && data.length > 1 && !author) {
      author = decodeString(data);
    } else if (id === FieldId.Password && isString && password === STAND_IN_PASSWORD) {
      password = decodePassword(data);
    } else fields.push({ id, data });
    if ((id === FieldId.Seconds || id === FieldId.Chips) && data.length >= 2) {
      const [statement, stated] = id === FieldId.Seconds ? ['time', level.seconds] : ['chips', level.chips];
      const value = data[0] | (data[1] << 8);
      if (value !== stated) reading.warn(place, `field ${id} overrides "${statement}"`, `write: ${statement} ${value}`);
    }
  }
  return { ...level, author, password, fields };
}
