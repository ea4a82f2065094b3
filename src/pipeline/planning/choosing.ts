// Finds one cave for a line with a choice. Its difficulty is an aim, so that no seed makes the line slow or leaves it empty.
import type { Rejection } from '../../graph/rejection.js';
import { missedCondition } from '../candidates/measures.js';
import type { Outcome, Proven } from '../candidates/trial.js';
import { nearCopy } from '../collecting/collect.js';
import type { Signatures } from '../variety/signature.js';
import type { Batch } from './plan.js';

/**
 * How far outside the range of difficulty a cave is accepted once 1, 2, … caves are proven. After that the nearest is
 * taken.
 */
const TOLERANCES = [0, 2, 5, 8];
/** A generator whose cave is further off than this makes way for an equally good one. */
const HOPELESS_GAP = 8;
/** After so many rejections in a row a generator makes way, or a cave that is at hand is taken. */
const TURN = 40;

export interface ChoiceRequest {
  readonly batch: Batch;
  /** The places of its generators, as `GeneratorRanking.rank` gives them. */
  readonly ranks: readonly (readonly number[])[];
  /** The next candidate of a generator. Undefined once the run has been stopped. */
  readonly next: (offer: number) => Promise<Outcome | undefined>;
  /** For the whole batch. */
  readonly attempts: number;
  readonly kept: Signatures;
  readonly onProgress?: (offer: number) => void;
}

export interface Chosen {
  readonly cave: Proven;
  readonly offer: number;
}

interface Contender extends Chosen {
  /** Present if it lies outside the range. */
  readonly rejection?: Rejection;
}

/** Undefined if the attempts run out, or the run is stopped, before any cave is proven. */
export async function chooseCave({
  batch,
  ranks,
  next,
  attempts,
  kept,
  onProgress,
}: ChoiceRequest): Promise<Chosen | undefined> {
  const { tally } = batch;
  let best: Contender | undefined;
  let [offer] = ranks[0];
  let [proven, failures] = [0, 0];
  while (tally.drawn + Number(best !== undefined) < attempts) {
    onProgress?.(offer);
    const outcome = await next(offer);
    if (!outcome) break;
    if (outcome.kind === 'rejected' || kept.hasNear(outcome.signature)) {
      tally.reject(outcome.kind === 'rejected' ? outcome : nearCopy(outcome), offer);
      if (++failures % TURN !== 0) continue;
      if (best) break;
      offer = following(ranks.flat(), offer);
      continue;
    }
    failures = 0;
    const found: Contender = { cave: outcome, offer, rejection: missOf(outcome, batch) };
    const [nearer, other]: [Contender, Contender?] =
      best && gapOf(best) <= gapOf(found) ? [best, found] : [found, best];
    best = nearer;
    if (other?.rejection) tally.reject({ ...other.rejection, seed: other.cave.seed }, other.offer);
    if (gapOf(best) <= (TOLERANCES[proven++] ?? Infinity)) break;
    if (gapOf(found) > HOPELESS_GAP) offer = following(ranks.find((rank) => rank.includes(offer)) ?? [offer], offer);
  }
  if (!best) return undefined;
  kept.add(best.cave.signature);
  tally.keep();
  if (best.rejection?.miss) tally.compromises.push(best.rejection.miss.value);
  return best;
}

function following(offers: readonly number[], offer: number): number {
  return offers[(offers.indexOf(offer) + 1) % offers.length];
}

function gapOf({ rejection }: Contender): number {
  return rejection?.miss?.gap ?? 0;
}

function missOf({ measures }: Proven, { difficulty, range }: Batch): Rejection | undefined {
  return difficulty && missedCondition(measures, [{ kind: 'measure', measure: 'difficulty', ...difficulty, range }]);
}
