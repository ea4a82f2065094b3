// `@cave` and `@legend`.
import type { CaveSetting } from '../../graph/nodes/cave-setting.js';
import type { Value } from '../../graph/value.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import type { Module } from '../modules.js';
import type { Program } from '../program.js';
import { type Attribute, asExpression, keyOf, type LegendLine, legendLinesIn } from '../syntax.js';
import { traitsOf } from '../variables.js';
import { isCharacterKey } from './maps.js';
import { lowerValue } from './values.js';

/** The main file's lines, after those of imports that have no structures, such as a colour scheme. */
export function attributesOf({ survey, main, modules }: Program): Attribute[] {
  const places = survey.all('attribute').filter(({ module }) => module === main || module.structures.length === 0);
  // A line with `when` may not count, so it hides no other.
  const lastToSet = new Map(places.flatMap(({ entry, module }) => (entry.when ? [] : [[keyOf(entry), module]])));
  const rankOf = (module?: Module): number => (module ? modules.indexOf(module) : 0);
  return places
    .filter(({ entry, module }) => rankOf(module) >= rankOf(lastToSet.get(keyOf(entry))))
    .map(({ entry }) => entry);
}

export function lowerAttribute({ name, words, when, range }: Attribute, key: string, program: Program): CaveSetting {
  const { vocabulary, variables } = program;
  const lowered = words.map((word) =>
    word.kind === 'literal'
      ? lowerText(word.text, vocabulary.settings.isText(name.text))
      : { value: lowerValue(word, vocabulary), isElement: traitsOf(word, variables.global).has('element') },
  );
  return { name: name.text, key, words: lowered, when: when && lowerValue(when, vocabulary), range };
}

/** In free text, `(Deep|Cold)` picks one alternative. Brackets without a `|` are text. */
function lowerText(text: string, isFree: boolean): CaveSetting['words'][number] {
  // The brackets are at the odd places.
  const pieces = text
    .split(/(\([^()]*\))/)
    .map((piece, index) => (index % 2 === 1 && piece.includes('|') ? piece.slice(1, -1).split('|') : [piece]));
  return isFree && pieces.some(({ length }) => length > 1) ? { pieces } : text;
}

/** By id. A file's lines override those of its imports, and these the game's. */
export function legendEntries({ modules, vocabulary, main }: Program): Map<string, Value> {
  const start = { line: 1, column: 1 };
  const range = { source: main.source, start, end: start };
  const defaults = vocabulary.defaultIds.map((number, id): [string, Value] => [
    String(id),
    { kind: 'constant', number, range },
  ]);
  return new Map([...defaults, ...idEntries(modules.flatMap(legendLinesIn), vocabulary)]);
}

export function idEntries(lines: readonly LegendLine[], vocabulary: Vocabulary): [string, Value][] {
  return lines.flatMap(({ key, value }): [string, Value][] => {
    const elements = asExpression(value);
    return elements && !isCharacterKey(key) ? [[key.text, lowerValue(elements, vocabulary)]] : [];
  });
}
