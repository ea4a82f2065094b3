// Writes a set that draws no message from GDash, but for another program's settings.
// Reading it and writing it again gives the same bytes.
import { objectText } from '../../../graph/objects/index.js';
import type { Setting } from '../../../graph/vocabulary.js';
import type { Grid } from '../../../grid/grid.js';
import type { Entry } from '../../format.js';
import { type Cave, type CaveObject, type Header, LEVELS, type Notes, newHeader, type Replay } from '../cave.js';
import { colorName, DEFAULT_COLORS } from '../colors.js';
import { ELEMENT_NAMES } from '../elements.js';
import { makeMoves } from '../moves.js';
import { isStale, verifyReplay } from '../replay.js';
import { lossesToCave } from './amiga/to-cave.js';
import {
  FINGERPRINT,
  isForeign,
  KEPT_PREFIX,
  REPLAY_TEXTS,
  REPLAY_VALUES,
  SET_TEXTS,
  SOUNDS,
  sameName,
  TEXTS,
  type TextAttribute,
} from './attribute-table.js';
import { isUnknownSetting } from './attributes.js';
import { type Lose, lowerObjects } from './lower.js';
import { NO_BONUS_LIFE, VERSION } from './read.js';
import { makeLongText } from './values.js';
import { MapWriter } from './write-map.js';
import { settingLines } from './write-settings.js';

export const LIMIT = { bytes: 2 ** 21, why: 'GDash opens no file above 2,097,152 bytes' };

const NAME = TEXTS.flatMap(({ name, key }) => (key === 'name' ? { name, key } : []));
const OTHER_TEXTS = TEXTS.filter(({ key }) => key !== 'name');
const encoder = new TextEncoder();

export interface BdcffEntry extends Entry {
  /** All that follows the cave's name. */
  readonly body: Uint8Array;
  readonly losses: readonly string[];
  /** Present if other caves have a say in the body: it needs map codes, or may have to be made selectable. */
  readonly cave?: Cave;
}

export function packBdcff(cave: Cave): BdcffEntry {
  const maps = new MapWriter(cave.map ? [cave.map] : []);
  const standsAlone = maps.declarations.length === 0 && cave.settings.selectable;
  const { body, losses } = caveBody(cave, maps);
  return { name: cave.name, size: body.length, body, losses, cave: standsAlone ? undefined : cave };
}

export function* assembleBdcff(header: Header, entries: Iterable<BdcffEntry>, lose: Lose): Generator<Uint8Array> {
  let size = 0;
  for (const chunk of chunksOf(header, entries, lose)) {
    size += chunk.length;
    yield chunk;
  }
  if (size > LIMIT.bytes) {
    lose(`the file has ${size} bytes, and GDash opens none above ${LIMIT.bytes}: split the set`);
  }
}

function* chunksOf(header: Header, entries: Iterable<BdcffEntry>, lose: Lose): Generator<Uint8Array> {
  const { maps, hasStart } = survey(entries);
  const codes = section('mapcodes', maps.declarations.length > 0 ? ['Length=1', ...maps.declarations] : []);
  yield encode(['[BDCFF]', `Version=${VERSION}`, ...codes, '[game]', ...headerLines(header, lose)]);
  let number = 0;
  for (const entry of entries) {
    number++;
    const loseOfCave: Lose = (what) => lose(`cave ${number}: ${what}`);
    let { cave } = entry;
    if (cave && !hasStart && number === 1) {
      loseOfCave('it is made Selectable, as GDash needs one such cave');
      cave = { ...cave, settings: { ...cave.settings, selectable: true } };
    }
    const { body, losses } = cave ? caveBody(cave, maps) : entry;
    const { comments = [] } = (entry.formerHeader ?? {}) as Partial<Header>;
    yield encode(['', '[cave]', ...textLines(NAME, entry, loseOfCave), ...commentLines(comments, loseOfCave)]);
    yield body;
    for (const loss of losses) loseOfCave(loss);
  }
  yield encode(['[/game]', '[/BDCFF]']);
}

/** What must be known of all caves before the first is written. */
function survey(entries: Iterable<BdcffEntry>): { maps: MapWriter; hasStart: boolean } {
  const elements = new Set<number>();
  // Only a map that brings a new element can need a new code, so few are held.
  const novel: Grid[] = [];
  let hasStart = false;
  for (const { cave } of entries) {
    hasStart ||= cave?.settings.selectable ?? true;
    if (!cave?.map) continue;
    const known = elements.size;
    for (const element of cave.map.cells) elements.add(element);
    if (elements.size > known) novel.push(cave.map);
  }
  return { maps: new MapWriter(novel), hasStart };
}

function encode(lines: readonly string[]): Uint8Array {
  return encoder.encode(`${lines.join('\n')}\n`);
}

/** Nothing, if there are no lines. */
function section(name: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`[${name}]`, ...lines, `[/${name}]`];
}

function headerLines(header: Header, lose: Lose): string[] {
  const usual = newHeader('');
  const hasLives = header.lives !== usual.lives || header.maxLives !== usual.maxLives;
  return [
    ...textLines(SET_TEXTS, header, lose),
    ...(hasLives ? [`Lives=${header.lives} ${header.maxLives}`] : []),
    // GDash divides by it.
    ...(header.bonusLife === usual.bonusLife ? [] : [`BonusLife=${header.bonusLife || NO_BONUS_LIFE}`]),
    `Levels=${header.levels ?? LEVELS.length}`,
    ...noteLines(header, lose),
  ];
}

/** A cave for a file that has its own map codes, and whose `[game]` gives each cave what `inherited` has. */
export function caveLines(cave: Cave, maps: MapWriter, inherited: Cave): string[] {
  return ['[cave]', ...textLines(NAME, cave, () => {}), ...bodyLines(cave, maps, inherited).lines];
}

function caveBody(cave: Cave, maps: MapWriter): Pick<BdcffEntry, 'body' | 'losses'> {
  const { lines, losses } = bodyLines(cave, maps);
  return { body: encode(lines), losses };
}

function bodyLines(original: Cave, maps: MapWriter, inherited?: Cave): { lines: string[]; losses: string[] } {
  const losses = new Set(original.amiga && lossesToCave(original.amiga));
  const lose: Lose = (what) => losses.add(what);
  const cave = { ...original, objects: lowerObjects(original, lose) };
  // Objects can be drawn otherwise than before only where a loss has been named.
  const replays = losses.size > 0 ? cave.replays.filter((it) => survives(it, original, cave, lose)) : cave.replays;
  const { rows = [], points = [] } = cave.map ? maps.write(cave.map) : {};
  const colors = cave.colors.map((color, index) => colorName(color) ?? DEFAULT_COLORS[index]).join(' ');
  const lines = [
    ...commentLines(cave.comments, lose),
    ...textLines(OTHER_TEXTS, cave, lose),
    ...settingLines(cave, lose, inherited?.settings),
    ...(colors === (inherited?.colors ?? DEFAULT_COLORS).join(' ') ? [] : [`Colors=${colors}`]),
    ...SOUNDS.filter((name) => cave.muted.includes(name)).map((name) => `${name}=false`),
    ...noteLines({ ...cave, comments: [] }, lose),
    ...section('map', withCutOff(rows, cave)),
    ...section('objects', objectLines([...points, ...cave.objects])),
    ...replays.flatMap((replay) => section('replay', replayLines(replay, cave, lose))),
  ];
  return { lines: [...lines, '[/cave]'], losses: [...losses] };
}

function withCutOff(rows: readonly string[], { cutOff = [] }: Cave): string[] {
  return [...rows.map((row, y) => row + (cutOff[y] ?? '')), ...cutOff.slice(rows.length)];
}

function survives(replay: Replay, original: Cave, lowered: Cave, lose: Lose): boolean {
  const { level } = replay;
  if (!LEVELS.includes(level) || verifyReplay(lowered, replay).won || !verifyReplay(original, replay).won) return true;
  lose(`a replay of level ${level} would no longer win, and is not kept`);
  return false;
}

function objectLines(objects: readonly CaveObject[]): string[] {
  const everyLevel = LEVELS.join();
  const lines: string[] = [];
  let current = everyLevel;
  const limitTo = (levels: string): void => {
    if (levels === current) return;
    if (current !== everyLevel) lines.push('[/Level]');
    if (levels !== everyLevel) lines.push(`[Level=${levels}]`);
    current = levels;
  };
  for (const { command, levels = LEVELS } of objects) {
    limitTo(levels.join());
    lines.push(objectText(command, ELEMENT_NAMES));
  }
  limitTo(everyLevel);
  return lines;
}

export function replayLines(replay: Replay, cave: Cave, lose: Lose): string[] {
  if (!LEVELS.includes(replay.level)) {
    lose(`the replay of level ${replay.level} is not kept`);
    return [];
  }
  const stale = isStale(replay, cave);
  if (stale) lose(`a wrong CheckSum in a replay of level ${replay.level} is not kept`);
  const isFalseClaim = stale && replay.success && !verifyReplay(cave, replay).won;
  if (isFalseClaim) lose(`a replay of level ${replay.level} no longer wins, and is written with Success=false`);
  const written = isFalseClaim ? { ...replay, success: false } : replay;
  const values = REPLAY_VALUES.filter(({ key }) => key !== 'checksum' || (replay.checksum !== 0 && !stale));
  return [
    ...values.map(({ name, key, type }) => `${name}=${type === 'int' ? Number(written[key]) | 0 : written[key]}`),
    ...textLines(REPLAY_TEXTS, replay, lose),
    ...(replay.unknown ?? []).map((setting) => settingLine(setting, lose)),
    `Movements=${makeMoves(replay.moves)}`,
  ];
}

function noteLines({ comments, unknown, highScores }: Notes, lose: Lose): string[] {
  const kept = unknown.filter(({ name }) => !sameName(name, FINGERPRINT));
  if (kept.length < unknown.length) lose(`a ${FINGERPRINT} is not kept, as it would no longer match`);
  const scores = highScores.map(({ score, name }) => `${score} ${oneLine(name, 'a high score', lose) || '???'}`);
  return [
    ...commentLines(comments, lose),
    ...kept.map((setting) => (standsAsItIs(setting) ? '' : `;${KEPT_PREFIX}`) + settingLine(setting, lose)),
    ...section('highscore', scores),
  ];
}

function commentLines(comments: readonly string[], lose: Lose): string[] {
  return comments.map((comment) => `;${oneLine(comment, 'a comment', lose)}`);
}

/** GDash keeps another program's setting, but crashes on one without a name. */
function standsAsItIs(setting: Setting): boolean {
  return isForeign(setting.name) && /^[^\s;[]/.test(setting.name) && isUnknownSetting(setting);
}

function settingLine({ name, value }: Setting, lose: Lose): string {
  return oneLine(`${name}=${value}`, name, lose);
}

function textLines<Key extends string>(
  attributes: readonly TextAttribute<Key>[],
  owner: Readonly<Record<Key, string>>,
  lose: Lose,
): string[] {
  return attributes.flatMap(({ name, key, long }) => {
    const value = owner[key] && oneLine(long ? makeLongText(owner[key]) : owner[key], name, lose);
    return value === '' ? [] : [`${name}=${value}`];
  });
}

/** Keeps a user's text from ending its line, or the file. */
function oneLine(text: string, owner: string, lose: Lose): string {
  const joined = text.replace(/[\r\n\0]+/g, ' ');
  let end = joined.length;
  while (joined[end - 1] === ' ') end--;
  const line = joined.slice(0, end);
  if (line !== text) lose(`line breaks and final spaces in ${owner} are not kept`);
  return line;
}
