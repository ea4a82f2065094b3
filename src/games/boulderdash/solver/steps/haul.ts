// Where boulders can be brought by pushing, digging and letting them fall. It reasons about one boulder at a time, on
// the map as it stands, so a haul is a guess that `ferry.ts` has to bear out.
import { Heap } from '../../../../search/heap.js';
import { El } from '../../element-ids.js';
import { has } from '../../engine/cells.js';
import { anticlockwise, clockwise, opposite } from '../../engine/directions.js';
import { pushChance } from '../../engine/pushing.js';
import { Flag } from '../../flags.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';

/** How a boulder comes into a cell. */
export const enum Move {
  Lies,
  Falls,
  Rolls,
  Pushed,
}

export interface Hop {
  readonly cell: number;
  readonly move: Move;
  /** About the frames that it takes to get a boulder this far. */
  readonly cost: number;
  readonly before: Hop | undefined;
  readonly isPushable: boolean;
}

/** In frames. */
const COST = {
  fall: 1,
  dig: 2,
  push: 4,
  /** Getting into place for a new kind of move. */
  approach: 4,
  slime: 12,
  /** For a boulder that others lie on, and will follow. */
  buried: 6,
} as const;

/** The share of the walk to a boulder that counts. */
const WALK_WEIGHT = 0.5;
const NOISE = 8;

/** Shows `isGoal` the cheapest way to get any of these things to each cell, cheapest first, until it accepts one. */
export function cheapestHaul(bot: Bot, things: readonly number[], isGoal: (hop: Hop) => boolean): Hop | undefined {
  const { field, random, state } = bot;
  const heap = new Heap<Hop>();
  const dearest = state.timeMs / state.frameMs;
  const least = bot.haulCosts.fill(Infinity);
  // A boulder that falls into a cell can do what one that is pushed there cannot, such as enter a magic wall.
  const keyOf = (cell: number, move: Move): number => cell * 2 + Number(move === Move.Falls);
  const add: AddHop = (before, cell, move, extra) => {
    const cost = before.cost + extra;
    if (cost >= least[keyOf(cell, move)] || cost > dearest) return;
    least[keyOf(cell, move)] = cost;
    heap.push({ cell, move, cost, before, isPushable: before.isPushable }, cost);
  };
  const noise = NOISE * (1 + 4 * (1 - bot.directness) * random.fraction());
  for (const cell of things) {
    if (bot.isReserved(cell)) continue;
    const element = state.cells[cell];
    const isBuried = bot.kindAt(bot.next(cell, bot.up)) === Kind.Boulder;
    const cost = field.steps[cell] * WALK_WEIGHT + random.fraction() * noise + (isBuried ? COST.buried : 0);
    const isPushable = has(element, Flag.Pushable) && pushChance(state, element) > 0 && bot.allows('pushed', cell);
    heap.push({ cell, move: Move.Lies, cost, before: undefined, isPushable }, cost);
  }
  for (let hop = heap.pop(); hop; hop = heap.pop()) {
    if (hop.move !== Move.Lies && hop.cost > least[keyOf(hop.cell, hop.move)]) continue;
    bot.thought++;
    if (isGoal(hop)) return hop;
    addHopsAfter(bot, hop, add);
  }
  return undefined;
}

type AddHop = (before: Hop, cell: number, move: Move, cost: number) => void;

export function hopsTo(end: Hop): Hop[] {
  const hops: Hop[] = [];
  for (let hop: Hop | undefined = end; hop; hop = hop.before) hops.push(hop);
  return hops.reverse();
}

/** What it costs to have the cell empty; Infinity if the player cannot see to that. */
function clearingCost(bot: Bot, cell: number): number {
  if (bot.isClear(cell)) return 0;
  return bot.isFree(cell) && !bot.isReserved(cell) ? COST.dig : Infinity;
}

function addHopsAfter(bot: Bot, hop: Hop, add: AddHop): void {
  const { cell, move } = hop;
  const { cells, gravity } = bot.state;
  const below = bot.next(cell, gravity);
  if (bot.isClear(below) || move === Move.Rolls) {
    add(hop, below, Move.Falls, COST.fall);
    return;
  }
  if (cells[below] === El.MAGICWALL && move === Move.Falls) return;
  const slopeCost = (side: Direction): number =>
    has(cells[below], Flag.Round)
      ? clearingCost(bot, bot.next(cell, side)) + clearingCost(bot, bot.next(below, side))
      : Infinity;
  const [first, second] = [clockwise(gravity), anticlockwise(gravity)];
  const rolls =
    move === Move.Lies ? undefined : slopeCost(first) === 0 ? first : slopeCost(second) === 0 ? second : undefined;
  if (rolls !== undefined) {
    add(hop, bot.next(cell, rolls), Move.Rolls, COST.fall);
    return;
  }

  if (cells[below] === El.SLIME) {
    const outlet = bot.next(below, gravity);
    add(hop, outlet, Move.Falls, COST.slime + clearingCost(bot, outlet));
  } else add(hop, below, Move.Falls, clearingCost(bot, below) + (move === Move.Falls ? 0 : COST.approach));
  for (let side = first, turns = 0; turns < 2; side = second, turns++) {
    const beside = bot.next(cell, side);
    const room = clearingCost(bot, beside);
    if (room === Infinity || beside === hop.before?.cell) continue;
    add(hop, beside, Move.Rolls, slopeCost(side) + COST.approach);
    if (!canPush(bot, hop, side)) continue;
    // Dirt ahead must be dug from the far side, which is a walk round the boulder.
    const isNewDigging = room > 0 && !(move === Move.Pushed && !bot.isClear(cell));
    const approaches = Number(move !== Move.Pushed) + Number(isNewDigging);
    add(hop, beside, Move.Pushed, COST.push + room + approaches * COST.approach);
  }
}

function canPush(bot: Bot, hop: Hop, side: Direction): boolean {
  const stand = bot.next(hop.cell, opposite(side));
  if (hop.move === Move.Pushed) return hop.before?.cell === stand;
  return hop.isPushable && bot.isFree(stand) && (bot.isClear(stand) || !bot.isReserved(stand));
}
