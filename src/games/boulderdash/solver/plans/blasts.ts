// Crushing a fly: for the diamonds of a butterfly, to be rid of it, or to blast a way open.
import type { State } from '../../engine/state.js';
import { Kind } from '../../kinds.js';
import { Barrier } from '../field.js';
import type { Run } from '../run.js';
import { denAround, fliesInReach } from '../steps/dens.js';
import { chooseTrap, type Quarry, setTrap, springTrap } from '../steps/trap.js';
import { FAR_AWAY } from '../walking/distances.js';
import { hintedInReach, type Needs } from './needs.js';
import type { Plan, Steps } from './plan.js';

/** In frames, for each of a butterfly's diamonds that steel would take. */
const COST_PER_STEEL = 6;
/** In frames, for each boulder that would drop into a breach. */
const COST_PER_CAVE_IN = 4;
/** What a wall, and a boulder, add to the length of a way. A breach must save at least the latter. */
const [WALL_PRICE, BOULDER_PRICE] = [60, 12];

function* crush(run: Run, quarry: Quarry): Steps {
  const trap = chooseTrap(run, quarry);
  if (!trap) return;
  if (trap.top.before) {
    if (!setTrap(run, trap, quarry.den)) return;
    yield;
  }
  run.attempt(2, () => springTrap(run, trap, quarry));
}

function crushable(run: Run): number[] {
  return fliesInReach(run).filter((fly) => run.allows('crushed', fly));
}

/** The nearer the likelier. */
export function pickNear(run: Run, flies: readonly number[], place = run.state.player): number {
  const sorted = flies.toSorted((a, b) => run.distance(a, place) - run.distance(b, place));
  return sorted[Math.floor(run.random.fraction() ** 3 * sorted.length)];
}

function countAround(run: Run, cell: number, kind: Kind): number {
  let count = 0;
  for (let direction = 0; direction < 8; direction++) if (run.kindAt(run.next(cell, direction)) === kind) count++;
  return count;
}

function around(run: Run, cell: number): Int32Array {
  return run.state.around.subarray(cell * 8, cell * 8 + 8);
}

export const crushButterfly: Plan = {
  urge: (run, { shortfall }) => (shortfall > 0 && run.finds(Kind.Butterfly).free > 0 ? 60 : 0),
  follow(run) {
    const den = denAround(run, pickNear(run, run.finds(Kind.Butterfly).reachable()));
    const element = run.state.cells[run.finds(Kind.Butterfly).cells[0]];
    const costAt = (cell: number): number =>
      run.allows('crushed', cell, element) ? COST_PER_STEEL * countAround(run, cell, Kind.Steel) : Infinity;
    return crush(run, { den, costAt });
  },
};

export const crushFly: Plan = {
  urge(run, needs) {
    if (hintedInReach(run, needs, 'crushed').length > 0) return 60;
    return run.finds(Kind.Fly).free + run.finds(Kind.Butterfly).free > 0 ? 2 : 0;
  },
  follow(run, needs) {
    const hinted = hintedInReach(run, needs, 'crushed');
    const flies = hinted.length > 0 ? hinted : crushable(run);
    return flies.length > 0 && crush(run, { den: denAround(run, pickNear(run, flies)), costAt: () => 0 });
  },
};

function isBlastable(run: Run, cell: number): boolean {
  const kind = run.kindAt(cell);
  return (
    (kind === Kind.Wall || kind === Kind.Sieve || kind === Kind.Door || kind === Kind.Boulder) &&
    run.allows('blasted', cell)
  );
}

/** The obstacles in reach whose going would bring the wanted cell nearer, each with what it costs beside the best. */
function obstaclesBefore(run: Run, wanted: number): Map<number, number> {
  const boulderPrice = BOULDER_PRICE * run.random.between(1, 5);
  const priceOf = (_: State, cell: number): number => {
    if (run.isWalkable(cell)) return 1;
    if (run.kindAt(cell) === Kind.Boulder || run.kindAt(cell) === Kind.Amoeba) return boulderPrice;
    return isBlastable(run, cell) ? WALL_PRICE : 0;
  };
  run.distances.measure(run.state, [wanted], { priceOf });
  const { entering, leaving } = run.distances;
  const restFrom = (cell: number): number => (entering[cell] === FAR_AWAY ? FAR_AWAY : leaving[cell]);
  const unaided = run
    .finds(Kind.Ground)
    .all()
    .reduce((least, cell) => Math.min(least, restFrom(cell)), FAR_AWAY);
  // A wall beside the best way may be the only one that a boulder can be dropped at.
  const slack = run.random.chance(0.3) ? WALL_PRICE : 0;
  const near = [Kind.Wall, Kind.Sieve, Kind.Door, Kind.Boulder].flatMap((kind) => run.finds(kind).reachable());
  const useful = near.filter(
    (cell) =>
      cell !== wanted &&
      isBlastable(run, cell) &&
      (restFrom(cell) < unaided - 1 || (run.kindAt(cell) === Kind.Wall && restFrom(cell) < unaided + slack)),
  );
  const least = useful.reduce((low, cell) => Math.min(low, restFrom(cell)), FAR_AWAY);
  return new Map(useful.map((cell) => [cell, (restFrom(cell) - least) / 2]));
}

function isWalledOff(run: Run, { wanted }: Needs): boolean {
  return wanted !== undefined && run.barrierAt(wanted) >= Barrier.Boulder;
}

export const breach: Plan = {
  urge(run, needs) {
    if (run.finds(Kind.Fly).free + run.finds(Kind.Butterfly).free === 0) return 0;
    if (hintedInReach(run, needs, 'blasted').length > 0) return 100;
    if (!isWalledOff(run, needs)) return 0;
    return 100 * Math.min(1, run.barrierAt(needs.wanted ?? 0) / Barrier.Wall);
  },
  follow(run, needs) {
    const hinted = hintedInReach(run, needs, 'blasted');
    const isHinted = hinted.length > 0 && (needs.wanted === undefined || run.random.chance(0.3));
    const obstacles = isHinted ? new Map(hinted.map((cell) => [cell, 0])) : obstaclesBefore(run, needs.wanted ?? 0);
    const flies = crushable(run);
    if (obstacles.size === 0 || flies.length === 0) return undefined;
    const costs = new Map<number, number>();
    for (const [obstacle, cost] of obstacles) {
      for (const cell of around(run, obstacle)) {
        const roof = countAround(run, run.next(cell, run.up), Kind.Boulder);
        costs.set(cell, Math.min(costs.get(cell) ?? Infinity, cost + roof * COST_PER_CAVE_IN));
      }
    }
    const den = denAround(run, pickNear(run, flies, run.random.pick([...obstacles.keys()])));
    return crush(run, { den, costAt: (cell) => costs.get(cell) ?? Infinity });
  },
};
