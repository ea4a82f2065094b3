// One line of a `@set`: the generators that it offers, and what it asks of their caves.
import { didYouMean, type SourceRange } from '../diagnostics/diagnostics.js';
import type { Report } from '../diagnostics/report.js';
import {
  asExpression,
  type Block,
  type ConditionLine,
  endsOf,
  keyOf,
  type OfferSyntax,
  type SetLine,
  textOf,
} from './syntax.js';

export interface SetOffer {
  /** A bundled generator's name, or a path from the set's folder. Only a path holds a `/`, and it always does. */
  readonly generator: string;
  /** The text of a value for each parameter. */
  readonly set: Record<string, string>;
  readonly range: SourceRange;
}

/** A line of `@cave`, as it was written. */
export interface SetAttribute {
  readonly text: string;
  readonly range: SourceRange;
}

export interface SetEntry {
  /** Several are a choice. */
  readonly offers: readonly SetOffer[];
  readonly count: number;
  readonly difficulty?: { readonly low: number; readonly high: number };
  /** That of the one candidate which the line takes. */
  readonly seed?: string;
  /** The number of a finished cave in its file. */
  readonly cave?: number;
  /** Those of the line's own `@cave`. */
  readonly attributes: readonly SetAttribute[];
  readonly range: SourceRange;
}

type Wishes = Pick<SetEntry, 'count' | 'difficulty' | 'seed' | 'cave'>;

const MOST_DIFFICULTY = 100;
export const LINE_HINT = 'each generator has a line of its own, such as: rooms count 4 guards=1 difficulty 20~40';

/** What may be said of a whole line, by its keyword. */
const READERS: { [Key in keyof Wishes]-?: (item: ConditionLine, report: Report) => Wishes[Key] } = {
  count: readNumber,
  difficulty: readDifficulty,
  seed: readSeed,
  cave: readNumber,
};

export function readLine({ offers, cave, range }: SetLine, report: Report): SetEntry {
  const wishes = new Map<string, Wishes[keyof Wishes]>();
  const line: SetEntry = {
    offers: offers.map((offer) => readOffer(offer, wishes, report)),
    count: 1,
    ...Object.fromEntries(wishes),
    attributes: attributesIn(cave),
    range,
  };
  const single = line.seed === undefined ? line.cave && 'cave' : 'seed';
  if (line.seed !== undefined && line.cave) report.error(range, 'seed is for a generator, and cave for a cave file');
  else if (single && (offers.length > 1 || line.count > 1)) {
    const excess = offers.length > 1 ? 'a choice' : 'a count';
    report.error(
      range,
      `${single} names one cave, so its line cannot have ${excess}`,
      'give that cave a line of its own',
    );
  }
  return line;
}

export function attributesIn(block: Block | undefined): SetAttribute[] {
  return (block?.entries ?? []).flatMap((line) => {
    if (line.kind !== 'attribute') return [];
    return { text: (line.when ? `when ${textOf(line.when)} ` : '') + textOf(line).trim(), range: line.range };
  });
}

function readOffer({ generator, items, range }: OfferSyntax, wishes: Map<string, unknown>, report: Report): SetOffer {
  const set = new Map<string, string>();
  for (const item of items) {
    if (item.kind === 'malformed') {
      report.error(item.range, `cannot read "${item.text}"`, LINE_HINT);
      continue;
    }
    const { text } = item.name;
    const key = keyOf(item);
    const isRepeated = item.kind === 'parameter' ? set.has(text) : wishes.has(key);
    if (isRepeated) report.error(item.name.range, `${text} is given twice`);
    if (item.kind === 'parameter') {
      const value = asExpression(item.value);
      if (value) set.set(text, textOf(value));
      else report.error(item.range, `expected a value after ${text}=`, 'write a value such as 3, 2~5, 50% or WALL');
    } else if (Object.hasOwn(READERS, key)) wishes.set(key, READERS[key as keyof Wishes](item, report));
    else {
      report.error(item.name.range, `unknown setting ${text}`, hintForUnknown(item));
      break;
    }
  }
  if (generator.text === '') report.error(generator.range, 'this path is empty');
  const name = generator.kind === 'string' ? pathOf(generator.text) : generator.text;
  return { generator: name, set: Object.fromEntries(set), range };
}

function hintForUnknown({ name, value }: ConditionLine): string {
  // Two words in a row are more likely a second generator and its `count`.
  const isParameter = value !== undefined && value.kind !== 'word';
  const otherwise = isParameter ? `to set a parameter, write ${name.text}=${textOf(value)}` : LINE_HINT;
  return didYouMean(name.text, Object.keys(READERS)) ?? otherwise;
}

function pathOf(text: string): string {
  const path = text.replaceAll('\\', '/');
  return /^\.{0,2}\//.test(path) ? path : `./${path}`;
}

function readNumber(item: ConditionLine, report: Report): number {
  const { value, range } = item;
  if (value?.kind === 'number' && !value.isPercentage && value.decimals === 0 && value.number >= 1) return value.number;
  const key = keyOf(item);
  report.error(value?.range ?? range, `${key} takes a whole number, 1 or more`, `write for example: ${key} 4`);
  return 1;
}

function readSeed({ value, range }: ConditionLine, report: Report): string | undefined {
  if (value?.kind === 'string') return value.text;
  report.error(range, "seed takes a cave's own seed, as in its Remark", 'write for example: seed k7tq2xmb');
  return undefined;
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
