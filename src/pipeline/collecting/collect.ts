import type { Game } from '../../games/game.js';
import type { Tally } from '../candidates/tally.js';
import type { Outcome, Proven, Rejected } from '../candidates/trial.js';
import type { GameFormat } from '../files/formats.js';
import type { Batch } from '../planning/plan.js';
import { settledCaves } from '../planning/settled.js';
import { Signatures } from '../variety/signature.js';
import { Names } from './names.js';
import { NEIGHBOURHOOD, type Placed, setApart } from './neighbours.js';

/** A cave in its set. Its name there is that of its `entry`. */
export interface KeptCave extends Proven {
  /** From 1. */
  readonly index: number;
}

interface Collection {
  /** How many caves to keep: at least 1. */
  readonly count: number;
  /** Is told of every candidate that is looked at. */
  readonly tally: Tally;
  readonly onProgress?: () => void;
  /** The maps that the set holds already. */
  readonly kept?: Signatures;
}

/** How many candidates a run may draw unless the user says otherwise. */
export function defaultAttempts(count: number): number {
  return Math.max(200, 50 * count);
}

/**
 * Keeps the proven caves that are no near copy of an earlier one. All that depends on a run's earlier candidates happens
 * here, so outcomes that arrive in one order give the same caves wherever they were tried.
 */
export async function* collect(
  outcomes: AsyncIterable<Outcome> | Iterable<Outcome>,
  { count, tally, onProgress, kept = new Signatures() }: Collection,
): AsyncGenerator<Proven> {
  for await (const outcome of outcomes) {
    if (outcome.kind === 'rejected') {
      tally.reject(outcome);
    } else if (!kept.admit(outcome.signature)) {
      tally.reject(nearCopy(outcome));
    } else {
      tally.keep();
      yield outcome;
    }
    onProgress?.();
    if (tally.kept >= count) return;
  }
}

export function nearCopy({ seed }: Proven): Rejected {
  const advice = "the generator's maps are much alike; give it more to roll";
  return { kind: 'rejected', seed, reason: 'near-copy', advice };
}

/** The cave under the name that it has in its set. */
export function namedCave(game: Game, { cave, entry }: KeptCave): unknown {
  return game.caves.relabel(cave, { ...game.caves.describe(cave), name: entry.name });
}

/** Gives each cave its place in the set, a name that no other has, and colours unlike its neighbours'. */
export async function* enrol(
  caves: AsyncIterable<Proven>,
  output?: GameFormat & { readonly batches?: readonly Batch[] },
): AsyncGenerator<KeptCave> {
  const settled = settledCaves(output?.batches ?? []);
  const names = new Names(new Set(settled.map(({ name }) => name)));
  const recent: Placed[] = [];
  let index = 0;
  for await (const found of caves) {
    const neighbours = recent.map((item, back) => ({ item, distance: back + 1 }));
    const place = index + 1;
    const coming = settled.filter((it) => it.index > place).map((item) => ({ item, distance: item.index - place }));
    const kept = setApart(found, [...neighbours, ...coming], names, output);
    recent.unshift({ name: kept.entry.name, cave: kept.cave });
    recent.splice(NEIGHBOURHOOD);
    yield { ...kept, index: ++index };
  }
}
