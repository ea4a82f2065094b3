// How many diamonds can be had, with a way to the exit still open? The quotas are fitted to the answer.
import { movesOf, type Trail } from '../../../search/explore.js';
import type { Input } from '../input.js';
import { Barrier } from './field.js';
import type { Search } from './search.js';
import { Kind } from './terrain.js';

export interface Harvest {
  readonly diamonds: number;
  /** From the first frame. They end with the player alive and an exit in reach. */
  readonly moves: Input[];
}

export interface HarvestOptions {
  /** A harvest of fewer diamonds is of no use, so the search goes on until it has these or spends `budget`. */
  readonly atLeast: number;
  readonly budget: number;
  /** From then on, it ends after this many frames without a better harvest. */
  readonly patience: number;
}

/** `search` is of a level whose quota is out of reach. */
export function harvest(search: Search, { atLeast, budget, patience }: HarvestOptions): Harvest | undefined {
  const { run, appraiser } = search;
  const limit = search.spent + budget;
  const born = search.startAfter([], limit);
  if (!born) return undefined;
  let best: Trail | undefined;
  let diamonds = 0;
  search.win([born], limit, (trail) => {
    if (run.state.diamonds <= diamonds || appraiser.exitBarrier() !== Barrier.None) return;
    [best, diamonds] = [trail, run.state.diamonds];
    if (diamonds < atLeast) return;
    const moreInSight =
      run.finds(Kind.Diamond).free +
      run.finds(Kind.Butterfly).free +
      run.finds(Kind.Sieve).free +
      run.finds(Kind.Amoeba).free;
    search.stopAt(Math.min(limit, search.spent + (moreInSight > 0 ? patience : patience / 4)));
  });
  return best && { diamonds, moves: movesOf(best) };
}
