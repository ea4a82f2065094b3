// Which solution belongs to which level, and what becomes of those that a .tws file already holds.
import { InputError } from '../../../grid/diagnostics.js';
import type { CaveSet, Companion, Format, Lose, NamedFile, Reading, Target } from '../../format.js';
import { defineFormat } from '../../writing.js';
import { type Header, type Level, RULESET_NAMES, type Solution } from '../level.js';
import { verifySolution } from '../replay.js';
import { startsWith } from './bytes.js';
import { PASSWORD_LENGTH } from './dat-layout.js';
import { type LevelEntry, levelsOf, type NumberedLevel, packLevel } from './entry.js';
import { encodeHeader, encodeRecord, readRecords, SIGNATURE, type SolutionRecord } from './tws-records.js';

const MAX_LISTED = 5;

export const tws: Format<Level, Header, LevelEntry> = defineFormat({
  name: 'tws',
  extensions: ['.tws'],
  recognises: (bytes) => startsWith(bytes, SIGNATURE),
  read(_, fileName): never {
    const hint = `name the file of levels, as in \`cavewright verify set.dat --solutions ${fileName}\``;
    throw new InputError([{ severity: 'error', message: `${fileName} holds solutions, but no levels`, hint }]);
  },
  pack: packLevel,
  assemble,
  solutions: { attach, keepsAll },
});

/** For a format whose levels keep their solutions in a .tws file beside them. */
export const SOLUTIONS: Companion<Level, Header, LevelEntry> = {
  format: tws,
  names: (fileName) => [...new Set([`${stemOf(fileName)}.tws`, `${fileName}.tws`, `${stemOf(fileName)}.dac.tws`])],
};

export function stemOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*$/, '');
}

function attach(set: CaveSet<Level, Header>, file: NamedFile): Reading<Level, Header> {
  const { ruleset, records } = readRecords(file);
  if (ruleset !== set.header.ruleset) {
    const message = `${file.name} is not used: its solutions are for the ${RULESET_NAMES[ruleset]} rules, and the set is for the ${RULESET_NAMES[set.header.ruleset]} rules`;
    const hint = `a .dac file with the line ruleset=${ruleset} puts a .dat file under those rules`;
    return { set, warnings: [{ severity: 'warning', message, hint }] };
  }
  const solved = byLevel(records.filter(({ solution }) => solution));
  const unused = new Set(solved.values());
  const caves = set.caves.map((level, index) => {
    const record = solved.get(keyOf({ ...level, number: level.number ?? index + 1 }));
    if (record) unused.delete(record);
    return record ? { ...level, solution: record.solution } : level;
  });
  if (unused.size === 0) return { set: { ...set, caves }, warnings: [] };
  const listed = [...unused].slice(0, MAX_LISTED).map(({ number, password }) => `${number} (${password})`);
  const more = unused.size > MAX_LISTED ? ` and ${unused.size - MAX_LISTED} more` : '';
  const message = `${file.name} has solutions whose number and password match no level: ${listed.join(', ')}${more}`;
  return { set: { ...set, caves }, warnings: [{ severity: 'warning', message }] };
}

function* assemble(header: Header, entries: Iterable<LevelEntry>, lose: Lose, target?: Target): Generator<Uint8Array> {
  const earlier = (target?.existing && recordsOf(target.existing, header)) ?? new Map();
  let isEmpty = true;
  for (const level of findableLevels(header, entries, lose)) {
    const { record } = choose(level, earlier.get(keyOf(level)));
    if (!record) continue;
    if (isEmpty) yield encodeHeader(header.ruleset);
    isEmpty = false;
    yield encodeRecord(record);
  }
}

function keepsAll(header: Header, entries: Iterable<LevelEntry>, existing: NamedFile): boolean {
  const earlier = recordsOf(existing, header);
  if (!earlier) return false;
  for (const level of findableLevels(header, entries, () => {})) {
    if (!choose(level, earlier.get(keyOf(level))).displaces) earlier.delete(keyOf(level));
  }
  return [...earlier.values()].every(({ solution }) => !solution);
}

/** The record to write for a level, and whether that drops an earlier solution which is not known to be worse. */
function choose(level: NumberedLevel, earlier?: SolutionRecord): { record?: SolutionRecord; displaces?: boolean } {
  const [ours, theirs] = [level.solution, earlier?.solution];
  if (!earlier || !theirs) return { record: ours ? level : earlier };
  if (ours && String(encodeRecord(level)) === String(encodeRecord(earlier))) return { record: level };
  // Under rules that are not played, there is no telling which one wins.
  if (level.ruleset !== 'lynx') return ours ? { record: level, displaces: true } : { record: earlier };
  const ticksOf = (solution: Solution): number => {
    const { won, frame } = verifySolution(level, solution);
    return won ? frame : Infinity;
  };
  const theirTicks = ticksOf(theirs);
  if (theirTicks === Infinity) return { record: ours && level, displaces: true };
  return { record: ours && ticksOf(ours) < theirTicks ? level : earlier };
}

/** Undefined if the file is of no use to a set with this header. */
function recordsOf(file: NamedFile, header: Header): Map<string, SolutionRecord> | undefined {
  if (file.bytes.length === 0) return new Map();
  try {
    const { ruleset, records } = readRecords(file);
    if (ruleset === header.ruleset) return byLevel(records);
    return records.some(({ solution }) => solution) ? undefined : new Map();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Those that Tile World can find by a record's number and password. */
function* findableLevels(header: Header, entries: Iterable<LevelEntry>, lose: Lose): Generator<NumberedLevel> {
  const counts = new Map<string, number>();
  for (const level of quietLevels(header, entries)) counts.set(keyOf(level), (counts.get(keyOf(level)) ?? 0) + 1);
  for (const level of quietLevels(header, entries)) {
    const obstacle =
      (level.password.length !== PASSWORD_LENGTH && 'the level has no password of four letters') ||
      (level.number === 0 && 'Tile World has no level 0') ||
      (counts.get(keyOf(level)) !== 1 && 'another level has the same number and password');
    if (!obstacle) yield level;
    else if (level.solution) lose(`level ${level.number}: its solution is not kept, as ${obstacle}`);
  }
}

/** What the levels lose is for the file of levels to say. */
function quietLevels(header: Header, entries: Iterable<LevelEntry>): Iterable<NumberedLevel> {
  return levelsOf(header, entries, () => {});
}

/** Of two solutions for one level, the later counts. */
function byLevel(records: readonly SolutionRecord[]): Map<string, SolutionRecord> {
  const found = new Map<string, SolutionRecord>();
  for (const record of records) if (record.solution || !found.has(keyOf(record))) found.set(keyOf(record), record);
  return found;
}

function keyOf({ number, password }: SolutionRecord): string {
  return `${number} ${password}`;
}
