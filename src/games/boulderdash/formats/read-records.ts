// Replays, demos, high scores and comments.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../../diagnostics/limits.js';
import { type Cave, type Notes, newReplay, type Replay } from '../cave.js';
import { parseDemoMoves, parseMoves } from '../moves.js';
import { isStale } from '../replay.js';
import {
  FINGERPRINT,
  findNamed,
  KEPT_PREFIX,
  MAX_LEVELS,
  REPLAY_TEXTS,
  REPLAY_VALUES,
  sameName,
} from './attribute-table.js';
import { type AttributeLine, type Line, partOf, type Reading, splitAttribute, uncommented } from './reading.js';
import type { NoteSections, ReplaySection } from './sections.js';
import { readWords } from './slots.js';
import { parseInteger } from './values.js';

/** Adds the high scores and the comments to a cave or a header. */
export function readNotes(reading: Reading, sections: NoteSections, notes: Notes): void {
  for (const comment of sections.comments) {
    const kept = comment.startsWith(KEPT_PREFIX) && /^([^=]*)=(.*)$/s.exec(comment.slice(KEPT_PREFIX.length));
    if (kept) notes.unknown.push({ name: kept[1], value: kept[2] });
    else notes.comments.push(comment);
  }
  for (const line of sections.highScores) {
    if (keepFingerprint(line, notes)) continue;
    const [, digits = '', name] = /^([+-]?\d+)[ \t](.+)$/s.exec(line.text) ?? [];
    const score = parseInteger(digits);
    if (score === undefined) reading.drop(line, 'expected a score, a space and a name');
    else notes.highScores.push({ score, name });
  }
}

/** Adds a replay to a cave that is otherwise complete, and that takes `work` cells to draw. */
export function readReplay(reading: Reading, section: ReplaySection, cave: Cave, work: number): void {
  const replay = newReplay(section.isDemo ? { player: '???' } : {});
  const moves: string[] = [];
  for (const line of section.lines) {
    if (keepFingerprint(line, cave)) continue;
    const attribute = splitAttribute(line, (name) => findNamed(REPLAY_TEXTS, name) !== undefined);
    if (!attribute) moves.push(uncommented(line).text);
    else if (sameName(attribute.name, 'Movements')) moves.push(attribute.value);
    else readReplayAttribute(reading, attribute, replay);
  }
  try {
    replay.moves = (section.isDemo ? parseDemoMoves : parseMoves)(moves.join(' '));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reading.fail(section.tag, error.diagnostics[0].message);
  }
  reading.spend('fileCells', replay.moves.length, section.tag);
  if (replay.level < 1 || replay.level > MAX_LEVELS) {
    reading.note(section.tag, `there is no level ${replay.level}; this replay is taken to be of level 1`);
    replay.level = 1;
  }
  const cells = replay.moves.length * cave.settings.width * cave.settings.height;
  if (cells > LIMITS.replayWork.most) reading.fail(section.tag, overLimit('replayWork').message);
  else reading.spend('fileReplayWork', cells * (section.levels?.length ?? 1), section.tag);
  for (const level of section.levels ?? [replay.level]) cave.replays.push({ ...replay, level });
  if (replay.checksum === 0 || reading.failed || !reading.mayCheck(work)) return;
  if (isStale(replay, cave))
    reading.note(section.tag, 'the CheckSum of this replay is wrong: the cave has changed since it was recorded');
}

function readReplayAttribute(reading: Reading, attribute: AttributeLine, replay: Replay): void {
  const { name, value } = attribute;
  const text = findNamed(REPLAY_TEXTS, name);
  const slot = findNamed(REPLAY_VALUES, name);
  if (text) {
    replay[text.key] = value;
  } else if (slot) {
    const [parsed] = readWords([slot.type], value, reading.complainOf(attribute));
    if (parsed !== undefined) Object.assign(replay, { [slot.key]: parsed });
  } else {
    replay.unknown ??= [];
    replay.unknown.push({ name, value });
    reading.note(partOf(attribute.line, 0, name.length), `unknown setting ${name} in a replay`);
  }
}

function keepFingerprint({ text }: Line, notes: Notes): boolean {
  if (!sameName(text.slice(0, FINGERPRINT.length), FINGERPRINT)) return false;
  notes.unknown.push({ name: FINGERPRINT, value: text.slice(FINGERPRINT.length + 1) });
  return true;
}
