// Reads the settings of a checked block.
import type { Paint } from '../../graph/nodes/paint.js';
import type { Value } from '../../graph/value.js';
import type { Vocabulary } from '../../grid/vocabulary.js';
import { asExpression, expressionIn, flagsOf, type Parent, type Setting, settingsIn } from '../syntax.js';
import { lowerValue } from './values.js';

export function valueIn(block: Parent, key: string, vocabulary: Vocabulary): Value | undefined {
  const expression = expressionIn(block, key);
  return expression && lowerValue(expression, vocabulary);
}

export function valuesOf({ args }: Setting, vocabulary: Vocabulary): Value[] {
  return args.flatMap((argument) => asExpression(argument) ?? []).map((value) => lowerValue(value, vocabulary));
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
