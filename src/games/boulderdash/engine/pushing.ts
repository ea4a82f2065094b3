import { El } from '../element-ids.js';
import { Flag } from '../flags.js';
import type { Direction } from '../input.js';
import { CERTAIN } from '../settings.js';
import { has, isOpen, neighbour, write } from './cells.js';
import { chance } from './chance.js';
import { anticlockwise, clockwise, isStraight, isVertical, opposite } from './directions.js';
import { sideGravity } from './fallers.js';
import type { State } from './state.js';

function isBladder(element: El): boolean {
  return element >= El.BLADDER && element <= El.BLADDERd8;
}

export function isPushable(element: El): boolean {
  return has(element, Flag.Pushable) || isBladder(element);
}

/** In millionths. */
export function pushChance(state: State, element: El): number {
  const { settings } = state.rules;
  if (element === El.WAITINGBOULDER) return CERTAIN;
  if (element === El.CHASINGBOULDER) return state.hasSweet ? CERTAIN : 0;
  if (element === El.MEGABOULDER) return state.hasSweet && settings.sweetPushesMegaBoulders ? CERTAIN : 0;
  return state.hasSweet ? settings.sweetPushChance : settings.pushChance;
}

/** Pushes the thing at `target` in the input's direction. If it goes, the caller clears or enters its cell. */
export function push(state: State, target: number): boolean {
  const { direction } = state;
  const element = state.cells[target];
  if (!isStraight(direction)) return false;
  if (isBladder(element)) return pushBladder(state, target);
  if (element === El.SOKOBANBOX) return state.fire && shove(state, target, direction, element);
  if (isVertical(direction) === isVertical(state.gravity)) return false;
  if (!isOpen(state.cells[neighbour(state, target, direction)]) || !chance(state, pushChance(state, element)))
    return false;
  return shove(state, target, direction, element === El.BOULDER ? state.rules.settings.boulderLandsAs : element);
}

/** A bladder that cannot go straight on slips out sideways. */
function pushBladder(state: State, target: number): boolean {
  const { direction } = state;
  const down = sideGravity(state);
  if (direction === opposite(down)) return false;
  const along = direction === down;
  return (
    shove(state, target, direction, El.BLADDER) ||
    shove(state, target, along ? clockwise(down) : down, El.BLADDER) ||
    shove(state, target, along ? anticlockwise(down) : opposite(down), El.BLADDER)
  );
}

function shove(state: State, from: number, direction: Direction, arrivesAs: El): boolean {
  const to = neighbour(state, from, direction);
  if (!isOpen(state.cells[to])) return false;
  write(state, to, arrivesAs);
  state.pushes++;
  return true;
}
