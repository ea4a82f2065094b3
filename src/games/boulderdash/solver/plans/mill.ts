// A magic wall runs only once: make room below it, gather a load above it, and start it last.
import { clamp } from '../../../../grid/geometry.js';
import { El } from '../../element-ids.js';
import { anticlockwise, clockwise } from '../../engine/directions.js';
import { MagicWall } from '../../engine/state.js';
import type { Direction } from '../../input.js';
import { Kind } from '../../kinds.js';
import { canGather, millsOf, yieldOfLoad } from '../mills.js';
import type { Run } from '../run.js';
import { excavate, standClear } from '../steps/dig.js';
import { ferry, floorsOf } from '../steps/ferry.js';
import { cheapestHaul, type Hop, hopsTo, Move } from '../steps/haul.js';
import { columnOver, landingBelow, pitBelow, spanOf } from '../steps/sieves.js';
import type { Needs } from './needs.js';
import type { Plan, Steps } from './plan.js';

const MOST_FAILURES = 4;
/** After so many, any slot will do. */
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

function isWanted(run: Run, { shortfall, hinted }: Needs): boolean {
  return (shortfall > 0 || hinted.has('milled')) && run.finds(Kind.Sieve).count > 0 && usableMills(run).length > 0;
}

function usableMills(run: Run): number[] {
  return millsOf(run).filter((mill) => canGather(run, mill) && run.allows('milled', mill, El.BOULDER));
}

function chooseMills(run: Run): number[] {
  const mills = usableMills(run);
  if (run.random.chance(0.4)) return mills;
  return spanOf(run, mills[Math.floor(run.random.fraction() ** 2 * mills.length)], mills);
}

function haulTo(run: Run, isGoal: (hop: Hop) => boolean): Hop | undefined {
  return cheapestHaul(run, run.finds(Kind.Boulder).reachable(), isGoal);
}

function bring(run: Run, haul: Hop | undefined, lingers: boolean): boolean {
  return haul !== undefined && run.attempt(1, () => ferry(run, haul, lingers));
}

function isDormant(run: Run, mills: readonly number[]): boolean {
  return run.state.magicWall === MagicWall.Dormant && run.state.cells[mills[0]] === El.MAGICWALL;
}

/** The lids and their loads, on every wall, since all walls start together. */
function heldOver(run: Run, mills: readonly number[]): number[] {
  return isDormant(run, mills)
    ? millsOf(run)
        .map((mill) => columnOver(run, mill))
        .flatMap(({ lid, load }) => (lid === undefined ? [] : [lid, ...load]))
    : [];
}

/** Keeps walks from digging holes in the ways along which the boulders are to come. */
function protectRoads(run: Run, mills: readonly number[], count: number): void {
  const mouths = mills.map((mill) => run.next(mill, run.up));
  let boulders = run.finds(Kind.Boulder).reachable();
  // With boulders to spare, one that falls into a hole is no loss.
  if (boulders.length > SPARE_BOULDERS * count) return;
  for (let roads = Math.min(count, MOST_ROADS); roads > 0; roads--) {
    const haul = cheapestHaul(run, boulders, ({ cell, move }) => move === Move.Falls && mouths.includes(cell));
    if (!haul) return;
    const hops = hopsTo(haul);
    for (const floor of floorsOf(run, hops)) run.tolls.shunned[floor] = 1;
    boulders = boulders.filter((boulder) => boulder !== hops[0].cell);
  }
}

/** A second magic wall below would turn the diamonds back, unless boulders are pushed onto it first. */
function* coverWallsBelow(run: Run, mills: readonly number[]): Steps {
  const landings = mills.map((mill) => landingBelow(run, mill));
  const bare = landings.filter(
    (cell) => run.isClear(cell) && run.state.cells[run.next(cell, run.down)] === El.MAGICWALL,
  );
  const covers = landings.map((cell) => run.next(cell, run.down));
  for (const landing of run.random.chance(0.5) ? bare : bare.reverse()) {
    const isGoal = ({ cell, move }: Hop): boolean => cell === landing && move === Move.Pushed;
    const cover = (): boolean =>
      run.sparing([...heldOver(run, mills), ...covers], () => bring(run, haulTo(run, isGoal), true));
    if (!cover() && !cover()) continue;
    covers.push(landing);
    yield;
  }
}

function* clearBelow(run: Run, mills: readonly number[], count: number): Steps {
  const pit = pitBelow(run, mills, count * (1 + run.random.fraction() / 2));
  if (!pit.some((cell) => run.isDirt(cell))) return;
  run.sparing(heldOver(run, mills), () => excavate(run, pit));
  yield;
}

function loadOver(run: Run, mills: readonly number[]): number {
  return mills.reduce((sum, mill) => sum + columnOver(run, mill).load.length, 0);
}

function lastPushOf(run: Run, { move, before, cell }: Hop): Direction | undefined {
  if (!before) return undefined;
  return move === Move.Pushed ? run.directionTo(before.cell, cell) : lastPushOf(run, before);
}

function* load(run: Run, mills: readonly number[], count: number): Steps {
  const middle = mills[mills.length >> 1];
  const stopsAtMiddle = run.random.chance(0.5);
  for (let failures = 0; failures < MOST_FAILURES && isDormant(run, mills); ) {
    const before = loadOver(run, mills);
    if (before >= count) return;
    const slots = mills
      .map((mill) => columnOver(run, mill))
      .flatMap(({ lid, slot }) => (lid === undefined ? [] : [slot]));
    // A boulder in the nearest slot would block the way to those beyond, and to those that come from the other side.
    const isFarEnough = (hop: Hop): boolean => {
      const beyond = run.next(hop.cell, lastPushOf(run, hop) ?? run.up);
      const isPastMiddle = run.distance(beyond, middle) > run.distance(hop.cell, middle);
      return failures >= FUSSY_TRIES || !slots.includes(beyond) || (stopsAtMiddle && isPastMiddle);
    };
    const isGoal = (hop: Hop): boolean =>
      hop.move !== Move.Lies && hop.move !== Move.Rolls && slots.includes(hop.cell) && isFarEnough(hop);
    const held = heldOver(run, mills);
    const haul = run.sparing(held, () => haulTo(run, isGoal));
    if (!haul && failures >= FUSSY_TRIES) return;
    if (!haul) failures = FUSSY_TRIES - 1;
    const isLoaded = run.attempt(1, () => {
      if (!run.sparing(held, () => bring(run, haul, false))) return false;
      for (let frames = 0; frames < 2 * SETTLING && loadOver(run, mills) <= before && run.wait(1); frames++);
      return loadOver(run, mills) > before && isDormant(run, mills);
    });
    failures = isLoaded ? 0 : failures + 1;
    if (isLoaded) yield;
  }
}

/** Takes the dirt from under the loads, from one end to the other. */
function trigger(run: Run, mills: readonly number[]): boolean {
  const columns = mills.map((mill) => columnOver(run, mill));
  const takesAll = run.random.chance(0.7);
  const lids = columns.flatMap(({ lid, load }) => (lid !== undefined && (takesAll || load.length > 0) ? [lid] : []));
  if (!columns.some(({ load }) => load.length > 0)) return false;
  lids.sort((a, b) => (a % run.state.width) - (b % run.state.width));
  const isLastNearer = run.distance(run.state.player, lids[lids.length - 1]) < run.distance(run.state.player, lids[0]);
  if (isLastNearer !== run.random.chance(0.2)) lids.reverse();
  for (const [index, lid] of lids.entries()) {
    if (run.isDirt(lid)) run.sparing(lids.slice(index + 1), () => run.attempt(1, () => run.goTo(lid, { care: 1 })));
  }
  standClear(run);
  return run.wait(SETTLING);
}

function* feed(run: Run, mills: readonly number[]): Steps {
  for (let failures = 0; failures < MOST_FAILURES && run.state.magicWall !== MagicWall.Expired; ) {
    if (run.finds(Kind.Diamond).free >= run.owed && run.state.magicWall !== MagicWall.Dormant) return;
    const open = mills.filter((mill) => run.isClear(run.next(mill, run.down)));
    const mouths = open.map((mill) => run.next(mill, run.up));
    const isGoal = ({ cell, move }: Hop): boolean => move === Move.Falls && mouths.includes(cell);
    const haul = open.length > 0 ? haulTo(run, isGoal) : undefined;
    if (!haul) return;
    if (bring(run, haul, false) && run.wait(run.random.below(3))) yield;
    else failures++;
  }
}

export const runMill: Plan = {
  urge: (run, needs) => (isWanted(run, needs) ? 100 : 0),
  *follow(run, { shortfall }): Steps {
    const { random, state } = run;
    const mills = chooseMills(run);
    const count = Math.max(1, shortfall) + random.below(2 + shortfall / 6);
    const isEndless = state.magicWallMs === 0 && state.rules.settings.magicZeroIsInfinite;
    const framesToFeed = Math.max(0, state.magicWallMs / state.frameMs - mills.length - SETTLING);
    const feeds = isEndless ? count : framesToFeed / random.between(QUICK_FEED, SLOW_FEED);
    const clearsFirst = random.chance(0.6);
    protectRoads(run, mills, count);
    yield* coverWallsBelow(run, mills);
    if (clearsFirst) yield* clearBelow(run, mills, count);
    yield* load(run, mills, count - Math.floor(feeds));
    yield* clearBelow(run, mills, count);
    const isReady = !isDormant(run, mills) || loadOver(run, mills) + feeds >= count;
    if (!isReady && !random.chance(RASHNESS)) return;
    if (trigger(run, mills)) yield;
    yield* feed(run, mills);
  },
};

export const startMill: Plan = {
  urge(run, needs) {
    if (run.state.magicWall !== MagicWall.Dormant || !isWanted(run, needs)) return 0;
    return yieldOfLoad(run, millsOf(run)) >= NEARLY_ENOUGH * needs.shortfall ? 100 : 0;
  },
  *follow(run): Steps {
    const mills = usableMills(run);
    if (!trigger(run, mills)) return;
    yield;
    yield* feed(run, mills);
  },
};

/** Digs the ground above a wall away row by row, which brings down many boulders for each walk. */
export const quarry: Plan = {
  urge: (run, needs) => (isWanted(run, needs) ? clamp(3 * (needs.shortfall - FEW_ENOUGH_TO_FERRY), 0, 60) : 0),
  *follow(run, { shortfall }): Steps {
    const { random } = run;
    const mills = chooseMills(run);
    if (random.chance(0.7)) yield* clearBelow(run, mills, shortfall);
    const widening = random.fraction();
    const keepsLids = isDormant(run, mills) && random.chance(0.8);
    let row = mills;
    for (let height = 1, top = random.between(2, HIGHEST_QUARRY); height <= top && row.length > 0; height++) {
      const above = row.map((cell) => run.next(cell, run.up));
      const sides = height > 1 && random.chance(widening) ? [clockwise(run.down), anticlockwise(run.down)] : [];
      const wider = new Set([...above, ...sides.flatMap((side) => above.map((cell) => run.next(cell, side)))]);
      row = [...wider].filter((cell) => run.kindAt(cell) <= Kind.Boulder);
      if ((height === 1 && keepsLids) || !row.some((cell) => run.isDirt(cell))) continue;
      const cells = row;
      run.sparing(keepsLids ? mills.map((mill) => run.next(mill, run.up)) : [], () => excavate(run, cells));
      yield;
    }
  },
};
