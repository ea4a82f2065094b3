// Search by returning to stored states and playing on from them with random macro moves. Beam and best-first search
// lose to this in games with long plans: they fill up with near copies of one dead end.
import { type Appraisal, Archive, type Temper } from './archive.js';
import type { Explorer, SearchOptions, Start, Trail } from './explorer.js';

export interface ExploreOptions<State> extends SearchOptions<State>, Temper {
  /** The search ends once it holds this many states. */
  readonly capacity: number;
}

/** A chain of macro moves ends after this many that found nothing new or better. */
const PATIENCE = 6;
const DROP = 0.5;
const LONGEST_CHAIN = 16;

/** Explores until the explorer says that it is over, and returns the trail to the state that it then stands in. */
export function explore<State>(
  explorer: Explorer<State>,
  starts: readonly Start<State>[],
  options: ExploreOptions<State>,
): Trail {
  const { dice, spare, capacity, onKept } = options;
  const archive = new Archive<Start<State>>(options);
  let trail = starts[0].trail;
  const store = (replaced?: Start<State>): Start<State> => ({
    state: explorer.save(replaced?.state ?? spare.pop()),
    trail,
  });
  const keep = (appraisal: Appraisal): boolean => {
    const kept = archive.offer(appraisal, store);
    if (kept) onKept?.(trail);
    return kept;
  };

  for (const start of starts) {
    explorer.load(start.state);
    trail = start.trail;
    const appraisal = explorer.appraise();
    if (appraisal) keep(appraisal);
  }
  while (archive.size > 0 && archive.size < capacity && !explorer.isOver()) {
    const from = archive.pick(dice);
    explorer.load(from.item.state);
    trail = from.item.trail;
    for (let links = 0, idle = 0, best = from.score; links < LONGEST_CHAIN && idle < PATIENCE; links++) {
      explorer.advance();
      trail = { before: trail, moves: explorer.takeMoves() };
      const appraisal = explorer.isOver() ? undefined : explorer.appraise();
      if (!appraisal) break;
      const kept = keep(appraisal);
      if (appraisal.score > best) [best, idle] = [appraisal.score, 0];
      else idle += kept && appraisal.score > best - options.temperature * DROP ? 1 : 2;
    }
  }
  for (const { state } of archive.items()) spare.push(state);
  return trail;
}
