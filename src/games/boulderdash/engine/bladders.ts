import { El } from '../element-ids.js';
import { elementRange } from '../elements.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import { has, isOpen, look, matches, move, neighbour, sleep, write } from './cells.js';
import { anticlockwise, clockwise, opposite, slopedFlag } from './directions.js';
import { canSlip, sideGravity } from './fallers.js';
import type { BehaviourRow, State } from './state.js';

function spender(state: State, at: number): void {
  const above = neighbour(state, at, opposite(sideGravity(state)));
  if (isOpen(state.cells[above])) {
    write(state, above, El.BLADDER);
    write(state, at, El.STEELWALLBIRTH1);
  } else sleep(state, at);
}

function touchesConverter(state: State, at: number, up: Direction): boolean {
  const converter = state.rules.settings.bladderConverter;
  return (
    matches(look(state, at, up), converter) ||
    matches(look(state, at, clockwise(up)), converter) ||
    matches(look(state, at, anticlockwise(up)), converter)
  );
}

/** A bladder ages while it has a way to go, and moves once it is at its last stage. */
function bladder(state: State, at: number, stage: El): void {
  const down = sideGravity(state);
  const up = opposite(down);
  const above = neighbour(state, at, up);
  const ceiling = state.cells[above];
  if (touchesConverter(state, at, up)) write(state, at, El.CLOCKBIRTH1);
  else if (isOpen(ceiling)) advance(state, at, stage, above, El.BLADDERd1);
  else if (has(ceiling, Flag.BladderSloped) && has(ceiling, slopedFlag(up))) {
    const side = freeSide(state, at, above, down);
    if (side !== Direction.None) advance(state, at, stage, neighbour(state, at, side), El.BLADDERd8);
  } else write(state, at, El.BLADDERd1);
}

function freeSide(state: State, at: number, slope: number, down: Direction): Direction {
  if (canSlip(state, at, slope, clockwise(down))) return clockwise(down);
  return canSlip(state, at, slope, anticlockwise(down)) ? anticlockwise(down) : Direction.None;
}

function advance(state: State, at: number, stage: El, to: number, arrivesAs: El): void {
  if (stage === El.BLADDERd8) move(state, at, to, arrivesAs);
  else write(state, at, stage + 1);
}

export const BLADDER_BEHAVIOURS: readonly BehaviourRow[] = [
  [[El.BLADDERSPENDER], spender],
  [[El.BLADDER], (state, at) => write(state, at, El.BLADDERd1)],
  [elementRange(El.BLADDERd1, El.BLADDERd8), bladder],
];
