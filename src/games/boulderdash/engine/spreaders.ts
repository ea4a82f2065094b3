// Expanding walls, water and acid.
import { El } from '../element-ids.js';
import { Direction } from '../input.js';
import { isOpen, look, matches, neighbour, sleep, write } from './cells.js';
import { drawMillionths } from './chance.js';
import { opposite, STRAIGHT } from './directions.js';
import { happens } from './events.js';
import type { BehaviourRow, State } from './state.js';

function spread(state: State, at: number, direction: Direction, element: El): boolean {
  const to = neighbour(state, at, direction);
  if (!isOpen(state.cells[to]) || !happens(state, 'grew', to, state.cells[at])) return false;
  write(state, to, element);
  return true;
}

function oneWayWall(state: State, at: number, wall: El): void {
  const horizontal = (wall === El.HEXPANDINGWALL || wall === El.HEXPANDINGSTEELWALL) !== state.wallsSwapped;
  const first = horizontal ? Direction.Left : Direction.Up;
  if (!spread(state, at, first, wall) && !spread(state, at, opposite(first), wall)) sleep(state, at);
}

function expandingWall(state: State, at: number, wall: El): void {
  for (const direction of STRAIGHT) spread(state, at, direction, wall);
  sleep(state, at);
}

function water(state: State, at: number): void {
  for (const direction of STRAIGHT) {
    if (direction !== Direction.Down || !state.rules.settings.waterStaysUp) spread(state, at, direction, El.WATER1);
  }
  sleep(state, at);
}

function acid(state: State, at: number): void {
  const { settings } = state.rules;
  if (drawMillionths(state) > settings.acidChance) return;
  write(state, at, settings.acidLeaves);
  for (const direction of STRAIGHT) {
    if (matches(look(state, at, direction), settings.acidFood)) write(state, neighbour(state, at, direction), El.ACID);
  }
}

export const SPREADER_BEHAVIOURS: readonly BehaviourRow[] = [
  [[El.HEXPANDINGWALL, El.VEXPANDINGWALL, El.HEXPANDINGSTEELWALL, El.VEXPANDINGSTEELWALL], oneWayWall],
  [[El.EXPANDINGWALL, El.EXPANDINGSTEELWALL], expandingWall],
  [[El.WATER], water],
  [[El.ACID], acid],
];
