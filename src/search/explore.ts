// Search by returning to stored states and playing on from them with random macro moves. Beam and best-first search
// lose to this in games with long plans: they fill up with near copies of one dead end.
import { type Appraisal, Archive, type Dice, type PickPolicy } from './archive.js';
import type { Explorer, Start, Trail } from './explorer.js';

export interface ExploreOptions<State> extends PickPolicy {
  readonly dice: Dice;
  /** States that are no longer needed: the search takes from here before it allocates, and gives its own back. */
  readonly spare: State[];
  /** Called for each state that is kept, while the explorer stands in it. */
  readonly onKept?: (trail: Trail) => void;
  /** The search ends once it holds this many states. */
  readonly capacity: number;
}

/** A chain of macro moves ends after this many that found nothing new or better. */
const PATIENCE = 6;
const DROP = 0.5;
/** The share of chains that begin at the start, where nothing that a long plan needs has been spoilt yet. */
const AFRESH = 0.04;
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
    const entry = dice.chance(AFRESH) ? undefined : archive.pick(dice);
    const from = entry?.item ?? starts[dice.below(starts.length)];
    explorer.load(from.state);
    trail = from.trail;
    for (
      let links = 0, idle = 0, best = entry?.score ?? -Infinity;
      explorer.isBusy || (links < LONGEST_CHAIN && idle < PATIENCE);
    ) {
      explorer.advance();
      trail = { before: trail, moves: explorer.takeMoves() };
      const isStuck = trail.moves.length === 0 && !explorer.isBusy;
      const appraisal = explorer.isOver() || isStuck ? undefined : explorer.appraise();
      if (entry && trail.before === from.trail) archive.reconsider(entry, appraisal?.score);
      if (!appraisal) break;
      const kept = keep(appraisal);
      if (!explorer.isBusy) links++;
      if (appraisal.score > best) [best, idle] = [appraisal.score, 0];
      else if (!explorer.isBusy) idle += kept && appraisal.score > best - options.temperature * DROP ? 1 : 2;
    }
  }
  for (const { state } of archive.items()) spare.push(state);
  return trail;
}
