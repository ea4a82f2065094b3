// Reads a game file, crunched or not.
import { didYouMean } from '../../../../diagnostics/diagnostics.js';
import { LIMITS, overLimit } from '../../../../diagnostics/limits.js';
import { quoted, shortened } from '../../../../diagnostics/report.js';
import { counted } from '../../../../diagnostics/words.js';
import { openSource, Reading, type Word } from '../../../../text/reading.js';
import type { Reading as SetReading } from '../../../format.js';
import { type Cave, type Header, newHeader } from '../../cave.js';
import { sameName } from '../attribute-table.js';
import { parseComments } from './comments.js';
import { ELEMENTS, STEEL } from './letters.js';
import {
  type AmigaCave,
  type AmigaLevel,
  mostOf,
  OPTION_NAMES,
  type OptionName,
  sizeOf,
  USUAL_LEVEL,
} from './model.js';
import { decrunch, isCrunched } from './powerpacker.js';
import { type Argument, type Form, parseGame } from './syntax.js';
import { toCave } from './to-cave.js';

const LETTERS_HINT = `the letters are ${[...ELEMENTS.keys()].sort().join(' ').trim()} and the space`;
const ENDS = [
  { name: 'start (S)', pattern: /[Sj]/ },
  { name: 'exit (X)', pattern: /X/ },
];

export function readAmiga(bytes: Uint8Array, fileName: string): SetReading<Cave, Header> {
  const source = isCrunched(bytes)
    ? openSource(`${fileName} (unpacked)`, decrunch(bytes, fileName))
    : openSource(fileName, bytes);
  const reading = new Reading(source);
  const { game, comments } = parseGame(reading);
  formsAmong(reading, [game], ['BoulderGame']);
  reading.finish();
  const parts = formsAmong(reading, game.args, ['GameName', 'Cave', 'Intermission']);
  const caveForms = parts.filter(({ text }) => text !== 'GameName');
  const title = parts.filter(({ text }) => text === 'GameName');
  const name = nameOf(reading, title);
  if (caveForms.length === 0 && parts.length === game.args.length) reading.error(game, 'the game has no Cave');
  for (const form of caveForms) {
    reading.spend('fileCaves', 1, form);
    reading.spend('fileMaps', mapsAndLevelsIn(form), form);
  }
  const read = caveForms.map((form) => ({ ...readCave(reading, form), doubt: reading.takeDoubt() }));
  const warnings = reading.finish();
  for (const [index, { amiga }] of read.entries())
    reading.spend('amigaDifferences', differencesIn(amiga), caveForms[index]);

  // A comment belongs to the cave that it stands in or before, and to the game if it comes before its name or last.
  let next = 0;
  const commentsBefore = (end: number): string[] => {
    const first = next;
    while (next < comments.length && comments[next].at < end) next++;
    return comments.slice(first, next).map(({ text }) => text);
  };
  const opening = commentsBefore(Math.min(title[0]?.end ?? Infinity, caveForms[0].at));
  const caves = read.map(({ name, amiga, doubt }, index) => {
    return {
      ...toCave(amiga),
      ...parseComments(commentsBefore(caveForms[index].end)),
      name,
      amiga,
      ...(doubt && { doubt }),
    };
  });
  const header = { ...newHeader(name), ...parseComments([...opening, ...commentsBefore(Infinity)]) };
  return { set: { header, caves }, warnings, ...(reading.unkept && { unkept: reading.unkept }) };
}

/** The arguments that are forms with one of these keywords, respelt as given. The others are mistakes. */
function formsAmong<Keyword extends string>(
  reading: Reading,
  args: readonly Argument[],
  keywords: readonly Keyword[],
): (Form & { readonly text: Keyword })[] {
  const expected = `expected ${keywords.join(', ').replace(/, (?=\w+$)/, ' or ')}`;
  return args.flatMap((argument) => {
    const word = shortened(argument.text);
    const text = keywords.find((keyword) => sameName(keyword, argument.text));
    if (argument.kind !== 'form') reading.error(argument, `${expected}, found ${word}`);
    else if (text) return { ...argument, text };
    else reading.error(argument, `unknown keyword ${word} here`, didYouMean(word, keywords) ?? expected);
    return [];
  });
}

function nameOf(reading: Reading, [form, second]: readonly Form[]): string {
  if (!form) return '';
  if (second) reading.error(second, `${second.text} is given twice`);
  const [first, extra] = form.args;
  if (first?.kind === 'strings' && first.lines.length === 1 && !extra) return first.lines[0].text;
  reading.error(form, `${form.text} takes one string`, extra?.kind === 'form' ? 'its ) may be missing' : undefined);
  return '';
}

function mapsAndLevelsIn({ args }: Form): number {
  const sizeOfPart = (part: Argument): number =>
    part.kind === 'form' && sameName(part.text, 'Maps') ? part.args.length : Number(sameName(part.text, 'Level'));
  return args.reduce((sum, part) => sum + sizeOfPart(part), 0);
}

/** The cells that are not the same on all levels. Each becomes objects, which cost far more than a map's letters. */
function differencesIn({ maps, levels }: AmigaCave): number {
  const [first, ...others] = [...new Set(levels.map((level) => maps[level.Map[0]]))].map((rows) => rows.join(''));
  let count = 0;
  for (let cell = 0; others.length > 0 && cell < first.length; cell++) {
    if (others.some((map) => map[cell] !== first[cell])) count++;
  }
  return count;
}

function readCave(reading: Reading, form: Form): { name: string; amiga: AmigaCave } {
  const intermission = form.text === 'Intermission';
  const parts = formsAmong(reading, form.args, ['Name', 'Maps', 'Level']);
  const named = (keyword: string): Form[] => parts.filter(({ text }) => text === keyword);
  const mapArguments = named('Maps').flatMap(({ args }) => args);
  const maps = mapArguments.map((map) => readMap(reading, map, intermission));
  const levelForms = named('Level');
  // A misspelt keyword has been reported already.
  if (parts.length === form.args.length) {
    if (maps.length === 0) reading.error(form, `this ${form.text} has no map`, 'add Maps("…")');
    if (levelForms.length === 0) reading.error(form, `this ${form.text} has no Level`, 'add Level(DiaReq(…), Time(…))');
  }
  const { most } = LIMITS.caveLevels;
  if (levelForms.length > most) reading.error(levelForms[most], overLimit('caveLevels').message);
  if (maps.length > mostOf('Map') + 1) reading.error(form, `over the limit of ${mostOf('Map') + 1} maps in a cave`);
  const levels: AmigaLevel[] = [];
  for (const level of levelForms.slice(0, most)) levels.push(readLevel(reading, level, levels.at(-1), maps.length));
  const used = new Set(levels.map((level) => level.Map[0]));
  for (const [number, rows] of maps.entries())
    if (used.has(number)) checkEnds(reading, mapArguments[number], rows.join(''), maps.length > 1);
  return { name: nameOf(reading, named('Name')), amiga: { intermission, maps, levels } };
}

function checkEnds(reading: Reading, map: Argument, letters: string, hasOthers: boolean): void {
  const lacking = ENDS.filter(({ pattern }) => !pattern.test(letters)).map(({ name }) => `no ${name}`);
  if (lacking.length === 0) return;
  const isLoneRow = hasOthers && map.kind === 'strings' && map.lines.length === 1;
  const hint = isLoneRow ? 'a comma starts the next map, so write none between the rows of one' : undefined;
  reading.warn(map, `this map has ${lacking.join(' and ')}, so it cannot be won`, hint);
}

function readMap(reading: Reading, map: Argument, intermission: boolean): string[] {
  if (map.kind !== 'strings') {
    reading.error(map, `expected the rows of a map in double quotes, found ${shortened(map.text)}`);
    return [];
  }
  const { width, height } = sizeOf(intermission);
  let cropped: Word | undefined;
  // A map that was pasted from a web page has no-break spaces.
  const lines = map.lines.map(({ text, at }) => ({ text: text.replaceAll('\u00a0', ' '), at }));
  lines.forEach(({ text, at }, y) => {
    for (let x = 0; x < text.length; x++) {
      const element = ELEMENTS.get(text[x]);
      if (element === undefined) {
        const letter = String.fromCodePoint(text.codePointAt(x) ?? 0);
        const shown = letter === '\t' ? 'tab' : quoted(letter);
        reading.error({ text: letter, at: at + x }, `unknown map letter ${shown}`, LETTERS_HINT);
        return;
      }
      if ((x >= width || y >= height) && element !== ELEMENTS.get(STEEL)) cropped ??= { text: text[x], at: at + x };
    }
  });
  if (cropped) {
    reading.doubt(cropped, `the map is cropped to ${width}x${height}, which leaves out more than steel`);
    reading.unkept = 'what is cropped off its maps';
  }
  return Array.from({ length: height }, (_, y) => (lines[y]?.text ?? '').slice(0, width).padEnd(width, STEEL));
}

function readLevel(reading: Reading, form: Form, before: AmigaLevel | undefined, maps: number): AmigaLevel {
  const given: Partial<Record<OptionName, number[]>> = {};
  for (const option of formsAmong(reading, form.args, OPTION_NAMES)) {
    const { text: name, args } = option;
    const { length } = USUAL_LEVEL[name];
    if (given[name]) reading.doubt(option, `${name} is given twice in this level; the last counts`);
    if (args.length !== length || args.some(({ kind }) => kind !== 'number')) {
      reading.error(option, `${name} takes ${counted(length, 'number')}`);
      continue;
    }
    if (name === 'Map' && maps > 0 && Number(args[0].text) >= maps) {
      const hint = `this cave has ${counted(maps, 'map')}, and the first is Map(0)`;
      reading.error(args[0], `there is no Map(${shortened(args[0].text)})`, hint);
    } else given[name] = args.map((digits) => reading.number(digits, mostOf(name), name));
  }
  for (const name of before ? [] : (['DiaReq', 'Time'] as const))
    if (!given[name]) reading.doubt(form, `the first level gives no ${name}, so it is ${name}(${USUAL_LEVEL[name]})`);
  return { ...(before ?? USUAL_LEVEL), ...given };
}
