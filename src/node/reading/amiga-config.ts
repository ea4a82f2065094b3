// Reads BDASH.config, the preferences of Amiga BoulderDash: keywords, each followed by its value.
import { type Diagnostic, didYouMean, type Source, type SourceRange } from '../../diagnostics/diagnostics.js';
import { quoted, Report } from '../../diagnostics/report.js';
import type { PlayPreferences } from '../../pipeline/pages/protocol.js';
import { openSource } from '../../text/reading.js';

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
  const source = openSource(name, bytes);
  const settings = new Map<string, Setting>();
  const report = new Report();
  for (const [index, line] of source.text.split('\n').entries()) {
    const tokens = tokensOf(line, index + 1, source);
    for (let next = tokens.next(); !next.done; next = tokens.next()) {
      const setting = settingOf(next.value, tokens.next().value, report);
      if (!setting) break;
      const keyword = setting.keyword.text.toUpperCase();
      const earlier = settings.get(keyword);
      if (earlier) {
        const notes = [{ message: 'it was given here', range: earlier.keyword.range }];
        report.warn(setting.keyword.range, `${keyword} is given again, and this value counts`, undefined, notes);
      }
      settings.set(keyword, setting);
    }
  }
  return { preferences: preferencesOf(settings), warnings: report.finish() };
}

function* tokensOf(text: string, line: number, source: Source): Generator<Token, undefined> {
  for (const { 0: word, index } of text.matchAll(TOKEN)) {
    if (/^[;#]/.test(word)) return;
    const [start, end] = [index, index + word.length].map((offset) => ({ line, column: offset + 1 }));
    yield { text: word, range: { source, start, end } };
  }
}

function settingOf(keyword: Token, given: Token | undefined, report: Report): Setting | undefined {
  const name = keyword.text.toUpperCase();
  const values = KEYWORDS.get(name);
  if (!values) {
    const hint = suggestion(name, [...KEYWORDS.keys()]) ?? `the keywords are ${[...KEYWORDS.keys()].join(', ')}`;
    return report.error(keyword.range, `unknown keyword ${quoted(unquoted(keyword))}`, hint);
  }
  if (!given) return report.error(keyword.range, `${name} has no value`, `follow it with ${values.description}`);
  if (/^"[^"]*$/.test(given.text))
    return report.error(given.range, 'this string is not closed', 'end it with " on the same line');
  const value = unquoted(given).toUpperCase();
  if (values.allows(value)) return { keyword, value };
  return report.error(
    given.range,
    `${name} takes ${values.description}, not ${quoted(unquoted(given))}`,
    suggestion(value, values.words),
  );
}

/** A hint for a misspelt word. A number gets none, since every digit is one slip from every other. */
function suggestion(word: string, known: readonly string[] = []): string | undefined {
  return /^\d*$/.test(word) ? undefined : didYouMean(word, known);
}

function unquoted({ text }: Token): string {
  return text.replaceAll('"', '');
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
