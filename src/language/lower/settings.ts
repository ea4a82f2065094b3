// Reads the settings of a checked block.
import type { Paint, SizeLimit } from '../../graph/structure.js';
import type { Value } from '../../graph/value.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import {
  argumentIn,
  asExpression,
  expressionIn,
  flagsOf,
  type Parent,
  type Setting,
  settingsIn,
  textOf,
} from '../syntax.js';
import { lowerValue } from './values.js';

export function valueIn(block: Parent, key: string, vocabulary: Vocabulary): Value | undefined {
  const expression = expressionIn(block, key);
  return expression && lowerValue(expression, vocabulary);
}

export function valuesOf({ args }: Setting, vocabulary: Vocabulary): Value[] {
  return args.flatMap((argument) => asExpression(argument) ?? []).map((value) => lowerValue(value, vocabulary));
}

/** Those of a setting that may be repeated. */
export function valuesIn(block: Parent, key: string, vocabulary: Vocabulary): Value[] {
  return settingsIn(block, key).flatMap((setting) => valuesOf(setting, vocabulary));
}

export function sizeLimitIn(block: Parent, key: string, vocabulary: Vocabulary): SizeLimit | undefined {
  const setting = settingsIn(block, key).at(-1);
  if (!setting) return undefined;
  const [width, height] = valuesOf(setting, vocabulary);
  return { width, height, range: setting.range };
}

/** The word that a setting has, of those that it takes. The first of them is the default. */
export function wordIn<Word extends string>(block: Parent, key: string, words: readonly Word[]): Word {
  const argument = argumentIn(block, key);
  return words.find((word) => argument && textOf(argument).toLowerCase() === word) ?? words[0];
}

export function paintIn(block: Parent, key: string, vocabulary: Vocabulary): Paint | undefined {
  const element = valueIn(block, key, vocabulary);
  return element && { kind: 'element', element, range: element.range };
}

/** In the order written. */
export function flagsIn<Flag extends string>(block: Parent, key: string, known: readonly Flag[]): Flag[] {
  const given = settingsIn(block, key).flatMap(({ args }) => flagsOf(args[0]));
  return given.flatMap(({ text }) => known.filter((flag) => flag === text.toUpperCase()));
}
