// The lines of `@cave`.
import { didYouMean } from '../../../grid/diagnostics.js';
import { readElement, type Setting, type SettingFault } from '../../../grid/vocabulary.js';
import type { TileVocabulary } from '../vocabulary.js';
import { coloursOf } from './roles.js';

/** Each one that is supplied doubles the search for a good place. */
const MOST_CRYSTALS = 6;

type Check = (value: string, name: string, vocabulary: TileVocabulary) => Omit<SettingFault, 'part'> | undefined;

const text: Check = () => undefined;

const crystals: Check = (value, name) =>
  /^\d+$/.test(value) && Number(value) <= MOST_CRYSTALS
    ? undefined
    : { message: `expected a whole number from 0 to ${MOST_CRYSTALS} for ${name}, found ${value || 'nothing'}` };

const truth: Check = (value, name) =>
  /^(true|false)$/i.test(value)
    ? undefined
    : { message: `expected true or false for ${name}, found ${value || 'nothing'}` };

const colours: Check = (value, name, { tiles }) => {
  const known = coloursOf(tiles);
  const stranger = wordsOf(value).find((word) => !known.some((colour) => colour.toLowerCase() === word));
  if (stranger === undefined) return undefined;
  const hint = didYouMean(stranger, known) ?? `the tiles have ${known.join(', ')}`;
  return { message: `expected colours for ${name}, found ${stranger}`, hint };
};

function ground(allowsNone: boolean): Check {
  return (value, name, vocabulary) => {
    const element = readElement(value, vocabulary);
    if (typeof element === 'number' && (allowsNone || element !== vocabulary.none)) return undefined;
    const hint = element === undefined ? didYouMean(value, vocabulary.names) : undefined;
    return { message: `expected a tile for ${name}, found ${value || 'nothing'}`, hint };
  };
}

const CHECKS = {
  Name: text,
  Author: text,
  Inactive: colours,
  Crystals: crystals,
  Tidy: truth,
  InitialFill: ground(false),
  InitialBorder: ground(true),
} as const;

type SettingName = keyof typeof CHECKS;
const NAMES = Object.keys(CHECKS) as SettingName[];

function known(name: string): SettingName | undefined {
  return NAMES.find((other) => other.toLowerCase() === name.toLowerCase());
}

/** In lower case. */
export function wordsOf(value: string): string[] {
  return value.toLowerCase().match(/[^\s,]+/g) ?? [];
}

export function isTextSetting(name: string): boolean {
  const setting = known(name);
  return setting !== undefined && [text, colours].includes(CHECKS[setting]);
}

export function checkSetting({ name, value }: Setting, vocabulary: TileVocabulary): SettingFault | undefined {
  const setting = known(name);
  if (!setting) {
    const hint = didYouMean(name, NAMES) ?? `expected one of ${NAMES.join(', ')}`;
    return { part: 'name', message: `unknown attribute ${name}`, hint };
  }
  const fault = CHECKS[setting](value, setting, vocabulary);
  return fault && { part: 'value', ...fault };
}

/** Undefined if the generator leaves it to be supplied. The last line counts. */
export function settingIn(settings: readonly Setting[], name: SettingName): string | undefined {
  return settings.findLast((setting) => known(setting.name) === name)?.value;
}
