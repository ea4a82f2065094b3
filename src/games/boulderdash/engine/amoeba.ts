import { El } from '../element-ids.js';
import { Flag } from '../flags.js';
import * as cellAccess from './cells.js';
import * as chances from './chance.js';
import { DRAWN_DIRECTIONS } from './directions.js';
import { happens } from './events.js';
import { explode } from './explosions.js';
import { type BehaviourRow, type Colony, Growth, MagicWall, type State } from './state.js';

// As module constants, for speed: see `cells.ts`.
const { has, look, neighbour, write } = cellAccess;
const { chance, drawBelow } = chances;

function amoeba(state: State, at: number): void {
  const colony = state.amoeba;
  if (state.scanBroken && !colony.roomSeen) convert(state, at, colony, Growth.Enclosed);
  else {
    colony.size++;
    live(state, at, colony);
  }
}

function amoeba2(state: State, at: number): void {
  state.amoeba2.size++;
  if (touchesAmoeba(state, at) && state.rules.settings.amoeba2Explodes) explode(state, at);
  else live(state, at, state.amoeba2);
}

function touchesAmoeba(state: State, at: number): boolean {
  for (let direction = 0; direction < 8; direction += 2) if (look(state, at, direction) === El.AMOEBA) return true;
  return false;
}

function hasRoom(state: State, at: number): boolean {
  for (let direction = 0; direction < 8; direction += 2)
    if (has(look(state, at, direction), Flag.AmoebaFood)) return true;
  return false;
}

function convert(state: State, at: number, { rules }: Colony, growth: Growth): void {
  const isTooBig = growth === Growth.TooBig;
  if (happens(state, isTooBig ? 'overgrown' : 'sealed', at, rules.element))
    write(state, at, isTooBig ? rules.tooBig : rules.enclosed);
}

function live(state: State, at: number, colony: Colony): void {
  if (colony.growth >= Growth.TooBig) {
    convert(state, at, colony, colony.growth);
    return;
  }
  if (!colony.roomSeen && hasRoom(state, at)) {
    colony.roomSeen = true;
    colony.growth = Growth.Awake;
  }
  if (colony.growth !== Growth.Awake || !chance(state, colony.chance)) return;
  const to = neighbour(state, at, DRAWN_DIRECTIONS[drawBelow(state, 4)]);
  if (has(state.cells[to], Flag.AmoebaFood)) write(state, to, colony.rules.element);
}

export function beginCounts({ amoeba, amoeba2 }: State): void {
  amoeba.size = amoeba2.size = 0;
  amoeba.roomSeen = amoeba2.roomSeen = false;
}

/** Decides, after the scan, whether each amoeba is enclosed or too big. */
export function judgeColonies(state: State): void {
  judge(state, state.amoeba);
  judge(state, state.amoeba2);
}

function judge(state: State, colony: Colony): void {
  if (colony.growth === Growth.Awake) {
    if (!colony.roomSeen) colony.growth = Growth.Enclosed;
    else if (colony.size >= colony.rules.limit) colony.growth = Growth.TooBig;
  }
  if (state.magicWall === MagicWall.Active && state.rules.settings.magicConvertsAmoeba) colony.growth = Growth.Enclosed;
}

export const AMOEBA_BEHAVIOURS: readonly BehaviourRow[] = [
  [[El.AMOEBA], amoeba],
  [[El.AMOEBA2], amoeba2],
];
