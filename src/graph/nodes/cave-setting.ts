import type { Node } from '../node.js';
import { EMPTY, roll, type Scope, type Value } from '../value.js';
import type { Setting, Vocabulary } from '../vocabulary.js';

/** One line of `@cave`. */
export interface CaveSetting extends Node {
  readonly name: string;
  /** Names its random stream. */
  readonly key: string;
  /** Strings are passed on as they were written. */
  readonly words: readonly (string | Phrase | { readonly value: Value; readonly isElement: boolean })[];
  /** The line counts only for the caves in which this is not 0. */
  readonly when?: Value;
}

/** Text that is put together from one alternative of each piece. */
export interface Phrase {
  readonly pieces: readonly (readonly string[])[];
}

/** `pick` chooses among so many alternatives, for each piece in turn. */
export function wordingOf({ pieces }: Phrase, pick: (count: number) => number): string {
  const picks = pieces.map((alternatives) => alternatives[pick(alternatives.length)]);
  return picks.join('').replace(/ +/g, ' ').trim();
}

export function settingOf(setting: CaveSetting, scope: Scope, vocabulary: Vocabulary, fraction: () => number): Setting {
  const words = setting.words.map((word) => {
    if (typeof word === 'string') return word;
    if ('pieces' in word) return wordingOf(word, (count) => Math.floor(fraction() * count));
    const number = roll(word.value, scope, fraction());
    return word.isElement ? vocabulary.nameOf(number === EMPTY ? vocabulary.none : number) : String(number);
  });
  return { name: setting.name, value: words.join(' ') };
}
