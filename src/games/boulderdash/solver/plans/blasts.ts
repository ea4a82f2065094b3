// Crushing a fly: for the diamonds of a butterfly, to be rid of it, or to blast a way open.
import type { State } from '../../engine/state.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { Barrier } from '../field.js';
import { denAround, fliesInReach } from '../steps/dens.js';
import { chooseTrap, type Quarry, setTrap, springTrap } from '../steps/trap.js';
import { FAR_AWAY } from '../walking/distances.js';
import { hintedInReach, type Needs } from './needs.js';
import type { SolverPlan, Steps } from './plan.js';

/** In frames, for each of a butterfly's diamonds that steel would take. */
const COST_PER_STEEL = 6;
/** In frames, for each boulder that would drop into a breach. */
const COST_PER_CAVE_IN = 4;
/** What a wall, and a boulder, add to the length of a way. A breach must save at least the latter. */
const [WALL_PRICE, BOULDER_PRICE] = [60, 12];

function* crush(bot: Bot, quarry: Quarry): Steps {
  const trap = chooseTrap(bot, quarry);
  if (!trap) return;
  if (trap.top.before) {
    if (!setTrap(bot, trap, quarry.den)) return;
    yield;
  }
  bot.attempt(2, () => springTrap(bot, trap, quarry));
}

function crushable(bot: Bot): number[] {
  return fliesInReach(bot).filter((fly) => bot.allows('crushed', fly));
}

/** The nearer the likelier. */
export function pickNear(bot: Bot, flies: readonly number[], place = bot.state.player): number {
  const sorted = flies.toSorted((a, b) => bot.distance(a, place) - bot.distance(b, place));
  return sorted[Math.floor(bot.random.fraction() ** 3 * sorted.length)];
}

function countAround(bot: Bot, cell: number, kind: Kind): number {
  let count = 0;
  for (let direction = 0; direction < 8; direction++) if (bot.kindAt(bot.next(cell, direction)) === kind) count++;
  return count;
}

function around(bot: Bot, cell: number): Int32Array {
  return bot.state.around.subarray(cell * 8, cell * 8 + 8);
}

export const crushButterfly: SolverPlan = {
  urge: (bot, { shortfall }) => (shortfall > 0 && bot.finds(Kind.Butterfly).free > 0 ? 60 : 0),
  follow(bot) {
    const den = denAround(bot, pickNear(bot, bot.finds(Kind.Butterfly).reachable()));
    const element = bot.state.cells[bot.finds(Kind.Butterfly).cells[0]];
    const costAt = (cell: number): number =>
      bot.allows('crushed', cell, element) ? COST_PER_STEEL * countAround(bot, cell, Kind.Steel) : Infinity;
    return crush(bot, { den, costAt });
  },
};

export const crushFly: SolverPlan = {
  urge(bot, needs) {
    if (hintedInReach(bot, needs, 'crushed').length > 0) return 60;
    return bot.finds(Kind.Fly).free + bot.finds(Kind.Butterfly).free > 0 ? 2 : 0;
  },
  follow(bot, needs) {
    const hinted = hintedInReach(bot, needs, 'crushed');
    const flies = hinted.length > 0 ? hinted : crushable(bot);
    return flies.length > 0 && crush(bot, { den: denAround(bot, pickNear(bot, flies)), costAt: () => 0 });
  },
};

function isBlastable(bot: Bot, cell: number): boolean {
  const kind = bot.kindAt(cell);
  return (
    (kind === Kind.Wall || kind === Kind.Sieve || kind === Kind.Door || kind === Kind.Boulder) &&
    bot.allows('blasted', cell)
  );
}

/**
 * The obstacles in reach that are worth blasting on the way to `wanted`, each with its extra cost over the best one.
 */
function obstaclesBefore(bot: Bot, wanted: number): Map<number, number> {
  const boulderPrice = BOULDER_PRICE * bot.random.between(1, 5);
  const priceOf = (_: State, cell: number): number => {
    if (bot.isWalkable(cell)) return 1;
    if (bot.kindAt(cell) === Kind.Boulder || bot.kindAt(cell) === Kind.Amoeba) return boulderPrice;
    return isBlastable(bot, cell) ? WALL_PRICE : 0;
  };
  bot.distances.measure(bot.state, [wanted], { priceOf });
  const { entering, leaving } = bot.distances;
  const restFrom = (cell: number): number => (entering[cell] === FAR_AWAY ? FAR_AWAY : leaving[cell]);
  const unaided = bot
    .finds(Kind.Ground)
    .all()
    .reduce((least, cell) => Math.min(least, restFrom(cell)), FAR_AWAY);
  // A wall beside the best way may be the only one that a boulder can be dropped at.
  const slack = bot.random.chance(0.3) ? WALL_PRICE : 0;
  const near = [Kind.Wall, Kind.Sieve, Kind.Door, Kind.Boulder].flatMap((kind) => bot.finds(kind).reachable());
  const useful = near.filter(
    (cell) =>
      cell !== wanted &&
      isBlastable(bot, cell) &&
      (restFrom(cell) < unaided - 1 || (bot.kindAt(cell) === Kind.Wall && restFrom(cell) < unaided + slack)),
  );
  const least = useful.reduce((low, cell) => Math.min(low, restFrom(cell)), FAR_AWAY);
  return new Map(useful.map((cell) => [cell, (restFrom(cell) - least) / 2]));
}

function isWalledOff(bot: Bot, { wanted }: Needs): boolean {
  return wanted !== undefined && bot.barrierAt(wanted) >= Barrier.Boulder;
}

export const breach: SolverPlan = {
  urge(bot, needs) {
    if (bot.finds(Kind.Fly).free + bot.finds(Kind.Butterfly).free === 0) return 0;
    if (hintedInReach(bot, needs, 'blasted').length > 0) return 100;
    if (!isWalledOff(bot, needs)) return 0;
    return 100 * Math.min(1, bot.barrierAt(needs.wanted ?? 0) / Barrier.Wall);
  },
  follow(bot, needs) {
    const hinted = hintedInReach(bot, needs, 'blasted');
    const isHinted = hinted.length > 0 && (needs.wanted === undefined || bot.random.chance(0.3));
    const obstacles = isHinted ? new Map(hinted.map((cell) => [cell, 0])) : obstaclesBefore(bot, needs.wanted ?? 0);
    const flies = crushable(bot);
    if (obstacles.size === 0 || flies.length === 0) return undefined;
    const costs = new Map<number, number>();
    for (const [obstacle, cost] of obstacles) {
      for (const cell of around(bot, obstacle)) {
        const roof = countAround(bot, bot.next(cell, bot.up), Kind.Boulder);
        costs.set(cell, Math.min(costs.get(cell) ?? Infinity, cost + roof * COST_PER_CAVE_IN));
      }
    }
    const den = denAround(bot, pickNear(bot, flies, bot.random.pick([...obstacles.keys()])));
    return crush(bot, { den, costAt: (cell) => costs.get(cell) ?? Infinity });
  },
};
