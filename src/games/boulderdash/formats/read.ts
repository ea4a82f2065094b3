// Reads a BDCFF file: first its sections, then the set's attributes, then each cave.
import { InputError } from '../../../diagnostics/diagnostics.js';
import type { Reading as SetReading } from '../../format.js';
import { type Cave, type Header, LEVELS, MAX_CAVE_SIDE, newCave, newHeader } from '../cave.js';
import { SLOTS } from '../settings.js';
import { findNamed, SET_TEXTS, sameName } from './attribute-table.js';
import { applyDefaults, applySettings, isTextSetting } from './attributes.js';
import { MapCodes } from './read-map.js';
import { readObjects, workOf } from './read-objects.js';
import { readNotes, readReplay } from './read-records.js';
import { type AttributeLine, type Line, Reading, splitAttribute } from './reading.js';
import { type CaveSections, type FileSections, splitSections } from './sections.js';
import { readWords, splitWords } from './slots.js';
import { keepUnread } from './unread.js';
import { parseLongText } from './values.js';

/** What a file says about all its caves. */
interface Defaults {
  readonly cave: Cave;
  readonly codes: MapCodes;
  readonly isOld: boolean;
  /** `Size`, `CaveSize` and `IntermissionSize`, as far as they are given. */
  readonly sizes: readonly AttributeLine[];
}

export const VERSION = '0.5';
/** A score that nobody reaches. */
export const NO_BONUS_LIFE = 999_999_999;
const OLD_VERSION = '0.32';
const OLD_VERSION_HINT = 'in this version, an intermission without a map is walled in at 20 by 12';
const INTERMISSION_VIEW = { visibleLeft: 0, visibleTop: 0, visibleRight: 19, visibleBottom: 11 };
const OLD_INTERMISSION_SIZE = { width: 40, height: 22 };
const SET_NUMBERS = [
  { name: 'Lives', keys: ['lives', 'maxLives'] },
  { name: 'BonusLife', keys: ['bonusLife'] },
] as const;

export function readBdcff(bytes: Uint8Array, fileName: string): SetReading<Cave, Header> {
  const reading = new Reading(bytes, fileName);
  const file = splitSections(reading);
  const header = newHeader('');
  const defaults = readSet(reading, file, header);
  const caves = file.caves.map((sections) => readCave(reading, sections, defaults));
  const warnings = reading.finish();
  keepUnread(reading, file, { header, caves });
  if (caves.length === 0)
    throw new InputError([...warnings, { severity: 'error', message: `${fileName} holds no cave` }]);
  const unkept = [...reading.unkept].join(', and ');
  return { set: { header, caves }, warnings, ...(unkept && { unkept }) };
}

/** What a file gives to each of its caves. */
export function inheritedOf(reading: Reading, file: FileSections): Pick<Defaults, 'cave' | 'codes'> {
  return readSet(reading, file, newHeader(''));
}

function readAttributes(
  lines: readonly Line[],
  isText: (name: string) => boolean,
  complain: (line: Line, message: string) => void,
): AttributeLine[] {
  return lines.flatMap((line) => {
    const attribute = splitAttribute(line, isText);
    if (!attribute) complain(line, 'expected Name=value');
    return attribute ?? [];
  });
}

function readSet(reading: Reading, file: FileSections, header: Header): Defaults {
  const read = (lines: Line[]): AttributeLine[] =>
    readAttributes(
      lines,
      (name) => findNamed(SET_TEXTS, name) !== undefined,
      (line, message) => reading.fail(line, message),
    );
  const preamble = read(file.preamble);
  const isOld = readVersion(reading, file, preamble);
  const forCaves = preamble.filter((attribute) => sameName(attribute.name, 'Engine'));
  const sizes = new Map<string, AttributeLine>();
  for (const attribute of read(file.attributes)) {
    if (/^(Cave|Intermission)?Size$/i.test(attribute.name)) sizes.set(attribute.name.toLowerCase(), attribute);
    if (sameName(attribute.name, 'Levels') && LEVELS.slice(0, -1).includes(Number(attribute.value)))
      header.levels = Number(attribute.value);
    if (/^(Caves|Levels|CaveSize|IntermissionSize)$/i.test(attribute.name)) continue;
    if (!readSetAttribute(reading, attribute, header)) forCaves.push(attribute);
  }
  const cave = newCave();
  applyDefaults(cave, forCaves, reading.warnOfSetting);
  header.unknown = cave.unknown;
  readNotes(reading, file, header);
  const codes = new MapCodes(reading, file.mapCodes);
  return { cave, codes, isOld, sizes: [...sizes.values()] };
}

/** Whether the file is of the version whose intermissions have a size of their own. */
function readVersion(reading: Reading, file: FileSections, preamble: readonly AttributeLine[]): boolean {
  let version: string | undefined;
  for (const { name, value, line } of preamble) {
    if (sameName(name, 'Version')) {
      version = value;
      if (value === OLD_VERSION) reading.note(line, `version ${value} is old`, OLD_VERSION_HINT);
      else if (value !== VERSION) reading.note(line, `version ${value} is read as if it were ${VERSION}`);
    } else if (!sameName(name, 'Engine')) {
      reading.drop(line, `${name} does not belong in [BDCFF], and is left out`, 'move it into [game]');
    }
  }
  if (version === undefined && file.caves.length > 0) {
    const tag = reading.lines.find(({ text }) => /^\s*\[/.test(text)) ?? file.caves[0].tag;
    reading.note(tag, `the file gives no Version, so it is read as ${OLD_VERSION}`, OLD_VERSION_HINT);
  }
  return (version ?? OLD_VERSION) === OLD_VERSION;
}

/** False if the attribute is not one of the set. */
function readSetAttribute(reading: Reading, attribute: AttributeLine, header: Header): boolean {
  const { name, value } = attribute;
  const text = findNamed(SET_TEXTS, name);
  if (text) header[text.key] = text.long ? parseLongText(value, reading.complainOf(attribute)) : value;
  const keys = findNamed(SET_NUMBERS, name)?.keys;
  if (!keys) return text !== undefined;
  readWords(Array(keys.length).fill('int'), value, reading.complainOf(attribute)).forEach((number, index) => {
    if (number !== undefined) header[keys[index]] = Number(number);
  });
  if (keys[0] === 'bonusLife' && header.bonusLife === 0) {
    reading.note(
      attribute.line,
      'GDash crashes on a BonusLife of 0',
      `for no bonus lives, write BonusLife=${NO_BONUS_LIFE}`,
    );
  }
  return true;
}

function readCave(reading: Reading, sections: CaveSections, defaults: Defaults): Cave {
  const { settings, colors, muted } = defaults.cave;
  const cave: Cave = { ...newCave(), settings: { ...settings }, colors, muted: [...muted] };
  const lines = readAttributes(sections.attributes, isTextSetting, (line, message) => reading.drop(line, message));
  const size = applyWithSize(reading, cave, lines, defaults.sizes);
  const { width, height, intermission } = cave.settings;
  const isOldIntermission = defaults.isOld && intermission && sections.rows.length === 0;
  if (isOldIntermission) {
    Object.assign(cave.settings, OLD_INTERMISSION_SIZE, INTERMISSION_VIEW);
  } else if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_CAVE_SIDE) {
    const message = `a cave cannot be ${width} by ${height}: each side must be from 1 to ${MAX_CAVE_SIDE} cells`;
    reading.fail(size?.line ?? sections.tag, message);
    return cave;
  }
  const { codes } = defaults;
  if (sections.rows.length > 0)
    Object.assign(cave, codes.readMap(sections.rows, sections.mapTag ?? sections.tag, cave.settings));
  if (!isOldIntermission) settleView(cave, size, sections.rows);
  cave.objects = readObjects(reading, sections.objects, { settings: cave.settings, codes });
  if (isOldIntermission) wallInView(cave);
  readNotes(reading, sections, cave);
  const work = width * height + cave.objects.reduce((sum, { command }) => sum + workOf(cave.settings, command), 0);
  for (const replay of sections.replays) readReplay(reading, replay, cave, work);
  return cave;
}

/** Applies a cave's lines, with XDC's default size if they give none. Returns the line that gave the size. */
function applyWithSize(
  reading: Reading,
  cave: Cave,
  lines: readonly AttributeLine[],
  sizes: readonly AttributeLine[],
): AttributeLine | undefined {
  const own = lines.findLast(({ name }) => sameName(name, 'Size'));
  if (own) {
    applySettings(cave, lines, reading.warnOfSetting);
    return own;
  }
  applySettings(
    cave,
    lines.filter(({ name }) => sameName(name, 'Intermission')),
  );
  const { intermission } = cave.settings;
  const xdcSize = findNamed(sizes, intermission ? 'IntermissionSize' : 'CaveSize');
  const size = xdcSize ?? findNamed(sizes, 'Size');
  applySettings(cave, xdcSize ? [{ ...xdcSize, name: 'Size' }, ...lines] : lines, reading.warnOfSetting);
  return size;
}

/** Where a file names no visible part, GDash shows the top left 40 by 22 cells, and XDC all of the map. */
function settleView(cave: Cave, size: AttributeLine | undefined, rows: readonly Line[]): void {
  const { settings } = cave;
  if (size) {
    const isLarge = settings.width > SLOTS.width.initial || settings.height > SLOTS.height.initial;
    if (isLarge && sameName(size.name, 'Size') && splitWords(size.value).length === 2) cave.isViewUnsaid = true;
    return;
  }
  const { visibleRight, visibleBottom } = INTERMISSION_VIEW;
  const fits = rows.length <= visibleBottom + 1 && rows.every(({ text }) => text.trim().length <= visibleRight + 1);
  if (!settings.intermission || rows.length === 0 || !fits) return;
  Object.assign(settings, INTERMISSION_VIEW);
  cave.isViewUnsaid = true;
}

/** Fills all but the inside of the visible part with the border. */
function wallInView(cave: Cave): void {
  const { width, height, visibleRight, visibleBottom, initialBorder } = cave.settings;
  const fill = { kind: 'FillRect', x2: width - 1, y2: height - 1, element: initialBorder } as const;
  cave.objects.push(
    { command: { ...fill, x1: visibleRight, y1: 0 } },
    { command: { ...fill, x1: 0, y1: visibleBottom } },
  );
}
