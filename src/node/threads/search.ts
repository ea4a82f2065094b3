// Finds the caves of a plan, with one pool of workers for all its batches.

import type { Proven } from '../../pipeline/candidates/trial.js';
import { type SearchOptions, searchHere, searchWith } from '../../pipeline/collecting/search.js';
import type { Batch } from '../../pipeline/planning/plan.js';
import { Pool } from './pool.js';

/** Most candidates may be rejected in well under a millisecond, which is less than a message costs. */
const MAX_CHUNK = 32;

/** One job, the default, is done on the caller's thread. */
export function search(
  batches: readonly Batch[],
  { jobs = 1, ...options }: SearchOptions & { readonly jobs?: number },
): AsyncGenerator<Proven> {
  return jobs === 1 ? searchHere(batches, options) : searchOnWorkers(batches, { ...options, jobs });
}

/** Leaves the caller's thread free even with one job, so that the signal ends a candidate however long it takes. */
export function searchOnWorkers(
  batches: readonly Batch[],
  options: SearchOptions & { readonly jobs: number },
): AsyncGenerator<Proven> {
  const { jobs: threads, signal = new AbortController().signal } = options;
  const pace = { jobs: threads, maxChunk: MAX_CHUNK, signal };
  return searchWith({ threads, open: (jobs) => new Pool('trial', jobs, pace) }, batches, options);
}
