// The checks that need no search.
import { Rejection } from '../../../graph/rejection.js';
import type { Design } from '../../maker.js';
import { step } from '../engine/engine.js';
import { illegality, PLAIN_LUCK, startPlay } from '../engine/start.js';
import { Status } from '../engine/state.js';
import { Input, type Level, type Luck, TICKS_PER_SECOND } from '../level.js';
import { disprove } from '../solver/proofs.js';
import { isBlock, Tile } from '../tiles.js';
import { OTHER_LUCKS } from './follow.js';
import { chipsInSight } from './furnish.js';
import { screenDemands } from './needs.js';
import { SETTINGS } from './settings.js';

/** How long a person takes to find Chip on the screen and see what is coming. */
export const FIRST_LOOK = 1.5 * TICKS_PER_SECOND;
const HAZARDS: readonly Tile[] = [Tile.Water, Tile.Fire, Tile.Bomb];

export function screen(level: Level, design: Design): void {
  // The language allows no other way of making a level illegal.
  if (illegality(level)) throw new Rejection('several-players', 'a level has exactly one CHIP; place him once');
  if (level.chips > chipsInSight(level)) {
    const advice = 'Chips is more than the chips in plain sight; add some, uncover them, or leave Chips to be counted';
    throw new Rejection('too-few-chips', advice);
  }
  const hidesHazard = level.top.some((tile, cell) => isBlock(tile) && HAZARDS.includes(level.bottom[cell]));
  if (hidesHazard && !isExplained(level, design)) {
    const advice = 'a block hides water, fire or a bomb; uncover it, or warn of it with a Hint and a HINT tile';
    throw new Rejection('hidden-hazard', advice);
  }
  screenDemands(level, design);
  if (disprove(level) !== undefined) {
    const advice = 'the exit or a chip is out of reach; open a way, or add the keys, boots or blocks that it takes';
    throw new Rejection('impossible', advice);
  }
  if ([PLAIN_LUCK, ...OTHER_LUCKS].some((luck) => isAmbush(level, luck))) {
    throw new Rejection(
      'ambush',
      'Chip dies before a person could react; start him on firm ground, away from monsters',
    );
  }
}

function isExplained({ top }: Level, { drawings }: Design): boolean {
  return top.includes(Tile.Hint) && drawings.some(({ settings }) => SETTINGS.valueIn(settings, 'Hint'));
}

function isAmbush(level: Level, luck: Luck): boolean {
  const state = startPlay({ ...level, seconds: 0 }, luck);
  while (state.status === Status.Playing && state.tick < FIRST_LOOK) step(state, Input.None);
  return state.status !== Status.Playing && state.status !== Status.Won;
}
