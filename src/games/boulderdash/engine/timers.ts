import { El } from '../element-ids.js';
import { isDiamond } from '../elements.js';
import { wakeAll } from './cells.js';
import { type Colony, Growth, MagicWall, type State, Status } from './state.js';

/** Charges the last frame's duration to every clock. */
export function runTimers(state: State, penalties: number): void {
  const { rules, frameMs } = state;
  if (penalties > 0) state.timeMs = lessBy(state.timeMs, penalties * rules.toMs(rules.settings.penaltyTime));
  if (state.hatched) state.timeMs = lessBy(state.timeMs, frameMs);
  if (state.gravityMs > 0) runGravity(state);
  if (state.reversalMs > 0) runReversal(state);
  if (state.magicWall === MagicWall.Active) runMagicWall(state);
  if (rules.mayHaveAmoeba) {
    runAmoeba(state, state.amoeba);
    runAmoeba(state, state.amoeba2);
  }
  if (state.untilHatching > 0) {
    state.untilHatching -= rules.schedule.countsWork ? frameMs : 1;
    if (state.untilHatching <= 0) hatch(state);
  }
  state.biterWait = state.biterWait === 0 ? state.biterDelay : state.biterWait - 1;
  state.replicatorWait = state.replicatorWait === 0 ? rules.replicatorDelay : state.replicatorWait - 1;
}

function lessBy(timerMs: number, ms: number): number {
  return timerMs > ms ? timerMs - ms : 0;
}

function runGravity(state: State): void {
  state.gravityMs = lessBy(state.gravityMs, state.frameMs);
  if (state.gravityMs > 0) return;
  state.gravity = state.nextGravity;
  wakeAll(state);
}

function runReversal(state: State): void {
  state.reversalMs = lessBy(state.reversalMs, state.frameMs);
  if (state.reversalMs > 0) return;
  state.creaturesReversed = !state.creaturesReversed;
  state.reversalMs = state.rules.toMs(state.rules.settings.reversalTime);
}

function runMagicWall(state: State): void {
  const { settings } = state.rules;
  if (!state.hatched && settings.magicWaitsForHatching) return;
  if (state.magicWallMs === 0 && settings.magicZeroIsInfinite) return;
  state.magicWallMs = lessBy(state.magicWallMs, state.frameMs);
  if (state.magicWallMs === 0) state.magicWall = MagicWall.Expired;
}

function runAmoeba(state: State, colony: Colony): void {
  const { rules } = state;
  const running =
    rules.amoebaStartsAtOnce ||
    (colony.growth === Growth.Awake && (state.hatched || !rules.settings.amoebaWaitsForHatching));
  if (!running) return;
  colony.slowMs = lessBy(colony.slowMs, state.frameMs);
  if (colony.slowMs === 0) colony.chance = colony.rules.fastChance;
}

function hatch(state: State): void {
  const { rules } = state;
  const { settings } = rules;
  state.hatched = true;
  if (state.status === Status.Unborn) state.status = Status.Alive;
  if (state.diamondsNeeded <= 0) {
    let needed = state.diamondsNeeded;
    for (const element of state.cells) {
      if (isDiamond(element)) needed++;
      else if (element === El.SKELETON) needed += settings.skeletonWorth;
    }
    state.diamondsNeeded = Math.max(needed, 0);
  }
  if (settings.reversalTime !== 0) {
    state.reversalMs = rules.toMs(settings.reversalTime);
    if (settings.reverseAtHatching) state.creaturesReversed = !state.creaturesReversed;
  }
}
