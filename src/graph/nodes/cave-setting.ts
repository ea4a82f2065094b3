import type { Setting, Vocabulary } from '../../grid/vocabulary.js';
import { EMPTY } from '../canvas.js';
import { type Node, roll, type Scope, type Value } from '../value.js';

/** One line of `@cave`. */
export interface CaveSetting extends Node {
  readonly name: string;
  /** Names its random stream. */
  readonly key: string;
  /** Strings are passed on as they were written. */
  readonly words: readonly (string | Phrase | { readonly value: Value; readonly isElement: boolean })[];
}

/** Text that is put together from one alternative of each piece. */
interface Phrase {
  readonly pieces: readonly (readonly string[])[];
}

export function settingOf(setting: CaveSetting, scope: Scope, vocabulary: Vocabulary, fraction: () => number): Setting {
  const words = setting.words.map((word) => {
    if (typeof word === 'string') return word;
    if ('pieces' in word) {
      const picks = word.pieces.map((alternatives) => alternatives[Math.floor(fraction() * alternatives.length)]);
      return picks.join('').replace(/ +/g, ' ').trim();
    }
    const number = roll(word.value, scope, fraction());
    return word.isElement ? vocabulary.nameOf(number === EMPTY ? vocabulary.none : number) : String(number);
  });
  return { name: setting.name, value: words.join(' ') };
}
