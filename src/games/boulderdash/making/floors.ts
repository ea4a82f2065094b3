// Finds each level's floor: the lowest quota that forces a player to do what `needs`, `visits`, `order` or a mission asks.
// That is one diamond more than can be collected without doing it. It is an estimate, which `confirm` checks later.
import { ENTERED } from '../../../graph/condition-table.js';
import type { Rejection } from '../../../graph/rejection.js';
import { pointOf } from '../../../grid/grid.js';
import { isInAny, rejectionFor, unmet } from '../../demands.js';
import type { Design } from '../../maker.js';
import type { Input } from '../input.js';
import { Kind } from '../kinds.js';
import { haveSameMap, type Level } from '../level.js';
import { boundsOf } from '../proofs/bounds.js';
import { hasMission } from './demands.js';
import { hasOpenExit, mostUnder, type Restraint, restraintsOf } from './restraints.js';
import { harvestUnder } from './tour.js';

export interface Floor {
  /** Infinite if no quota will do. */
  readonly quota: number;
  readonly restraint: Restraint;
  /** False if it comes from a proved upper bound on the diamonds, which may be far too high. */
  readonly isSearched: boolean;
}

/** Raises the diamonds that a short search got, since a longer one may get a few more. */
const HARVEST_MARGIN = 1.15;

export class Floors {
  /** By level, then by restraint. Levels that have the same map and restraints share their list. */
  private readonly lists: Floor[][] = [];

  constructor(
    private readonly levels: readonly Level[],
    private readonly design: Design,
  ) {
    const all = levels.map((level) => restraintsOf(level, design));
    const keys = all.map((restraints) => JSON.stringify(restraints.map(({ lack, bans }) => [lack, bans])));
    levels.forEach((level, index) => {
      const twin = keys.findIndex((key, other) => key === keys[index] && haveSameMap(level.start, levels[other].start));
      const floors = this.lists[twin] ?? all[index].map((restraint) => this.firstFloor(level, restraint));
      this.lists.push(floors);
      const blocked = floors.find(({ quota }) => quota === Infinity)?.restraint;
      if (blocked) throw unmet(blocked.demand, blocked.lack, index + 1);
    });
  }

  /** By level. */
  get quotas(): number[] {
    return this.lists.map((floors) => Math.max(1, ...floors.map(({ quota }) => quota)));
  }

  /**
   * Tries to lower a floor that level `index` cannot meet, as it yields only `harvest` diamonds (by `moves`, if given).
   * A floor from a bound is replaced by one from a search; one from a search rejects the candidate. False if no floor
   * is too high.
   */
  lower(index: number, harvest: number, moves?: readonly Input[]): boolean {
    for (let at = index; at >= 0; at--) {
      const floors = this.lists[at];
      // Quotas rise, so an earlier level's floor lifts this one's too.
      const place = floors.findIndex(({ quota }) => quota > 1 && quota + index - at > harvest);
      if (place < 0) continue;
      const { restraint, isSearched } = floors[place];
      if (isSearched) throw tooLittleGained(restraint, at + 1);
      if (moves && at === index && restraint.isKeptBy(this.levels[at].events(moves)))
        throw tooLittleGained(restraint, at + 1);
      floors[place] = this.searchedFloor(restraint, harvest);
      if (floors[place].quota + index - at > harvest) throw tooLittleGained(restraint, at + 1);
      return true;
    }
    return false;
  }

  private firstFloor(level: Level, restraint: Restraint): Floor {
    const most = mostUnder(restraint);
    if (most === undefined) return this.searchedFloor(restraint);
    const leavesRoom = most < 1 || most + this.levels.length <= (boundsOf(level.start)?.mostDiamonds ?? Infinity);
    return leavesRoom && most < Infinity
      ? { quota: most + 1, restraint, isSearched: false }
      : this.searchedFloor(restraint);
  }

  /** More than `enough` need not be looked for. */
  private searchedFloor(restraint: Restraint, enough = Infinity): Floor {
    const { level, bans } = restraint;
    const most = mostUnder(restraint) ?? Infinity;
    const found = harvestUnder(level, bans, Math.min(most, enough), this.design);
    if (found && hasOpenExit(level.start.grid.cells)) return { quota: Infinity, restraint, isSearched: true };
    const [got, lying] = found ? [found.diamonds, lyingInReach(restraint, this.design)] : [0, 0];
    const guess = got <= lying ? lying : Math.ceil(got * HARVEST_MARGIN);
    return { quota: Math.min(guess, most) + 1, restraint, isSearched: true };
  }
}

function tooLittleGained({ demand, lack }: Restraint, level: number): Rejection {
  return rejectionFor(demand, `on level ${level}, the solver gets about as many diamonds without ${lack}`, level);
}

/** The diamonds that lie within reach under the restraint, though a short search may not have got them. */
function lyingInReach({ level: { start, kinds }, bans }: Restraint, design: Design): number {
  const boxes = bans.find(({ kinds, until }) => kinds.includes(ENTERED) && !until)?.boxes;
  if (!boxes && !hasMission(design)) return 0;
  const isOutside = (element: number, cell: number): boolean =>
    kinds[element] === Kind.Diamond && !isInAny(boxes ?? [], pointOf(start.grid, cell));
  return boundsOf(start, bans)?.diamondsAtHand ?? start.grid.cells.filter(isOutside).length;
}
