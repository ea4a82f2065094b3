// The checks that need no search.
import { Rejection } from '../../../graph/rejection.js';
import type { Design } from '../../maker.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS } from '../cave.js';
import { El } from '../element-ids.js';
import { startPlay, step } from '../engine/engine.js';
import type { Start } from '../engine/start.js';
import { Status } from '../engine/state.js';
import { FIXED_SEED } from '../flatten.js';
import { Input } from '../input.js';
import { haveSameMap } from '../level.js';
import { isSafe } from '../pilot/pilot.js';
import { proveImpossible } from '../proofs/proofs.js';
import { isUnset } from './aims.js';
import { screenDemands } from './confirm.js';

/** Replaces the reasons that hold one candidate's figures, since the advice of a rejection must be the same for all. */
const ADVICE: Readonly<Record<string, string>> = {
  'too-few-diamonds': 'the cave cannot yield its quota; add diamonds where the player can get them, or require fewer',
  'too-little-time': 'no route is short enough for the clock; raise CaveTime, or leave it to be fitted',
};

/** Bounds the wait for a birth that never comes. */
const LONGEST_WAIT = 5000;

export function screen(cave: Cave, design: Design): void {
  const fitsBoth = isUnset(design, 'DiamondsRequired') && isUnset(design, 'CaveTime');
  const starts = LEVELS.map((level) => buildCave(cave, level, FIXED_SEED));
  if (starts.some(({ outputsUsed }) => outputsUsed > 0)) {
    throw new Rejection('random-map', 'the map changes with the play seed; give every random fill and maze a seed');
  }
  starts.forEach((start, index) => {
    screenDemands(start, design);
    if (index > 0 && fitsBoth && haveSameMap(start, starts[index - 1])) return;
    const proof = proveImpossible(start);
    if (proof) throw new Rejection(proof.name, ADVICE[proof.name] ?? proof.reason);
  });
  if (starts.some(isAmbush)) {
    const advice = 'a player who stands still for a second dies; keep flies and loose boulders away from the inbox';
    throw new Rejection('ambush', advice);
  }
}

function isAmbush(start: Start): boolean {
  const state = startPlay(start);
  const isHatching = (element: El): boolean =>
    element === El.INBOX || (element >= El.GUYBIRTH1 && element <= El.GUYBIRTH3);
  let stoodMs = 0;
  while (stoodMs < state.rules.second && state.frame < LONGEST_WAIT) {
    const isBorn = state.status === Status.Alive && !isHatching(state.cells[state.player]);
    step(state, Input.Idle);
    if (state.status === Status.Timeout) return false;
    if (!isBorn) continue;
    if (!isSafe(state)) return true;
    stoodMs += state.frameMs;
  }
  return false;
}
