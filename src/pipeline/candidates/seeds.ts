import { Random } from '../../random/random.js';

// No vowels, so that no seed spells a word, and nothing that is easily misread.
const SEED_LETTERS = [...'23456789bcdfghjkmnpqrstvwxz'];
const SEED_LENGTH = 8;

/** The seed of a run's candidate. Candidates count from 1. */
export function candidateSeed(runSeed: string, number: number): string {
  const random = new Random(runSeed).split(number);
  return Array.from({ length: SEED_LENGTH }, () => random.pick(SEED_LETTERS)).join('');
}

/** The words of a text that `candidateSeed` could have made. */
export function candidateSeedsIn(text: string): string[] {
  return text.match(new RegExp(`\\b[${SEED_LETTERS.join('')}]{${SEED_LENGTH}}\\b`, 'g')) ?? [];
}

/** The `index`th, from 1, of `count` runs that share a seed's candidates between them. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}
