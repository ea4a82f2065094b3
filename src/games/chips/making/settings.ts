// The lines of `@cave`.

import { didYouMean } from '../../../diagnostics/diagnostics.js';
import { type Check, expected, SettingTable, upTo } from '../../setting-table.js';
import { ELEMENT_NAMES, findElement, NONE } from '../elements.js';
import { CELLS } from '../level.js';
import { isActor } from '../tiles.js';

export const LONGEST_TEXT = 254;
export const MOST_SECONDS = 999;

const text: Check = (value, name) => {
  const [stranger] = /[^\x20-\x7e\xa0-\xff]/u.exec(value) ?? [];
  if (stranger) return { message: `${name} cannot hold "${stranger}"`, hint: 'a level stores its text as Latin-1' };
  if (value.length <= LONGEST_TEXT) return undefined;
  return { message: `${name} has ${value.length} characters, and the most is ${LONGEST_TEXT}` };
};

function terrain(allowsNone: boolean): Check {
  return (value, name) => {
    const element = findElement(value);
    if (element !== undefined && !isActor(element) && (allowsNone || element !== NONE)) return undefined;
    const hint = element === undefined ? didYouMean(value, ELEMENT_NAMES) : undefined;
    return { ...expected('terrain', name, value), hint };
  };
}

const password: Check = (value, name) =>
  /^[a-z]{4}$/i.test(value) ? undefined : expected('four letters', name, value);

const CHECKS = {
  Name: text,
  Hint: text,
  Author: text,
  Password: password,
  Time: upTo(MOST_SECONDS),
  Chips: upTo(CELLS),
  InitialFill: terrain(false),
  InitialBorder: terrain(true),
};

export const SETTINGS = new SettingTable(CHECKS, ['Name', 'Hint', 'Author', 'Password']);
