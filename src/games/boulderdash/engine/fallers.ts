import { El } from '../element-ids.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import { defaultSettings } from '../settings.js';
import * as cellAccess from './cells.js';
import * as directions from './directions.js';
import * as events from './events.js';
import { crushDummy, explode } from './explosions.js';
import { type Faller, fallersOf, Impact } from './faller-table.js';
import { collectDiamond } from './pickups.js';
import { type BehaviourRow, Growth, MagicWall, type State } from './state.js';

// As module constants, for speed: see `cells.ts`.
const { has, isOpen, look, move, neighbour, sleep, write } = cellAccess;
const { happens } = events;
const { anticlockwise, clockwise, opposite, slopedFlag } = directions;

/** The gravity that bladders, waiting boulders and falling walls feel. */
export function sideGravity(state: State): Direction {
  return state.rules.settings.gravityAffectsAll ? state.gravity : Direction.Down;
}

/** The cell to which a thing at `at` would roll off the cell ahead of it, or -1. */
function rollTarget(state: State, at: number, fall: Direction): number {
  const ahead = neighbour(state, at, fall);
  const support = state.cells[ahead];
  if (!has(support, slopedFlag(opposite(fall)))) return -1;
  const first = clockwise(fall);
  if (canSlip(state, at, ahead, first)) return neighbour(state, at, first);
  const second = anticlockwise(fall);
  return canSlip(state, at, ahead, second) ? neighbour(state, at, second) : -1;
}

/** Whether `slope` is sloped towards `side`, and there is room on that side of both cells. */
export function canSlip(state: State, at: number, slope: number, side: Direction): boolean {
  return isOpen(look(state, at, side)) && isOpen(look(state, slope, side)) && has(state.cells[slope], slopedFlag(side));
}

function rest(state: State, at: number, element: El): void {
  const faller = state.rules.fallers[element] as Faller;
  const fall = faller.flies ? opposite(state.gravity) : state.gravity;
  const ahead = neighbour(state, at, fall);
  const to = isOpen(state.cells[ahead]) ? ahead : rollTarget(state, at, fall);
  if (to < 0 || state.stirring || !happens(state, 'dropped', at, element)) sleep(state, at);
  else move(state, at, to, faller.startsAs);
}

function fallOn(state: State, at: number, element: El): void {
  if (state.stirring) return;
  const faller = state.rules.fallers[element] as Faller;
  const fall = faller.flies ? opposite(state.gravity) : state.gravity;
  const ahead = neighbour(state, at, fall);
  let to = ahead;
  if (!isOpen(state.cells[ahead])) {
    if (faller.impact !== Impact.Soft && strike(state, at, fall, faller)) return;
    to = rollTarget(state, at, fall);
  }
  if (to < 0) write(state, at, faller.landsAs);
  else move(state, at, to, element);
}

/** Deals with what the falling thing hits. False if nothing came of it. */
function strike(state: State, at: number, fall: Direction, faller: Faller): boolean {
  const ahead = neighbour(state, at, fall);
  const hit = state.cells[ahead];
  const { impact } = faller;
  if (hit === El.MAGICWALL) enterMagicWall(state, at, fall, faller);
  else if (impact === Impact.Nitro) {
    if (has(hit, Flag.Dirt)) write(state, at, faller.landsAs);
    else explode(state, at);
  } else if (has(hit, Flag.ExplodesByHit)) {
    if (!has(hit, Flag.Player) && !happens(state, 'crushed', ahead, hit)) return false;
    explode(state, ahead);
  } else if (hit === El.DUMMY && impact === Impact.Stone && state.rules.settings.dummyPenalty) crushDummy(state, ahead);
  else if (hit === El.DUMMY && impact === Impact.Gem && state.rules.settings.dummyCollects) {
    if (!happens(state, 'delivered', ahead, hit)) return false;
    collectDiamond(state);
    write(state, at, El.SPACE);
  } else if ((hit === El.NUT || hit === El.NUTf) && impact === Impact.Stone) {
    if (!happens(state, 'crushed', ahead, hit)) return false;
    write(state, at, faller.landsAs);
    write(state, ahead, state.rules.settings.crushedNut);
  } else return false;
  return true;
}

function enterMagicWall(state: State, at: number, fall: Direction, { resting, product }: Faller): void {
  const wall = neighbour(state, at, fall);
  const beyond = neighbour(state, wall, fall);
  if (state.magicWall === MagicWall.Dormant) state.magicWall = MagicWall.Active;
  if (state.magicWall === MagicWall.Active && isOpen(state.cells[beyond]) && happens(state, 'milled', wall, resting))
    write(state, beyond, product);
  write(state, at, El.SPACE);
  if (state.amoeba.growth === Growth.Awake && state.rules.settings.magicBreaksScan) state.scanBroken = true;
}

function waitingBoulder(state: State, at: number): void {
  const fall = sideGravity(state);
  if (isOpen(look(state, at, fall))) {
    move(state, at, neighbour(state, at, fall), El.CHASINGBOULDER);
    return;
  }
  const to = rollTarget(state, at, fall);
  if (to < 0) sleep(state, at);
  else move(state, at, to, El.WAITINGBOULDER);
}

/** Drops when a player is below it. It looks down the screen, whatever the gravity. */
function hangingWall(state: State, at: number): void {
  const ahead = neighbour(state, at, sideGravity(state));
  if (!isOpen(state.cells[ahead])) return;
  let below = neighbour(state, at, Direction.Down);
  while (isOpen(state.cells[below])) below = neighbour(state, below, Direction.Down);
  const seen = state.cells[below];
  if (seen === El.GUY || seen === El.GUYGLUED || seen === El.GUYBOMB) move(state, at, ahead, El.FALLINGWALLf);
}

function fallingWall(state: State, at: number): void {
  const ahead = neighbour(state, at, sideGravity(state));
  if (has(state.cells[ahead], Flag.Player)) explode(state, at);
  else if (isOpen(state.cells[ahead])) move(state, at, ahead, El.FALLINGWALLf);
  else write(state, at, El.FALLINGWALL);
}

const FALLERS = fallersOf(defaultSettings());

export const FALLER_BEHAVIOURS: readonly BehaviourRow[] = [
  [FALLERS.map((faller) => faller.resting), rest],
  [FALLERS.map((faller) => faller.falling), fallOn],
  [[El.WAITINGBOULDER], waitingBoulder],
  [[El.FALLINGWALL], hangingWall],
  [[El.FALLINGWALLf], fallingWall],
];
