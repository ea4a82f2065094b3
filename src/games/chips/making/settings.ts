// The lines of `@cave`.
import { didYouMean } from '../../../grid/diagnostics.js';
import type { Setting, SettingFault } from '../../../grid/vocabulary.js';
import { ELEMENT_NAMES, findElement, NONE } from '../elements.js';
import { CELLS } from '../level.js';
import { isActor } from '../tiles.js';

export const LONGEST_TEXT = 254;
export const MOST_SECONDS = 999;

type Check = (value: string, name: string) => Omit<SettingFault, 'part'> | undefined;

const text: Check = (value, name) => {
  const [stranger] = /[^\x20-\x7e\xa0-\xff]/u.exec(value) ?? [];
  if (stranger) return { message: `${name} cannot hold "${stranger}"`, hint: 'a level stores its text as Latin-1' };
  if (value.length <= LONGEST_TEXT) return undefined;
  return { message: `${name} has ${value.length} characters, and the most is ${LONGEST_TEXT}` };
};

function upTo(most: number): Check {
  return (value, name) =>
    /^\d+$/.test(value) && Number(value) <= most
      ? undefined
      : { message: `expected a whole number from 0 to ${most} for ${name}, found ${value || 'nothing'}` };
}

function terrain(allowsNone: boolean): Check {
  return (value, name) => {
    const element = findElement(value);
    if (element !== undefined && !isActor(element) && (allowsNone || element !== NONE)) return undefined;
    const hint = element === undefined ? didYouMean(value, ELEMENT_NAMES) : undefined;
    return { message: `expected terrain for ${name}, found ${value || 'nothing'}`, hint };
  };
}

const password: Check = (value, name) =>
  /^[a-z]{4}$/i.test(value) ? undefined : { message: `expected four letters for ${name}, found ${value || 'nothing'}` };

const CHECKS = {
  Name: text,
  Hint: text,
  Author: text,
  Password: password,
  Time: upTo(MOST_SECONDS),
  Chips: upTo(CELLS),
  InitialFill: terrain(false),
  InitialBorder: terrain(true),
} as const;

type SettingName = keyof typeof CHECKS;
export const SETTING_NAMES = Object.keys(CHECKS) as SettingName[];

function known(name: string): SettingName | undefined {
  return SETTING_NAMES.find((other) => other.toLowerCase() === name.toLowerCase());
}

export function isTextSetting(name: string): boolean {
  const setting = known(name);
  return setting !== undefined && (CHECKS[setting] === text || setting === 'Password');
}

export function checkSetting({ name, value }: Setting): SettingFault | undefined {
  const setting = known(name);
  if (!setting) {
    const hint = didYouMean(name, SETTING_NAMES) ?? `expected one of ${SETTING_NAMES.join(', ')}`;
    return { part: 'name', message: `unknown attribute ${name}`, hint };
  }
  const fault = CHECKS[setting](value, setting);
  return fault && { part: 'value', ...fault };
}

/** Undefined if the generator leaves it to be supplied. The last line counts. */
export function settingIn(settings: readonly Setting[], name: SettingName): string | undefined {
  return settings.findLast((setting) => known(setting.name) === name)?.value;
}
