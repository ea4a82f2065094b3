// The words that fill an attribute's slots, and the escapes of long text.
import { didYouMean, type Misnomers } from '../../../diagnostics/diagnostics.js';
import { decodeCharacters } from '../../../text/decode.js';
import { ELEMENT_NAMES, findElement, MISNOMERS, PLAIN } from '../elements.js';
import { CERTAIN, SCHEDULINGS, type SlotType } from '../settings.js';

export type Complain = (message: string, hint?: string) => void;

export type SlotValue = number | boolean | string;

interface WordType {
  /** Completes "expected …". */
  readonly expected: string;
  /** For spelling suggestions. */
  readonly words?: readonly string[];
  readonly misnomers?: Misnomers;
  /** `area` is the number of cells in the cave. */
  parse(word: string, area: number): SlotValue | undefined;
  make(value: SlotValue, area: number): string;
}

/** By `Direction`. */
const DIRECTIONS = ['up', 'upright', 'right', 'downright', 'down', 'downleft', 'left', 'upleft', 'none'];
const TRUE_WORDS = ['true', 'on', 'yes', '1'];
const FALSE_WORDS = ['false', 'off', 'no', '0'];
const INTEGER = /^[+-]?\d+/;
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/i;

/** Ignores whatever follows the digits, as GDash does. */
export function parseInteger(word: string): number | undefined {
  const value = Number(INTEGER.exec(word)?.[0]);
  return value === (value | 0) ? value | 0 : undefined;
}

function parseBoolean(word: string): boolean | undefined {
  const lower = word.toLowerCase();
  if (TRUE_WORDS.includes(lower)) return true;
  return FALSE_WORDS.includes(lower) ? false : undefined;
}

/** What follows the number in a word of this type, and is not read. */
export function unreadTail(type: SlotType, word: string): string {
  if (type === 'int') return word.replace(INTEGER, '');
  return type === 'prob' || type === 'ratio' ? word.replace(DECIMAL, '') : '';
}

/** A share from 0 to 1, kept as a whole number of parts. */
function share(parts: (area: number) => number): WordType {
  return {
    expected: 'a number from 0 to 1',
    parse(word, area): number | undefined {
      const value = Number(DECIMAL.exec(word)?.[0]);
      return value >= 0 && value <= 1 ? Math.floor(value * parts(area) + 0.5) : undefined;
    },
    make: (value, area) => (Number(value) / parts(area)).toFixed(6),
  };
}

const ELEMENT: WordType = {
  expected: 'an element',
  words: ELEMENT_NAMES,
  misnomers: MISNOMERS,
  parse: findElement,
  make: (value) => ELEMENT_NAMES[Number(value)],
};

export const WORD_TYPES: Readonly<Record<SlotType, WordType>> = {
  int: { expected: 'a whole number', parse: parseInteger, make: String },
  bool: { expected: 'true or false', words: ['true', 'false'], parse: parseBoolean, make: String },
  prob: share(() => CERTAIN),
  ratio: share((area) => area),
  element: ELEMENT,
  effect: {
    ...ELEMENT,
    parse(word): number | undefined {
      const element = findElement(word);
      return element === undefined ? undefined : PLAIN[element];
    },
    make: (value) => ELEMENT_NAMES[PLAIN[Number(value)]],
  },
  direction: {
    expected: 'a direction',
    words: DIRECTIONS,
    parse: (word) => (DIRECTIONS.includes(word.toLowerCase()) ? DIRECTIONS.indexOf(word.toLowerCase()) : undefined),
    make: (value) => DIRECTIONS[Number(value)],
  },
  scheduling: {
    expected: `one of ${SCHEDULINGS.join(', ')}`,
    words: SCHEDULINGS,
    parse: (word) => SCHEDULINGS.find((name) => name === word.toLowerCase()),
    make: String,
  },
};

export function wordHint(type: SlotType, word: string): string | undefined {
  return word === ''
    ? 'put exactly one space between words, and none after the ='
    : didYouMean(word, WORD_TYPES[type].words ?? [], WORD_TYPES[type].misnomers);
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v' };

export function parseLongText(text: string, complain: Complain): string {
  return text.replace(/((?:\\[0-7]{1,3})+)|\\(.?)/gs, (_, octal: string | undefined, character: string) => {
    if (character === '') complain('the final backslash is left out', 'write \\\\ for a backslash');
    if (octal === undefined) return ESCAPES[character] ?? character;
    // Octal escapes are bytes, and several may make one character.
    const bytes = Uint8Array.from(octal.slice(1).split('\\'), (digits) => Number.parseInt(digits, 8));
    return decodeCharacters(bytes.filter(Boolean)).text;
  });
}

export function makeLongText(text: string): string {
  return text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r').replace(/ $/, '\\040');
}
