// The cheats of Amiga BoulderDash. They act between two frames, so the engine pays nothing for them.
import type { Point } from '../../grid/geometry.js';
import type { Cheat } from '../playing.js';
import { El } from './element-ids.js';
import { isDiamond, PLAIN } from './elements.js';
import { has, visitCost, write } from './engine/cells.js';
import { explode, flyBlast } from './engine/explosions.js';
import { collectDiamond } from './engine/pickups.js';
import type { Colony, State } from './engine/state.js';
import { Flag } from './flags.js';

/** Longer than any game. */
const FOR_GOOD_MS = 2 ** 29;
/** The scan's place before it has visited a cell. */
const BEFORE_SCAN = -1;
/** The forms of the player that lack his flag, and lava, which swallows whatever is written to it. */
const SPARED: readonly El[] = [El.INBOX, El.GUYGLUED, El.LAVA];

interface CaveCheat extends Cheat {
  /** False if it is refused. */
  use(state: State, cell?: Point): boolean;
}

export const CHEATS: readonly CaveCheat[] = [
  { trigger: 'a', label: 'Amoeba fast or slow', use: always(switchAmoebas) },
  { trigger: 'd', label: 'Collect all diamonds', use: collectAll },
  { trigger: 'e', label: 'Explode all enemies', use: always(explodeFlies) },
  { trigger: 'k', label: 'Remove all enemies', use: always(removeFlies) },
  { trigger: 'n', label: 'Next cave', request: 'skip', use: () => true },
  { trigger: 't', label: 'Reset the time', use: always(resetTime) },
  { trigger: 'f', label: 'Fast forward, on or off', request: 'fast forward', use: () => true },
  { trigger: 'left click', label: 'Clear a cell', use: (state, cell) => place(state, cell, El.SPACE) },
  { trigger: 'right click', label: 'Place a boulder', use: (state, cell) => place(state, cell, El.BOULDER) },
];

function always(effect: (state: State) => void): CaveCheat['use'] {
  return (state) => {
    effect(state);
    return true;
  };
}

/** Writes an element without a mark, so that it acts in the next frame and counts towards that frame's cost. */
function put(state: State, at: number, element: El): void {
  const costBefore = visitCost(state.cells[at]);
  state.cursor = at;
  write(state, at, element);
  state.cursor = BEFORE_SCAN;
  if (at >= state.scanStart && at < state.scanEnd) state.work += visitCost(state.cells[at]) - costBefore;
}

function cellsWith({ cells }: State, wanted: (element: El) => boolean): number[] {
  return [...cells.keys()].filter((at) => wanted(PLAIN[cells[at]]));
}

function flies(state: State): number[] {
  return cellsWith(state, (element) => flyBlast(state.rules.settings, element) !== undefined);
}

function switchAmoebas({ amoeba, amoeba2 }: State): void {
  switchGrowth(amoeba);
  switchGrowth(amoeba2);
}

function switchGrowth(colony: Colony): void {
  const wasFast = colony.slowMs === 0;
  colony.slowMs = wasFast ? FOR_GOOD_MS : 0;
  colony.chance = wasFast ? colony.rules.slowChance : colony.rules.fastChance;
}

function collectAll(state: State): boolean {
  // Such a quota is counted from the map at hatching, and could never be met if the diamonds were gone by then.
  if (!state.hatched && state.diamondsNeeded <= 0) return false;
  for (const at of cellsWith(state, isDiamond)) {
    put(state, at, El.SPACE);
    collectDiamond(state);
  }
  return true;
}

function explodeFlies(state: State): void {
  const victims = flies(state).map((at) => ({ at, fly: PLAIN[state.cells[at]] }));
  for (const { at, fly } of victims) {
    // A neighbour's blast may have taken it, and it is to have its own.
    put(state, at, fly);
    explode(state, at);
  }
  // The next frame forgets which cells were noted before it began.
  state.settleAll = true;
}

function removeFlies(state: State): void {
  for (const at of flies(state)) put(state, at, El.SPACE);
}

function resetTime(state: State): void {
  state.timeMs = state.rules.toMs(state.rules.settings.caveTime);
}

function place(state: State, cell: Point | undefined, element: El): boolean {
  if (!cell || cell.x < 0 || cell.x >= state.width) return false;
  const at = cell.y * state.width + cell.x;
  if (at < 0 || at >= state.cells.length) return false;
  const there: El = PLAIN[state.cells[at]];
  if (has(there, Flag.Player) || SPARED.includes(there)) return false;
  put(state, at, element);
  return true;
}
