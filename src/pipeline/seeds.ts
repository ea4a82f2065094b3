import { Random } from '../grid/random.js';

// No vowels, so that no seed spells a word, and nothing that is easily misread.
const SEED_LETTERS = [...'23456789bcdfghjkmnpqrstvwxz'];
const SEED_LENGTH = 8;

/** The seed of a run's candidate. Candidates count from 1. */
export function candidateSeed(runSeed: string, number: number): string {
  const random = new Random(runSeed).split(number);
  return Array.from({ length: SEED_LENGTH }, () => random.pick(SEED_LETTERS)).join('');
}

/** A 52-bit hash of a map, so that a run remembers a few bytes for each cave that it has kept. */
export function fingerprint(rows: readonly string[]): number {
  const random = new Random(rows.join('\n'));
  const half = 2 ** 26;
  return random.below(half) * half + random.below(half);
}
