// `@cave` and `@legend`.
import type { CaveSetting } from '../../graph/nodes/cave-setting.js';
import type { Value } from '../../graph/value.js';
import type { Program } from '../program.js';
import { type Attribute, asExpression, keyOf } from '../syntax.js';
import { traitsOf } from '../variables.js';
import { lowerValue } from './values.js';

/** The main file's lines, after those of imports that have no structures, such as a colour scheme. */
export function attributesOf({ outline, main }: Program): Attribute[] {
  const places = outline.all('attribute').filter(({ module }) => module === main || module.structures.length === 0);
  const lastToSet = new Map(places.map(({ entry, module }) => [keyOf(entry), module]));
  return places.filter(({ entry, module }) => lastToSet.get(keyOf(entry)) === module).map(({ entry }) => entry);
}

export function lowerAttribute({ name, words, range }: Attribute, key: string, program: Program): CaveSetting {
  const { vocabulary, variables } = program;
  const lowered = words.map((word) =>
    word.kind === 'literal'
      ? word.text
      : { value: lowerValue(word, vocabulary), isElement: traitsOf(word, variables.global).has('element') },
  );
  return { name: name.text, key, words: lowered, range };
}

/** By id. A file's lines override those of its imports, and these the game's. */
export function legendEntries({ outline, vocabulary, main }: Program): Map<string, Value> {
  const start = { line: 1, column: 1 };
  const range = { source: main.source, start, end: start };
  const entries = new Map<string, Value>(
    vocabulary.defaultIds.map((number, id) => [String(id), { kind: 'constant', number, range }]),
  );
  for (const { entry } of outline.all('legend')) {
    const value = asExpression(entry.value);
    if (value) entries.set(entry.key.text, lowerValue(value, vocabulary));
  }
  return entries;
}
