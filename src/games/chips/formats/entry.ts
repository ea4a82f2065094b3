// What every format of this game packs: the level itself, since its number is not known until the set is assembled.

import { counted } from '../../../diagnostics/words.js';
import type { Entry, Lose } from '../../format.js';
import { COMMENTS_LOST } from '../../writing.js';
import { type Header, type Level, RULESET_NAMES } from '../level.js';
import { FieldId } from './dat-layout.js';
import { asPlayed } from './overrides.js';
import { defaultPassword, Passwords } from './passwords.js';

export interface LevelEntry extends Entry {
  readonly level: Level;
}

export interface NumberedLevel extends Level {
  readonly number: number;
}

/** The header of a set that was read through a .dac file. */
export interface ConfiguredHeader extends Header {
  /** The lines that only a .dac file can hold, such as `lastlevel=144`. */
  readonly settings?: readonly string[];
}

export function packLevel(level: Level): LevelEntry {
  return { name: level.title, size: level.title.length, level };
}

/** For a binary format. */
export function loseComments(header: Header, entries: Iterable<LevelEntry>, lose: Lose): void {
  let hasComments = Boolean(header.comments?.length);
  for (const { level } of entries) hasComments ||= Boolean(level.comments?.length);
  if (hasComments) lose(COMMENTS_LOST);
}

/**
 * The levels as a file will hold them: under their entries' names, each with a number. A new level takes the number
 * of its place. One that is joined to a set in which its number is taken gets the next after the highest so far.
 * Either kind gets a new password if its own is taken. The levels of one file stay as their author has made them.
 */
export function* levelsOf(
  { ruleset, settings = [] }: ConfiguredHeader,
  entries: Iterable<LevelEntry>,
  lose: Lose,
): Generator<NumberedLevel> {
  for (const setting of settings) {
    // That one only says where the .dat file lay.
    if (!setting.startsWith('fileinsetsdir=')) lose(`the setting ${setting} is not kept: only a .dac file holds it`);
  }
  const passwords = new Passwords(new Set(Array.from(entries, ({ level }) => asPlayed(level).password)));
  const taken = new Set<number>();
  let place = 0;
  let highest = 0;
  let renumbered = 0;
  let rekeyed = 0;
  let strangers = 0;
  for (const { name, level, isJoined } of entries) {
    place++;
    const wanted = level.number ?? place;
    const isNewcomer = isJoined || level.number === undefined;
    const number = taken.has(wanted) && isNewcomer ? highest + 1 : wanted;
    taken.add(number);
    highest = Math.max(highest, number);
    if (level.number !== undefined && number !== wanted) renumbered++;
    if (level.ruleset !== ruleset) strangers++;
    const password = level.password || (level.number === undefined && defaultPassword(number)) || '';
    let numbered = { ...level, ruleset, number, title: name, password };
    const own = asPlayed(numbered).password;
    const free = isNewcomer ? passwords.take(own, number) : passwords.keep(own);
    if (free !== own) {
      rekeyed++;
      numbered = { ...numbered, password: free, fields: level.fields.filter(({ id }) => id !== FieldId.Password) };
    }
    if (level.solution && level.ruleset !== ruleset) {
      lose(`level ${number}: its solution is not kept, as it is for other rules than the set's`);
      yield { ...numbered, solution: undefined };
    } else yield numbered;
  }
  if (strangers > 0) {
    lose(`the set's ${RULESET_NAMES[ruleset]} rules now hold for ${counted(strangers, 'level')} made for other rules`);
  }
  if (renumbered === 1) lose('1 level has a new number, as its own was taken');
  if (renumbered > 1) lose(`${renumbered} levels have new numbers, as their own were taken`);
  if (rekeyed === 1) lose('1 level has a new password, as its own was taken');
  if (rekeyed > 1) lose(`${rekeyed} levels have new passwords, as their own were taken`);
}
