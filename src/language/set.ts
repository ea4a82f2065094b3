// A file with `@set` is a whole game: a list of generators, in play order.
import { type Diagnostic, didYouMean, InputError, type Source, type SourceRange } from '../grid/diagnostics.js';
import { LIMITS, overLimit } from '../grid/limits.js';
import { Report } from '../grid/report.js';
import { warnOfSecondSetting } from './checks/attributes.js';
import { checkSyntax } from './checks/syntax.js';
import { moduleAlone } from './modules.js';
import { Survey } from './survey.js';
import {
  asExpression,
  type Block,
  blocksIn,
  type ConditionLine,
  endsOf,
  keyOf,
  type SetLine,
  textOf,
} from './syntax.js';

export interface SetEntry {
  /** A bundled generator's name, or a path from the set's folder. Only a path holds a `/`, and it always does. */
  readonly generator: string;
  readonly count: number;
  /** The text of a value for each parameter. */
  readonly set: Record<string, string>;
  readonly difficulty?: { readonly low: number; readonly high: number };
  readonly range: SourceRange;
}

interface SetText {
  readonly text: string;
  readonly range: SourceRange;
}

export interface SetFile {
  readonly entries: readonly SetEntry[];
  /** What the file says of the whole set. */
  readonly texts: Readonly<Partial<Record<TextName, SetText>>>;
  readonly warnings: readonly Diagnostic[];
}

const TEXT_NAMES = ['Name', 'Author'] as const;
type TextName = (typeof TEXT_NAMES)[number];

const MOST_DIFFICULTY = 100;
const LINE_HINT = 'each generator has a line of its own, such as: rooms count 4 guards=1 difficulty 20~40';
const CAVE_HINT = 'move it to a generator; Name= and Author= of the whole set go inside @set';
const TEXT_HINT = "the set takes Name and Author; a parameter goes on its generator's line";

/** Undefined if the file has no `@set`. Throws an `InputError`. Whether the generators exist is not looked at. */
export function readSetFile(source: Source): SetFile | undefined {
  if (!/@set/i.test(source.text)) return undefined;
  const module = moduleAlone(source);
  const [block] = blocksIn(module, '@set');
  if (!block) return undefined;

  const lines = block.entries.filter(({ kind }) => kind !== 'attribute');
  const excess = lines.at(LIMITS.setLines.most);
  if (excess) throw new InputError([overLimit('setLines', excess.range)]);

  const report = new Report();
  checkSyntax({ survey: new Survey([module]) }, report);
  for (const entry of module.entries) {
    if (entry === block || (entry.kind !== 'block' && entry.kind !== 'setting') || keyOf(entry) === '@game') continue;
    if (keyOf(entry) === '@set') report.error(entry.name.range, 'a file has only one @set', 'join them');
    else {
      const hint = keyOf(entry) === '@cave' ? CAVE_HINT : 'move it to a generator';
      report.error(entry.name.range, `${entry.name.text} cannot stand beside @set`, hint);
    }
  }
  const texts = readTexts(block, report);
  const entries = lines.flatMap((line) => {
    if (line.kind === 'block') report.error(line.range, `${line.name.text} takes no block here`, LINE_HINT);
    return line.kind === 'generator' ? readLine(line, report) : [];
  });
  if (lines.length === 0) report.error(block.range, 'this @set names no generator', LINE_HINT);
  let total = 0;
  for (const { count, range } of entries) {
    total += count;
    if (total <= LIMITS.setCaves.most) continue;
    report.add(overLimit('setCaves', range));
    break;
  }
  if (report.errorCount > 0) throw new InputError(report.all());
  return { entries, texts, warnings: report.all() };
}

function readTexts({ entries }: Block, report: Report): SetFile['texts'] {
  const texts: Partial<Record<TextName, SetText>> = {};
  for (const line of entries.filter((entry) => entry.kind === 'attribute')) {
    const { name, words, range } = line;
    const known = textNamed(name.text);
    const text = textOf(words[0]).trim();
    if (!known)
      report.error(name.range, `unknown setting ${name.text}`, didYouMean(name.text, TEXT_NAMES) ?? TEXT_HINT);
    else if (texts[known]) report.error(name.range, `${name.text} is given twice`);
    else if (text === '') report.error(range, `expected a text after ${name.text}=`, 'write one, or remove the line');
    else {
      warnOfSecondSetting(line, TEXT_NAMES, report);
      texts[known] = { text, range };
    }
  }
  return texts;
}

function textNamed(word: string): TextName | undefined {
  return TEXT_NAMES.find((name) => name.toLowerCase() === word.toLowerCase());
}

function readLine({ generator, items, range }: SetLine, report: Report): SetEntry | [] {
  const meant = generator.kind === 'word' && textNamed(generator.text);
  if (meant) {
    report.error(generator.range, `expected = after ${generator.text}`, `write ${meant}= and the text, without quotes`);
    return [];
  }
  const set = new Map<string, string>();
  const given = new Set<string>();
  let count = 1;
  let difficulty: SetEntry['difficulty'];
  for (const item of items) {
    if (item.kind === 'malformed') {
      report.error(item.range, `cannot read "${item.text}"`, LINE_HINT);
      continue;
    }
    const { text } = item.name;
    const key = item.kind === 'parameter' ? `${text}=` : keyOf(item);
    if (given.has(key)) report.error(item.name.range, `${text} is given twice`);
    given.add(key);
    if (item.kind === 'parameter') {
      const value = asExpression(item.value);
      if (value) set.set(text, textOf(value));
      else report.error(item.range, `expected a value after ${text}=`, 'write a value such as 3, 2~5, 50% or WALL');
    } else if (key === 'count') count = readCount(item, report);
    else if (key === 'difficulty') difficulty = readDifficulty(item, report);
    else {
      report.error(item.name.range, `unknown setting ${text}`, hintForUnknown(item));
      break;
    }
  }
  if (generator.text === '') report.error(generator.range, 'this path is empty');
  const name = generator.kind === 'string' ? pathOf(generator.text) : generator.text;
  return { generator: name, count, set: Object.fromEntries(set), ...(difficulty && { difficulty }), range };
}

function hintForUnknown({ name, value }: ConditionLine): string {
  // Two words in a row are more likely a second generator and its `count`.
  const isParameter = value !== undefined && value.kind !== 'word';
  const otherwise = isParameter ? `to set a parameter, write ${name.text}=${textOf(value)}` : LINE_HINT;
  return didYouMean(name.text, ['count', 'difficulty']) ?? otherwise;
}

function pathOf(text: string): string {
  const path = text.replaceAll('\\', '/');
  return /^\.{0,2}\//.test(path) ? path : `./${path}`;
}

function readCount({ value, range }: ConditionLine, report: Report): number {
  if (value?.kind === 'number' && !value.isPercentage && value.decimals === 0 && value.number >= 1) return value.number;
  report.error(value?.range ?? range, 'count takes a whole number, 1 or more', 'write for example: count 4');
  return 1;
}

function readDifficulty(item: ConditionLine, report: Report): SetEntry['difficulty'] {
  const ends = endsOf(item)?.map((end, index) => {
    if (!end) return index * MOST_DIFFICULTY;
    return end.kind === 'number' && !end.isPercentage ? end.number : Number.NaN;
  });
  if (ends?.every((end) => end >= 0 && end <= MOST_DIFFICULTY))
    return { low: Math.min(...ends), high: Math.max(...ends) };
  const message = `difficulty takes a range within 0~${MOST_DIFFICULTY}`;
  report.error(item.value?.range ?? item.range, message, 'write for example: difficulty 20~40');
  return undefined;
}
