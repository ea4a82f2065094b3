import { El } from '../element-ids.js';
import { elementRange, PLAIN } from '../elements.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import type { Settings } from '../settings.js';
import { has, neighbour, write } from './cells.js';
import { drawBelow } from './chance.js';
import { STRAIGHT } from './directions.js';
import { happens } from './events.js';
import type { BehaviourRow, State } from './state.js';

/** What the C64 spent on each shape of blast, in microseconds. */
const enum Work {
  Square = 1200,
  Cross = 650,
  Dummy = 1000,
}

const DIAGONALS = [Direction.UpRight, Direction.DownRight, Direction.DownLeft, Direction.UpLeft];

/** Each family of flies, by its first element, with the setting that says what it explodes to. */
const FLY_BLASTS = [
  [El.FIREFLYl, 'fireflyBlast'],
  [El.A_FIREFLYl, 'altFireflyBlast'],
  [El.BUTTERFLYl, 'butterflyBlast'],
  [El.A_BUTTERFLYl, 'altButterflyBlast'],
  [El.STONEFLYl, 'stoneflyBlast'],
  [El.DRAGONFLYl, 'dragonflyBlast'],
] as const;

const BLAST_SETTING = new Map(
  FLY_BLASTS.flatMap(([first, key]) => elementRange(first, first + 3).map((fly) => [fly, key] as const)),
);

/** What the blast of this element leaves in each cell, if it is a fly. */
export function flyBlast(settings: Settings, element: El): El | undefined {
  const key = BLAST_SETTING.get(element);
  return key && settings[key];
}

/** Blows up whatever is in the cell, in the way of its kind. */
export function explode(state: State, at: number): void {
  const element = state.cells[at];
  const flyProduct = flyBlast(state.rules.settings, element);
  if (flyProduct !== undefined) {
    state.kills++;
    blastSquare(state, at, flyProduct);
  } else if (element === El.NITRO || element === El.NITROf || element === El.NITROtriggered) {
    blastSquare(state, at, El.NITROEXPLOSION1);
    write(state, at, El.NITROEXPLOSION1);
  } else if (element === El.IGNITEDBOMB7) blastCross(state, at, STRAIGHT, El.BOMBEXPLOSION1);
  else if (element === El.GHOST) blastCross(state, at, DIAGONALS, El.GHOSTEXPLOSION1);
  else blastSquare(state, at, element === El.AMOEBA2 ? El.AMOEBA2EXPLOSION1 : El.EXPLOSION1);
}

/** A dummy that a stone has hit walls itself in. */
export function crushDummy(state: State, at: number): void {
  state.work += Work.Dummy;
  for (let direction = 0; direction < 8; direction++) write(state, neighbour(state, at, direction), El.STEELWALLBIRTH1);
  write(state, at, El.TIMEPENALTY);
  harmDummy(state);
}

function harmDummy(state: State): void {
  if (state.rules.settings.dummyKillsPlayer) state.dummyHurt = true;
}

function blastSquare(state: State, centre: number, product: El): void {
  state.work += Work.Square;
  for (let direction = 0; direction < 8; direction++) scorch(state, neighbour(state, centre, direction), product);
  scorch(state, centre, product);
}

/** No referee can save the player. */
function isBlasted(state: State, at: number, element: El): boolean {
  return happens(state, 'blasted', at, element) || has(PLAIN[element], Flag.Player);
}

function scorch(state: State, at: number, product: El): void {
  const element = state.cells[at];
  if (has(element, Flag.Indestructible) || !isBlasted(state, at, element)) return;
  if (element === El.DUMMY) {
    harmDummy(state);
    write(state, at, state.rules.settings.dummyDestructible ? product : El.TIMEPENALTY);
  } else write(state, at, element === El.NITRO || element === El.NITROf ? El.NITROtriggered : product);
}

function blastCross(state: State, centre: number, arms: readonly Direction[], product: El): void {
  state.work += Work.Cross;
  write(state, centre, product);
  for (const direction of arms) {
    const at = neighbour(state, centre, direction);
    const element = state.cells[at];
    if (has(element, Flag.Indestructible) || !isBlasted(state, at, element)) continue;
    if (element === El.DUMMY) {
      if (!state.rules.settings.dummyDestructible) continue;
      harmDummy(state);
    }
    write(state, at, product);
  }
}

// biome-ignore format: equally likely outcomes, in the order of the draw
const GHOST_LEAVINGS: readonly El[] = [
  El.SPACE, El.SPACE, El.DIRT, El.DIRT, El.CLOCK, El.CLOCK, El.OUTBOX, El.BOMB,
  El.BOMB, El.GUY, El.GHOST, El.BLADDER, El.DIAMOND, El.SWEET, El.WAITINGBOULDER, El.BITERu,
];

/** Elements that go through stages, one a visit, and what the last stage leaves. */
export interface Chain {
  readonly first: El;
  readonly last: El;
  leaves(settings: Settings): El;
}

export const CHAINS: readonly Chain[] = [
  { first: El.EXPLOSION1, last: El.EXPLOSION3, leaves: (settings) => settings.afterExplosion3 },
  { first: El.EXPLOSION4, last: El.EXPLOSION5, leaves: (settings) => settings.explosionEnd },
  { first: El.DIAMONDBIRTH1, last: El.DIAMONDBIRTH5, leaves: (settings) => settings.diamondBirthEnd },
  { first: El.BOULDERBIRTH1, last: El.BOULDERBIRTH4, leaves: () => El.BOULDER },
  { first: El.STEELWALLBIRTH1, last: El.STEELWALLBIRTH4, leaves: () => El.STEELWALL },
  { first: El.CLOCKBIRTH1, last: El.CLOCKBIRTH4, leaves: () => El.CLOCK },
  { first: El.NUTCRACK1, last: El.NUTCRACK4, leaves: () => El.DIAMOND },
  { first: El.BOMBEXPLOSION1, last: El.BOMBEXPLOSION4, leaves: (settings) => settings.bombExplosionEnd },
  { first: El.NITROEXPLOSION1, last: El.NITROEXPLOSION4, leaves: (settings) => settings.nitroExplosionEnd },
  { first: El.AMOEBA2EXPLOSION1, last: El.AMOEBA2EXPLOSION4, leaves: (settings) => settings.amoeba2ExplosionEnd },
  { first: El.WATER1, last: El.WATER16, leaves: () => El.WATER },
];

function nextStage(state: State, at: number, element: El): void {
  write(state, at, element + 1);
}

export const EXPLOSION_BEHAVIOURS: readonly BehaviourRow[] = [
  ...CHAINS.flatMap(({ first, last, leaves }): BehaviourRow[] => [
    [elementRange(first, last - 1), nextStage],
    [[last], (state, at) => write(state, at, leaves(state.rules.settings))],
  ]),
  [elementRange(El.GHOSTEXPLOSION1, El.GHOSTEXPLOSION3), nextStage],
  [[El.GHOSTEXPLOSION4], (state, at) => write(state, at, GHOST_LEAVINGS[drawBelow(state, GHOST_LEAVINGS.length)])],
  [elementRange(El.IGNITEDBOMB1, El.IGNITEDBOMB6), nextStage],
  [[El.IGNITEDBOMB7, El.NITROtriggered], explode],
];
