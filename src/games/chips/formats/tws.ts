// Which solution belongs to which level, and what becomes of those that a .tws file already holds.
import { InputError } from '../../../diagnostics/diagnostics.js';
import type { CaveSet, Companion, Format, Lose, NamedFile, Reading, Target } from '../../format.js';
import { defineFormat } from '../../writing.js';
import { type Header, type Level, RULESET_NAMES, type Solution } from '../level.js';
import { verifySolution } from '../replay.js';
import { startsWith } from './bytes.js';
import { PASSWORD_LENGTH } from './dat-layout.js';
import { type LevelEntry, levelsOf, type NumberedLevel, packLevel } from './entry.js';
import { asPlayed } from './overrides.js';
import { solutionNames } from './tws-names.js';
import { encodeHeader, encodeRecord, readRecords, rulesetOf, SIGNATURE, type SolutionRecord } from './tws-records.js';

/** What Tile World knows a level by. */
type Label = Pick<SolutionRecord, 'number' | 'password'>;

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
  solutions: { attach, suits, keepsAll },
});

/** For a format whose levels keep their solutions in a .tws file beside them. */
export const SOLUTIONS: Companion<Level, Header, LevelEntry> = { format: tws, names: solutionNames };

/** A damaged file is not passed over, so that reading it names the damage. */
function suits({ ruleset }: Header, { bytes }: NamedFile): boolean {
  return (rulesetOf(bytes) ?? ruleset) === ruleset;
}

function attach(set: CaveSet<Level, Header>, file: NamedFile): Reading<Level, Header> {
  const { ruleset, records } = readRecords(file);
  if (ruleset !== set.header.ruleset) {
    const message = `${file.name} is not used: its solutions are for the ${RULESET_NAMES[ruleset]} rules, and the set is for the ${RULESET_NAMES[set.header.ruleset]} rules`;
    const hint = `a .dac file with the line ruleset=${ruleset} puts a .dat file under those rules`;
    return { set, warnings: [{ severity: 'warning', message, hint }] };
  }
  const labels = set.caves.map((level, index) => labelOf({ ...level, number: level.number ?? index + 1 }));
  const solved = byLevel(
    records.filter(({ solution }) => solution),
    labels,
  );
  const unused = new Set(solved.values());
  const caves = set.caves.map((level, index) => {
    const record = solved.get(keyOf(labels[index]));
    if (record) unused.delete(record);
    return record ? { ...level, solution: record.solution } : level;
  });
  if (unused.size === 0) return { set: { ...set, caves }, warnings: [] };
  const listed = [...unused].slice(0, MAX_LISTED).map(({ number, password }) => `${number} (${password})`);
  const more = unused.size > MAX_LISTED ? ` and ${unused.size - MAX_LISTED} more` : '';
  const message = `${file.name} has solutions whose password belongs to no level, or to several: ${listed.join(', ')}${more}`;
  return { set: { ...set, caves }, warnings: [{ severity: 'warning', message }] };
}

function* assemble(header: Header, entries: Iterable<LevelEntry>, lose: Lose, target?: Target): Generator<Uint8Array> {
  const earlier = (target?.existing && recordsOf(target.existing, header, entries)) ?? new Map();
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
  const earlier = recordsOf(existing, header, entries);
  if (!earlier) return false;
  for (const level of findableLevels(header, entries, () => {})) {
    if (!choose(level, earlier.get(keyOf(level))).displaces) earlier.delete(keyOf(level));
  }
  return [...earlier.values()].every(({ solution }) => !solution);
}

/** The record to write for a level, and whether that drops an earlier solution which is not known to be worse. */
function choose(level: NumberedLevel, found?: SolutionRecord): { record?: SolutionRecord; displaces?: boolean } {
  const earlier = found && { ...found, number: level.number };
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
function recordsOf(
  file: NamedFile,
  header: Header,
  entries: Iterable<LevelEntry>,
): Map<string, SolutionRecord> | undefined {
  if (file.bytes.length === 0) return new Map();
  try {
    const { ruleset, records } = readRecords(file);
    if (ruleset === header.ruleset) return byLevel(records, Array.from(quietLevels(header, entries), labelOf));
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
function* quietLevels(header: Header, entries: Iterable<LevelEntry>): Generator<NumberedLevel> {
  for (const level of levelsOf(header, entries, () => {})) yield { ...level, ...labelOf(level) };
}

function labelOf(level: NumberedLevel): Label {
  return { number: level.number, password: asPlayed(level).password };
}

/**
 * Each record under the key of its level, or else under its own. As in Tile World, the later of two solutions counts,
 * and a level that has a new number is known by its password, if no other has that.
 */
function byLevel(records: readonly SolutionRecord[], levels: readonly Label[]): Map<string, SolutionRecord> {
  const found = new Map<string, SolutionRecord>();
  for (const record of records) if (record.solution || !found.has(keyOf(record))) found.set(keyOf(record), record);
  const soleOwners = new Map<string, Label | undefined>();
  for (const level of levels) soleOwners.set(level.password, soleOwners.has(level.password) ? undefined : level);
  for (const [key, record] of [...found].reverse()) {
    const owner = soleOwners.get(record.password);
    if (!owner || found.get(keyOf(owner))?.solution) continue;
    found.delete(key);
    found.set(keyOf(owner), record);
  }
  return found;
}

function keyOf({ number, password }: Label): string {
  return `${number} ${password}`;
}
