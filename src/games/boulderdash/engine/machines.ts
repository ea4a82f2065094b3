// Things that pass other things on: slime, replicators and conveyor belts.
import { El } from '../element-ids.js';
import { PLAIN } from '../elements.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import type { Settings } from '../settings.js';
import { has, isOpen, look, neighbour, write } from './cells.js';
import { chance } from './chance.js';
import { isVertical, opposite } from './directions.js';
import { happens } from './events.js';
import type { BehaviourRow, State } from './state.js';

/** What comes out below slime when this element sinks into it. */
export function sinksAs(settings: Settings, element: El): El | undefined {
  if (element === settings.slimeTakes1) return settings.slimeGives1;
  if (element === settings.slimeTakes2) return settings.slimeGives2;
  if (element === settings.slimeTakes3) return settings.slimeGives3;
  return element === El.WAITINGBOULDER || element === El.CHASINGBOULDER ? element : undefined;
}

function risesAs(element: El): El | undefined {
  if (element === El.BLADDER) return El.BLADDERd1;
  if (element === El.FLYINGBOULDER) return El.FLYINGBOULDERf;
  return element === El.FLYINGDIAMOND ? El.FLYINGDIAMONDf : undefined;
}

function slime(state: State, at: number): void {
  const { rules, cells } = state;
  const permeable = rules.slimePredictable
    ? (state.slimeRandom.next() & rules.slimeMask) === 0
    : chance(state, rules.slimeChance);
  if (!permeable) return;
  const below = neighbour(state, at, state.gravity);
  const above = neighbour(state, at, opposite(state.gravity));
  if (isOpen(cells[below])) seep(state, at, above, below, sinksAs(rules.settings, cells[above]));
  else if (isOpen(cells[above])) seep(state, at, below, above, risesAs(cells[below]));
}

function seep(state: State, at: number, from: number, to: number, arrivesAs: El | undefined): void {
  if (arrivesAs !== undefined && happens(state, 'seeped', at, state.cells[from])) pass(state, from, to, arrivesAs);
}

function pass(state: State, from: number, to: number, arrivesAs: El): void {
  write(state, to, arrivesAs);
  write(state, from, El.SPACE);
}

function replicator(state: State, at: number): void {
  if (!state.replicatorsOn || state.replicatorWait !== 0 || state.stirring) return;
  const below = neighbour(state, at, state.gravity);
  const original = look(state, at, opposite(state.gravity));
  if (isOpen(state.cells[below]) && PLAIN[original] === original && !has(original, Flag.Player))
    write(state, below, original);
}

function belt(state: State, at: number, element: El): void {
  if (!state.beltsOn || state.stirring || !isVertical(state.gravity)) return;
  const way = (element === El.CONVEYORLEFT) !== state.beltsReversed ? Direction.Left : Direction.Right;
  const upright = state.gravity === Direction.Down;
  carry(state, neighbour(state, at, Direction.Up), way, upright ? Flag.BeltTop : Flag.BeltBottom);
  carry(state, neighbour(state, at, Direction.Down), opposite(way), upright ? Flag.BeltBottom : Flag.BeltTop);
}

function carry(state: State, from: number, way: Direction, flag: Flag): void {
  const load = state.cells[from];
  if (has(load, flag) && isOpen(look(state, from, way))) pass(state, from, neighbour(state, from, way), load);
}

export const MACHINE_BEHAVIOURS: readonly BehaviourRow[] = [
  [[El.SLIME], slime],
  [[El.REPLICATOR], replicator],
  [[El.CONVEYORLEFT, El.CONVEYORRIGHT], belt],
];
