// Finds the caves of a plan, with one pool of workers for all its lots.
import type { Lot } from '../pipeline/plan.js';
import { type SearchOptions, searchWith } from '../pipeline/search.js';
import type { Proven } from '../pipeline/trial.js';
import { Pool } from './pool.js';

/** Most candidates may be rejected in well under a millisecond, which is less than a message costs. */
const MAX_BATCH = 32;

export function search(
  lots: readonly Lot[],
  options: SearchOptions & { readonly jobs?: number },
): AsyncGenerator<Proven> {
  const { jobs: threads = 1, signal = new AbortController().signal } = options;
  const pace = { jobs: threads, maxBatch: MAX_BATCH, signal };
  return searchWith({ threads, open: (jobs) => new Pool('trial', jobs, pace) }, lots, options);
}
