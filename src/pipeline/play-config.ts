// Reads BDASH.config, the preferences of Amiga BoulderDash: keywords, each followed by its value.
import { type Diagnostic, didYouMean, InputError, type Source, type SourceRange } from '../grid/diagnostics.js';
import { decodeText } from '../grid/text.js';
import type { PlayPreferences } from './protocol.js';

const MAX_DIAGNOSTICS = 20;
const LONGEST_QUOTE = 40;
const PRIORITIES = { lowest: -128, highest: 127 };

const SPEEDS: Readonly<Record<string, PlayPreferences['speed']>> = {
  BLITZ: 'blitz',
  VERYFAST: 'very fast',
  FAST: 'fast',
  NORMAL: 'normal',
  SLOW: 'slow',
  YAWN: 'yawn',
};

/** What may follow a keyword. */
interface Values {
  readonly description: string;
  readonly words?: readonly string[];
  allows(value: string): boolean;
}

function oneOf(...words: string[]): Values {
  const description = `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
  return { description, words, allows: (value) => words.includes(value) };
}

const SWITCH = oneOf('TRUE', 'FALSE');
const PRIORITY: Values = {
  description: `a whole number from ${PRIORITIES.lowest} to ${PRIORITIES.highest}`,
  allows: (value) => /^[-+]?\d+$/.test(value) && +value >= PRIORITIES.lowest && +value <= PRIORITIES.highest,
};

const KEYWORDS = new Map<string, Values>([
  ['SPEED', oneOf(...Object.keys(SPEEDS))],
  ['NUMPLAYERS', oneOf('1', '2')],
  ['CHEAT', SWITCH],
  ['SMOOTHSCROLL', SWITCH],
  ['BIGVIEW', SWITCH],
  ['SOUND', SWITCH],
  ['JOYSTICKWARN', SWITCH],
  ['SOUNDWARN', SWITCH],
  ['AUTOSAVESCORES', SWITCH],
  ['TASKPRI', PRIORITY],
  ['SCOREPRI', PRIORITY],
  ['EXTRALIFEPRI', PRIORITY],
  ['GAMESPATH', { description: 'a path in double quotes', allows: () => true }],
]);

/** A comment, a string or a word. `=` and control characters part words as spaces do. */
const TOKEN = /[;#].*|"[^"]*"?|[^\s\p{Cc}=;#"]+/gu;

interface Token {
  readonly text: string;
  readonly range: SourceRange;
}

interface Setting {
  readonly keyword: Token;
  /** In upper case, without quotes. */
  readonly value: string;
}

export interface PlayConfig {
  readonly preferences: PlayPreferences;
  readonly warnings: readonly Diagnostic[];
}

export function readPlayConfig(bytes: Uint8Array, name: string): PlayConfig {
  const source = { name, text: decodeText(bytes) };
  const settings = new Map<string, Setting>();
  const errors: Diagnostic[] = [];
  const warnings: Diagnostic[] = [];
  for (const [index, line] of source.text.split('\n').entries()) {
    if (errors.length >= MAX_DIAGNOSTICS) break;
    const tokens = tokensOf(line, index + 1, source);
    for (let next = tokens.next(); !next.done; next = tokens.next()) {
      const setting = settingOf(next.value, tokens.next().value);
      if ('severity' in setting) {
        errors.push(setting);
        break;
      }
      const keyword = setting.keyword.text.toUpperCase();
      const earlier = settings.get(keyword);
      if (earlier && warnings.length < MAX_DIAGNOSTICS) warnings.push(repetition(keyword, setting, earlier));
      settings.set(keyword, setting);
    }
  }
  if (errors.length > 0) throw new InputError(errors);
  return { preferences: preferencesOf(settings), warnings };
}

function* tokensOf(text: string, line: number, source: Source): Generator<Token, undefined> {
  for (const { 0: word, index } of text.matchAll(TOKEN)) {
    if (/^[;#]/.test(word)) return;
    const [start, end] = [index, index + word.length].map((offset) => ({ line, column: offset + 1 }));
    yield { text: word, range: { source, start, end } };
  }
}

function settingOf(keyword: Token, given: Token | undefined): Setting | Diagnostic {
  const name = keyword.text.toUpperCase();
  const values = KEYWORDS.get(name);
  if (!values) {
    const hint = suggestion(name, [...KEYWORDS.keys()]) ?? `the keywords are ${[...KEYWORDS.keys()].join(', ')}`;
    return error(keyword, `unknown keyword ${quoted(keyword)}`, hint);
  }
  if (!given) return error(keyword, `${name} has no value`, `follow it with ${values.description}`);
  if (/^"[^"]*$/.test(given.text)) return error(given, 'this string is not closed', 'end it with " on the same line');
  const value = given.text.replaceAll('"', '').toUpperCase();
  if (values.allows(value)) return { keyword, value };
  return error(given, `${name} takes ${values.description}, not ${quoted(given)}`, suggestion(value, values.words));
}

/** Any digit is one slip from any other, so a number gets none. */
function suggestion(word: string, known: readonly string[] = []): string | undefined {
  return word.length > LONGEST_QUOTE || /^\d*$/.test(word) ? undefined : didYouMean(word, known);
}

function quoted({ text }: Token): string {
  const bare = text.replaceAll('"', '');
  return `"${bare.length > LONGEST_QUOTE ? `${bare.slice(0, LONGEST_QUOTE)}…` : bare}"`;
}

function error({ range }: Token, message: string, hint?: string): Diagnostic {
  return { severity: 'error', message, range, hint };
}

function repetition(name: string, later: Setting, earlier: Setting): Diagnostic {
  return {
    severity: 'warning',
    message: `${name} is given again, and this value counts`,
    range: later.keyword.range,
    notes: [{ message: 'it was given here', range: earlier.keyword.range }],
  };
}

/** Holds only what the file speaks of. */
function preferencesOf(settings: ReadonlyMap<string, Setting>): PlayPreferences {
  const [speed, players, cheat, smooth, big, sound, autosave] = [
    'SPEED',
    'NUMPLAYERS',
    'CHEAT',
    'SMOOTHSCROLL',
    'BIGVIEW',
    'SOUND',
    'AUTOSAVESCORES',
  ].map((keyword) => settings.get(keyword)?.value);
  const scrolling = smooth === 'FALSE' ? 'jump' : 'smooth';
  return {
    ...(speed && { speed: SPEEDS[speed] }),
    ...(players && { players: players === '2' ? 2 : 1 }),
    ...(cheat && { cheats: cheat === 'TRUE' }),
    ...((big || smooth) && { view: big === 'TRUE' ? 'whole' : scrolling }),
    ...(sound && { sound: sound === 'TRUE' }),
    ...(autosave && { autosaveScores: autosave === 'TRUE' }),
  };
}
