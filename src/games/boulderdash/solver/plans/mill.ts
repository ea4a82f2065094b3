// A magic wall runs only once: make room below it, gather a load above it, and start it last.
import { clamp } from '../../../../grid/geometry.js';
import { El } from '../../element-ids.js';
import { anticlockwise, clockwise } from '../../engine/directions.js';
import { MagicWall } from '../../engine/state.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { canGather, millsOf, yieldOfLoad } from '../mills.js';
import { excavate, standClear } from '../steps/dig.js';
import { ferry, floorsOf } from '../steps/ferry.js';
import { cheapestHaul, type Hop, hopsTo, Move } from '../steps/haul.js';
import { columnOver, landingBelow, pitBelow, spanOf } from '../steps/sieves.js';
import type { Needs } from './needs.js';
import type { SolverPlan, Steps } from './plan.js';

const MOST_FAILURES = 4;
/** After so many failures, a boulder may be brought to any place above the wall. */
const FUSSY_TRIES = 2;
/** The range of the frames that it may take to bring one boulder to a running wall. */
const [QUICK_FEED, SLOW_FEED] = [12, 70];
/** A heap may hold more than its columns do, so a load that seems too small is tried now and then. */
const RASHNESS = 0.25;
const SPARE_BOULDERS = 4;
const MOST_ROADS = 12;
/** The share of what is missing that a load must promise for the wall to be started as it is. */
const NEARLY_ENOUGH = 0.8;
const FEW_ENOUGH_TO_FERRY = 8;
const SETTLING = 6;
const HIGHEST_QUARRY = 14;

function isWanted(bot: Bot, { shortfall, hinted }: Needs): boolean {
  return (shortfall > 0 || hinted.has('milled')) && bot.finds(Kind.Sieve).count > 0 && usableMills(bot).length > 0;
}

function usableMills(bot: Bot): number[] {
  return millsOf(bot).filter((mill) => canGather(bot, mill) && bot.allows('milled', mill, El.BOULDER));
}

function chooseMills(bot: Bot): number[] {
  const mills = usableMills(bot);
  if (bot.random.chance(0.4)) return mills;
  return spanOf(bot, mills[Math.floor(bot.random.fraction() ** 2 * mills.length)], mills);
}

function haulTo(bot: Bot, isGoal: (hop: Hop) => boolean): Hop | undefined {
  return cheapestHaul(bot, bot.finds(Kind.Boulder).reachable(), isGoal);
}

function bring(bot: Bot, haul: Hop | undefined, lingers: boolean): boolean {
  return haul !== undefined && bot.attempt(1, () => ferry(bot, haul, lingers));
}

function isDormant(bot: Bot, mills: readonly number[]): boolean {
  return bot.state.magicWall === MagicWall.Dormant && bot.state.cells[mills[0]] === El.MAGICWALL;
}

/** The boulders above all dormant magic walls, and the dirt that holds them. One that fell would start every wall. */
function heldOver(bot: Bot, mills: readonly number[]): number[] {
  return isDormant(bot, mills)
    ? millsOf(bot)
        .map((mill) => columnOver(bot, mill))
        .flatMap(({ lid, load }) => (lid === undefined ? [] : [lid, ...load]))
    : [];
}

/** Keeps walks from digging holes in the ways along which the boulders are to come. */
function protectRoads(bot: Bot, mills: readonly number[], count: number): void {
  const mouths = mills.map((mill) => bot.next(mill, bot.up));
  let boulders = bot.finds(Kind.Boulder).reachable();
  // With boulders to spare, one that falls into a hole is no loss.
  if (boulders.length > SPARE_BOULDERS * count) return;
  for (let roads = Math.min(count, MOST_ROADS); roads > 0; roads--) {
    const haul = cheapestHaul(bot, boulders, ({ cell, move }) => move === Move.Falls && mouths.includes(cell));
    if (!haul) return;
    const hops = hopsTo(haul);
    for (const floor of floorsOf(bot, hops)) bot.tolls.shunned[floor] = 1;
    boulders = boulders.filter((boulder) => boulder !== hops[0].cell);
  }
}

/** A second magic wall below would turn the diamonds back, unless boulders are pushed onto it first. */
function* coverWallsBelow(bot: Bot, mills: readonly number[]): Steps {
  const landings = mills.map((mill) => landingBelow(bot, mill));
  const bare = landings.filter(
    (cell) => bot.isClear(cell) && bot.state.cells[bot.next(cell, bot.down)] === El.MAGICWALL,
  );
  const covers = landings.map((cell) => bot.next(cell, bot.down));
  for (const landing of bot.random.chance(0.5) ? bare : bare.reverse()) {
    const isGoal = ({ cell, move }: Hop): boolean => cell === landing && move === Move.Pushed;
    const cover = (): boolean =>
      bot.sparing([...heldOver(bot, mills), ...covers], () => bring(bot, haulTo(bot, isGoal), true));
    if (!cover() && !cover()) continue;
    covers.push(landing);
    yield;
  }
}

function* clearBelow(bot: Bot, mills: readonly number[], count: number): Steps {
  const pit = pitBelow(bot, mills, count * (1 + bot.random.fraction() / 2));
  if (!pit.some((cell) => bot.isDirt(cell))) return;
  bot.sparing(heldOver(bot, mills), () => excavate(bot, pit));
  yield;
}

function loadOver(bot: Bot, mills: readonly number[]): number {
  return mills.reduce((sum, mill) => sum + columnOver(bot, mill).load.length, 0);
}

function lastPushOf(bot: Bot, { move, before, cell }: Hop): Direction | undefined {
  if (!before) return undefined;
  return move === Move.Pushed ? bot.directionTo(before.cell, cell) : lastPushOf(bot, before);
}

function* load(bot: Bot, mills: readonly number[], count: number): Steps {
  const middle = mills[mills.length >> 1];
  const stopsAtMiddle = bot.random.chance(0.5);
  for (let failures = 0; failures < MOST_FAILURES && isDormant(bot, mills); ) {
    const before = loadOver(bot, mills);
    if (before >= count) return;
    const slots = mills
      .map((mill) => columnOver(bot, mill))
      .flatMap(({ lid, slot }) => (lid === undefined ? [] : [slot]));
    // A boulder in the nearest slot would block the way to those beyond, and to those that come from the other side.
    const isFarEnough = (hop: Hop): boolean => {
      const beyond = bot.next(hop.cell, lastPushOf(bot, hop) ?? bot.up);
      const isPastMiddle = bot.distance(beyond, middle) > bot.distance(hop.cell, middle);
      return failures >= FUSSY_TRIES || !slots.includes(beyond) || (stopsAtMiddle && isPastMiddle);
    };
    const isGoal = (hop: Hop): boolean =>
      hop.move !== Move.Lies && hop.move !== Move.Rolls && slots.includes(hop.cell) && isFarEnough(hop);
    const held = heldOver(bot, mills);
    const haul = bot.sparing(held, () => haulTo(bot, isGoal));
    if (!haul && failures >= FUSSY_TRIES) return;
    if (!haul) failures = FUSSY_TRIES - 1;
    const isLoaded = bot.attempt(1, () => {
      if (!bot.sparing(held, () => bring(bot, haul, false))) return false;
      for (let frames = 0; frames < 2 * SETTLING && loadOver(bot, mills) <= before && bot.wait(1); frames++);
      return loadOver(bot, mills) > before && isDormant(bot, mills);
    });
    failures = isLoaded ? 0 : failures + 1;
    if (isLoaded) yield;
  }
}

/** Takes the dirt from under the loads, from one end to the other. */
function trigger(bot: Bot, mills: readonly number[]): boolean {
  const columns = mills.map((mill) => columnOver(bot, mill));
  const takesAll = bot.random.chance(0.7);
  const lids = columns.flatMap(({ lid, load }) => (lid !== undefined && (takesAll || load.length > 0) ? [lid] : []));
  if (!columns.some(({ load }) => load.length > 0)) return false;
  lids.sort((a, b) => (a % bot.state.width) - (b % bot.state.width));
  const isLastNearer = bot.distance(bot.state.player, lids[lids.length - 1]) < bot.distance(bot.state.player, lids[0]);
  if (isLastNearer !== bot.random.chance(0.2)) lids.reverse();
  for (const [index, lid] of lids.entries()) {
    if (bot.isDirt(lid)) bot.sparing(lids.slice(index + 1), () => bot.attempt(1, () => bot.goTo(lid, { care: 1 })));
  }
  standClear(bot);
  return bot.wait(SETTLING);
}

function* feed(bot: Bot, mills: readonly number[]): Steps {
  for (let failures = 0; failures < MOST_FAILURES && bot.state.magicWall !== MagicWall.Expired; ) {
    if (bot.finds(Kind.Diamond).free >= bot.owed && bot.state.magicWall !== MagicWall.Dormant) return;
    const open = mills.filter((mill) => bot.isClear(bot.next(mill, bot.down)));
    const mouths = open.map((mill) => bot.next(mill, bot.up));
    const isGoal = ({ cell, move }: Hop): boolean => move === Move.Falls && mouths.includes(cell);
    const haul = open.length > 0 ? haulTo(bot, isGoal) : undefined;
    if (!haul) return;
    if (bring(bot, haul, false) && bot.wait(bot.random.below(3))) yield;
    else failures++;
  }
}

export const runMill: SolverPlan = {
  urge: (bot, needs) => (isWanted(bot, needs) ? 100 : 0),
  *follow(bot, { shortfall }): Steps {
    const { random, state } = bot;
    const mills = chooseMills(bot);
    const count = Math.max(1, shortfall) + random.below(2 + shortfall / 6);
    const isEndless = state.magicWallMs === 0 && state.rules.settings.magicZeroIsInfinite;
    const framesToFeed = Math.max(0, state.magicWallMs / state.frameMs - mills.length - SETTLING);
    const feeds = isEndless ? count : framesToFeed / random.between(QUICK_FEED, SLOW_FEED);
    const clearsFirst = random.chance(0.6);
    protectRoads(bot, mills, count);
    yield* coverWallsBelow(bot, mills);
    if (clearsFirst) yield* clearBelow(bot, mills, count);
    yield* load(bot, mills, count - Math.floor(feeds));
    yield* clearBelow(bot, mills, count);
    const isReady = !isDormant(bot, mills) || loadOver(bot, mills) + feeds >= count;
    if (!isReady && !random.chance(RASHNESS)) return;
    if (trigger(bot, mills)) yield;
    yield* feed(bot, mills);
  },
};

export const startMill: SolverPlan = {
  urge(bot, needs) {
    if (bot.state.magicWall !== MagicWall.Dormant || !isWanted(bot, needs)) return 0;
    return yieldOfLoad(bot, millsOf(bot)) >= NEARLY_ENOUGH * needs.shortfall ? 100 : 0;
  },
  *follow(bot): Steps {
    const mills = usableMills(bot);
    if (!trigger(bot, mills)) return;
    yield;
    yield* feed(bot, mills);
  },
};

/** Digs the ground above a wall away row by row, which brings down many boulders for each walk. */
export const quarry: SolverPlan = {
  urge: (bot, needs) => (isWanted(bot, needs) ? clamp(3 * (needs.shortfall - FEW_ENOUGH_TO_FERRY), 0, 60) : 0),
  *follow(bot, { shortfall }): Steps {
    const { random } = bot;
    const mills = chooseMills(bot);
    if (random.chance(0.7)) yield* clearBelow(bot, mills, shortfall);
    const widening = random.fraction();
    const keepsLids = isDormant(bot, mills) && random.chance(0.8);
    let row = mills;
    for (let height = 1, top = random.between(2, HIGHEST_QUARRY); height <= top && row.length > 0; height++) {
      const above = row.map((cell) => bot.next(cell, bot.up));
      const sides = height > 1 && random.chance(widening) ? [clockwise(bot.down), anticlockwise(bot.down)] : [];
      const wider = new Set([...above, ...sides.flatMap((side) => above.map((cell) => bot.next(cell, side)))]);
      row = [...wider].filter((cell) => bot.kindAt(cell) <= Kind.Boulder);
      if ((height === 1 && keepsLids) || !row.some((cell) => bot.isDirt(cell))) continue;
      const cells = row;
      bot.sparing(keepsLids ? mills.map((mill) => bot.next(mill, bot.up)) : [], () => excavate(bot, cells));
      yield;
    }
  },
};
