// The kinds of value that a property can have, each with its way to be read and written.

import { type Report, shortened } from '../../../diagnostics/report.js';
import type { Point } from '../../../grid/geometry.js';
import type { Color, Palette } from '../../../pixels/pixel-art.js';
import { unicodeEscape } from '../../../text/decode.js';
import { MOST_COLOURS } from '../level.js';
import { isMapCharacter } from '../map-codes.js';
import { DIRECTIONS, type Direction, isDirection } from '../tile.js';
import type { Property, Token } from './syntax.js';
import { partOf } from './syntax.js';

export interface Value<T> {
  /** Gives undefined for `none`, and after reporting a mistake. */
  read(property: Property, report: Report): T | undefined;
  write(value: T): string;
  /** The words that it may be, for an editor to offer. */
  readonly words?: readonly string[];
}

export const NONE = 'none';
export const CHARACTER_HINT = 'use one visible character other than . , : " / { }';

const COMPASS: Readonly<Record<string, string>> = { north: 'N', east: 'E', south: 'S', west: 'W' };
const SCREEN_MOVES: Readonly<Record<string, string>> = { U: 'N', R: 'E', D: 'S', L: 'W' };
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', '"': '"', '\\': '\\' };

export function isNone({ values }: Property): boolean {
  return values.length === 1 && values[0].text.toLowerCase() === NONE;
}

function some({ key, values }: Property, report: Report, hint: string): readonly Token[] {
  if (values.length === 0) report.error(key.range, `${key.text} has no value`, hint);
  return values;
}

function single(property: Property, report: Report, hint: string): Token | undefined {
  const [first, second] = some(property, report, hint);
  return second ? report.error(second.range, `${property.key.text} takes one value`, hint) : first;
}

function spelt(text: string): string {
  const word = text.toLowerCase();
  return Object.hasOwn(COMPASS, word) ? COMPASS[word].toLowerCase() : word;
}

export function choice<Word extends string>(words: readonly Word[], { orNone = false } = {}): Value<Word> {
  const all = orNone ? [...words, NONE] : words;
  const hint = `write ${all.slice(0, -1).join(', ')} or ${all.at(-1)}`;
  return {
    read(property, report) {
      const token = single(property, report, hint);
      if (!token || (orNone && isNone(property))) return undefined;
      const found = words.find((word) => word.toLowerCase() === spelt(token.text));
      const long = all.filter((word) => word.length > 2);
      return found ?? report.unknown(`${property.key.text} value`, token, long, hint);
    },
    write: (word) => word,
    words: all,
  };
}

const YES_OR_NO = choice(['yes', 'no']);

export const FLAG: Value<boolean> = {
  read(property, report) {
    const [first, second] = property.values.map(({ text }) => text.toLowerCase());
    if (!second && (first === 'true' || first === 'false')) return first === 'true';
    const word = YES_OR_NO.read(property, report);
    return word && word === 'yes';
  },
  write: (flag) => (flag ? 'yes' : 'no'),
  words: YES_OR_NO.words,
};

export const TEXT: Value<string> = {
  read({ values: [token] }, report) {
    if (!token?.quotes) return token?.text ?? '';
    return token.text.replace(/\\(?:u([0-9a-fA-F]{4})|(.?))/gsu, (whole, code, letter, offset) => {
      if (code) return String.fromCharCode(Number.parseInt(code, 16));
      if (letter in ESCAPES) return ESCAPES[letter];
      report.error(partOf(token, offset, whole.length), `unknown escape ${whole}`, 'write \\\\ for a backslash');
      return '';
    });
  },
  write(text) {
    const escaped = text.replace(/["\\\p{Cc}\p{Cs}\u2028\u2029\ufeff]/gu, (character) => {
      const letter = Object.keys(ESCAPES).find((key) => ESCAPES[key] === character);
      return letter ? `\\${letter}` : unicodeEscape(character);
    });
    return `"${escaped}"`;
  },
};

export const CHARACTER: Value<string> = {
  read(property, report) {
    const token = single(property, report, CHARACTER_HINT);
    if (!token || isNone(property)) return undefined;
    if (isMapCharacter(token.text)) return token.text;
    return report.error(token.range, `"${shortened(token.text)}" cannot stand for a tile`, CHARACTER_HINT);
  },
  write: (character) => character,
};

const COLOUR_HINT = 'a colour is a word, such as red';

function colourOf({ text, range }: Token, report: Report): string | undefined {
  if (/^[a-z]\w*$/i.test(text) && text.toLowerCase() !== NONE) return text.toLowerCase();
  return report.error(range, `${shortened(text)} cannot be the name of a colour`, COLOUR_HINT);
}

export const COLOUR: Value<string> = {
  read(property, report) {
    const token = single(property, report, COLOUR_HINT);
    return token && !isNone(property) ? colourOf(token, report) : undefined;
  },
  write: (colour) => colour,
};

export const COLOURS: Value<readonly string[]> = {
  read(property, report) {
    if (isNone(property)) return [];
    const tokens = some(property, report, COLOUR_HINT);
    const colours = [...new Set(tokens.flatMap((token) => colourOf(token, report) ?? []))];
    if (colours.length <= MOST_COLOURS) return colours;
    return report.error(property.key.range, `over the limit of ${MOST_COLOURS} colours`, 'name fewer');
  },
  write: (colours) => colours.join(', ') || NONE,
};

export const MOVEMENT: Value<readonly Direction[]> = {
  read(property, report) {
    if (isNone(property)) return [];
    const hint = 'write some of N, E, S and W, or all, or none';
    const letters = some(property, report, hint).map((token) => {
      const word = spelt(token.text).toUpperCase();
      if (word === 'ALL') return DIRECTIONS.join('');
      return /^[NESW]+$/.test(word) ? word : report.unknown('direction', token, Object.keys(COMPASS), hint);
    });
    return DIRECTIONS.filter((direction) => letters.some((word) => word?.includes(direction)));
  },
  write: (directions) => directions.join(', ') || NONE,
  words: [...DIRECTIONS, 'all', NONE],
};

export const MOVES: Value<string> = {
  read(property, report) {
    const hint = 'a move is N, E, S or W';
    const tokens = some(property, report, hint);
    for (const token of tokens) {
      const wrong = /[^NESWnesw]/u.exec(token.text);
      if (!wrong) continue;
      const meant = SCREEN_MOVES[wrong[0].toUpperCase()] ?? '';
      const advice = isDirection(meant) ? `did you mean ${meant}? ${hint}` : hint;
      return report.error(partOf(token, wrong.index, wrong[0].length), `unknown move "${wrong[0]}"`, advice);
    }
    return tokens.map(({ text }) => text.toUpperCase()).join('');
  },
  write: (moves) => moves || '""',
};

export const PLACE: Value<Point> = {
  read({ key, values }, report) {
    const wrong = values.find(({ text }) => !/^\d+(\.\d+)?$/.test(text) || Number(text) > 100);
    if (values.length === 2 && !wrong) return { x: Number(values[0].text), y: Number(values[1].text) };
    const hint = "they are percent of the world map's width and height, as in Place: 20, 75";
    return report.error((wrong ?? key).range, `${key.text} takes two numbers from 0 to 100`, hint);
  },
  write: ({ x, y }) => [x, y].map((share) => Number(share.toFixed(4))).join(', '),
};

function rgbOf({ text, range }: Token, report: Report): Color | undefined {
  if (/^#[0-9a-f]{6}$/i.test(text)) return Number.parseInt(text.slice(1), 16);
  if (/^#[0-9a-f]{3}$/i.test(text)) return Number.parseInt(text.slice(1).replace(/./g, '$&$&'), 16);
  return report.error(range, `${shortened(text)} is not an RGB colour`, 'write it as #RRGGBB, such as #e8443a');
}

export const RGB: Value<Color> = {
  read(property, report) {
    const token = single(property, report, 'write it as #RRGGBB');
    return token && rgbOf(token, report);
  },
  write: (color) => `#${color.toString(16).padStart(6, '0')}`,
};

export const PALETTE: Value<Palette> = {
  read(property, report) {
    const hint = 'write pairs of a character and a colour, as in Palette: a #e8443a, b #ffffff';
    const tokens = some(property, report, hint).filter(({ text }, at) => text !== '=' || at === 0);
    const palette: Record<string, Color> = {};
    for (let at = 0; at < tokens.length; at += 2) {
      const [ink, color] = [tokens[at], tokens[at + 1]];
      if (!/^[A-Za-z0-9#*+@%&$~^!?<>_-]$/.test(ink.text)) {
        return report.error(ink.range, `${shortened(ink.text)} cannot stand for a pixel`, hint);
      }
      if (!color) report.error(ink.range, `${ink.text} is given no colour`, hint);
      palette[ink.text] = (color && rgbOf(color, report)) ?? 0;
    }
    return palette;
  },
  write: (palette) =>
    Object.keys(palette)
      .sort()
      .map((ink) => `${ink} ${RGB.write(palette[ink])}`)
      .join(', '),
};
