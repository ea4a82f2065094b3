// Takes Chip to the end of a leg: straight there if that is safe, else by the monsters' timetable, and
// failing that by a search through the engine.
import { mix } from '../../../search/explorer.js';
import { Heap } from '../../../search/heap.js';
import { type Intention, NOWHERE, STAY } from '../engine/compass.js';
import { Life, type State } from '../engine/state.js';
import { CELLS, type Input } from '../level.js';
import { Tile } from '../tiles.js';
import { WALK_TICKS } from './board.js';
import { FAR, type Leg } from './field.js';
import { forecastRoutes } from './forecast.js';
import { cellOf, directionOf } from './ground.js';
import { INTENTIONS, type Pilot } from './pilot.js';

interface Moment {
  readonly state: State;
  readonly before?: Moment;
  readonly inputs: readonly Input[];
  /** Ticks since the start, and a little more for each step, so that waiting is preferred to pacing. */
  readonly cost: number;
}

interface Option {
  readonly from: Moment;
  readonly intention: Intention;
}

/** How far a dodge may stray beyond the goal's own distance, in ticks. */
const SLACK = 60;
const GREED = 2;
/** What a cell costs for each time that it has been tried, which spreads the search out from where it is held up. */
const BOREDOM = 3;
/** Moves that a dodge may try, beyond twice the length of the route, at an effort of 1. */
const SPARE_MOVES = 120;
const MOVES_BEFORE_LURING = 1000;
const FORECAST_STEPS = 2500;
const FORECASTS_TRIED = 6;
const MOST_MOMENTS = 3000;

const ticksLeft = new Int32Array(CELLS);
const visits = new Uint16Array(CELLS);

export const enum WalkResult {
  Done,
  /** More effort might do it. */
  Thwarted,
  Hopeless,
}

/** Unless the outcome is `Done`, the pilot is left in no particular state. */
export function walk(pilot: Pilot, leg: Leg, effort: number): WalkResult {
  pilot.look();
  const route = pilot.field.route(pilot.board.chip, leg);
  if (!route) return WalkResult.Hopeless;
  const start = pilot.save();
  const { inputs } = pilot;
  const known = inputs.length;
  if (follow(pilot, route, leg)) {
    pilot.release(start);
    return WalkResult.Done;
  }
  inputs.length = known;
  pilot.field.ticksTo(leg, SLACK, ticksLeft);
  if (pilot.atlas.hasMonsters && slipThrough(pilot, start, leg, route.length + FORECAST_STEPS * effort)) {
    pilot.inputs = inputs.concat(pilot.inputs);
    pilot.release(start);
    return WalkResult.Done;
  }
  const spare = pilot.atlas.hasMonsters ? SPARE_MOVES : SPARE_MOVES / 4;
  return dodge(pilot, start, inputs, leg, 2 * route.length + spare * effort);
}

function follow(pilot: Pilot, route: readonly number[], leg: Leg): boolean {
  for (const edge of route) {
    if (pilot.state.chip.cell !== cellOf(edge) || !pilot.isAlive) return false;
    pilot.move(directionOf(edge), leg);
  }
  return finishes(pilot, leg);
}

function slipThrough(pilot: Pilot, start: State, leg: Leg, mostSteps: number): boolean {
  let tried = 0;
  for (const intentions of forecastRoutes(pilot, start, leg, ticksLeft, mostSteps)) {
    pilot.load(start);
    for (const intention of intentions) pilot.move(intention, leg);
    // A later route is likely to go wrong in the same place, unless that was at the very end.
    const cameThrough = pilot.hasArrived;
    if (finishes(pilot, leg)) return true;
    if (!cameThrough || ++tried === FORECASTS_TRIED) break;
  }
  return false;
}

function finishes(pilot: Pilot, leg: Leg): boolean {
  if (pilot.hasWon) return true;
  if (!pilot.hasArrived) return false;
  if (leg.heading !== undefined || pilot.atlas.blockCloners.some(({ button }) => button === leg.cell)) pilot.settle();
  return pilot.canSurvive();
}

function keyOf(tick: number, cell: number): number {
  return tick * CELLS + cell;
}

/** A hash, which is 0 if there are none. */
function placesOfTeeth({ actors }: State): number {
  return actors.reduce(
    (key, { kind, life, cell }) => (kind === Tile.Teeth && life === Life.Alive ? mix(key, cell) : key),
    0,
  );
}

/** Weighted A* over place and time. */
function dodge(pilot: Pilot, start: State, inputs: Input[], leg: Leg, moves: number): WalkResult {
  const { board, state } = pilot;
  visits.fill(0);
  const open = new Heap<Option>();
  // Where teeth are depends on the way that Chip came. Telling those ways apart is for when all else has failed.
  const mindsTeeth = moves > MOVES_BEFORE_LURING;
  const seen = new Set<number>();
  const moments: Moment[] = [];
  const branch = (from: Moment): void => {
    moments.push(from);
    const here = from.state.chip.cell;
    for (const intention of INTENTIONS) {
      const cell = intention === STAY ? here : board.travel(here, intention);
      if (cell === NOWHERE) continue;
      const isLast = intention !== STAY && cell === leg.cell && (leg.heading ?? board.heading) === board.heading;
      const left = isLast ? 0 : ticksLeft[cell];
      if (left === FAR) continue;
      const ticks = intention === STAY ? WALK_TICKS : board.ticks + 1;
      open.push({ from, intention }, from.cost + ticks + GREED * left + BOREDOM * visits[cell]);
    }
  };

  branch({ state: start, inputs: [], cost: 0 });
  let outcome = WalkResult.Thwarted;
  for (let tried = 0; tried < moves && moments.length < MOST_MOMENTS && !pilot.isSpent; ) {
    const option = open.pop();
    if (!option) {
      outcome = WalkResult.Hopeless;
      break;
    }
    const { from, intention } = option;
    const expected = intention === STAY ? NOWHERE : board.travel(from.state.chip.cell, intention);
    if (expected !== NOWHERE && seen.has(keyOf(from.state.tick + board.ticks, expected))) continue;
    tried++;
    pilot.load(from.state);
    pilot.move(intention, leg);
    if (!pilot.isAlive) continue;
    if (pilot.hasArrived || pilot.hasWon) {
      if (!finishes(pilot, leg)) continue;
      const parts: (readonly Input[])[] = [pilot.inputs];
      for (let moment: Moment | undefined = from; moment; moment = moment.before) parts.push(moment.inputs);
      pilot.inputs = inputs.concat(...parts.reverse());
      outcome = WalkResult.Done;
      break;
    }
    const { cell } = state.chip;
    const key = keyOf(state.tick, cell) + (mindsTeeth ? placesOfTeeth(state) : 0);
    if (seen.has(key) || ticksLeft[cell] === FAR) continue;
    seen.add(key);
    visits[cell]++;
    const cost = from.cost + pilot.inputs.length + Number(intention !== STAY);
    branch({ state: pilot.save(), before: from, inputs: pilot.inputs, cost });
  }
  for (const moment of moments) pilot.release(moment.state);
  return outcome;
}
