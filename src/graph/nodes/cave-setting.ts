import type { Setting, Vocabulary } from '../../grid/vocabulary.js';
import { type Node, roll, type Scope, type Value } from '../value.js';

/** One line of `@cave`. */
export interface CaveSetting extends Node {
  readonly name: string;
  /** Names its random stream. */
  readonly key: string;
  /** Strings are passed on as they were written. */
  readonly words: readonly (string | { readonly value: Value; readonly isElement: boolean })[];
}

export function settingOf(setting: CaveSetting, scope: Scope, vocabulary: Vocabulary, fraction: () => number): Setting {
  const words = setting.words.map((word) => {
    if (typeof word === 'string') return word;
    const number = roll(word.value, scope, fraction());
    return word.isElement ? (vocabulary.names[number] ?? vocabulary.names[vocabulary.none]) : String(number);
  });
  return { name: setting.name, value: words.join(' ') };
}
