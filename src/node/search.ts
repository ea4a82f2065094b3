// Finds the caves of a plan, with one pool of workers for all its lots.
import type { Lot } from '../pipeline/plan.js';
import { type SearchOptions, searchHere, searchWith } from '../pipeline/search.js';
import type { Proven } from '../pipeline/trial.js';
import { Pool } from './pool.js';

/** Most candidates may be rejected in well under a millisecond, which is less than a message costs. */
const MAX_BATCH = 32;

/** One job, the default, is done on the caller's thread. */
export function search(
  lots: readonly Lot[],
  { jobs = 1, ...options }: SearchOptions & { readonly jobs?: number },
): AsyncGenerator<Proven> {
  return jobs === 1 ? searchHere(lots, options) : searchOnWorkers(lots, { ...options, jobs });
}

/** Leaves the caller's thread free even with one job, so that the signal ends a candidate however long it takes. */
export function searchOnWorkers(
  lots: readonly Lot[],
  options: SearchOptions & { readonly jobs: number },
): AsyncGenerator<Proven> {
  const { jobs: threads, signal = new AbortController().signal } = options;
  const pace = { jobs: threads, maxBatch: MAX_BATCH, signal };
  return searchWith({ threads, open: (jobs) => new Pool('trial', jobs, pace) }, lots, options);
}
