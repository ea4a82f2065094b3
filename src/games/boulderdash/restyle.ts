// The lines with which a `@set` changes its header, or a finished cave.
import type { Setting, SettingFault } from '../../graph/vocabulary.js';
import type { Cave, Header } from './cave.js';
import { findNamed, SET_TEXTS, sameName } from './formats/attribute-table.js';
import { applySettings, checkSetting } from './formats/attributes.js';

const MOST_LIVES = 99;

export function headerWith(header: Header, { name, value }: Setting): { header: Header; fault?: SettingFault } {
  const refused = (message: string, hint: string): { header: Header; fault: SettingFault } => ({
    header,
    fault: { part: 'value', message, hint },
  });
  const text = findNamed(SET_TEXTS, name);
  if (text) return { header: { ...header, [text.key]: value } };
  const [, first, second] = /^([1-9]\d{0,8})(?:\s+([1-9]\d{0,8}))?\s*(?:\/\/.*)?$/.exec(value)?.map(Number) ?? [];
  if (sameName(name, 'BonusLife')) {
    if (first && !second) return { header: { ...header, bonusLife: first } };
    return refused('BonusLife takes the score that earns a life', 'write for example: BonusLife=500');
  }
  const maxLives = second || Math.max(first, header.maxLives);
  if (first <= maxLives && maxLives <= MOST_LIVES) return { header: { ...header, lives: first, maxLives } };
  const message = `Lives takes how many a player starts with and, if you like, the most that he can have, up to ${MOST_LIVES}`;
  return refused(message, 'write for example: Lives=3 9');
}

export function caveWith(given: Cave, line: Setting): { cave: Cave; fault?: SettingFault } {
  if (sameName(line.name, 'Size')) return { cave: given, fault: { part: 'name', message: 'Size cannot be set here' } };
  const fault = checkSetting(line);
  if (fault) return { cave: given, fault };
  const cave = { ...given, settings: { ...given.settings }, amiga: undefined };
  applySettings(cave, [line]);
  return { cave };
}
