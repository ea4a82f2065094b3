import type { Appraisal } from '../../../search/archive.js';
import { mix } from '../../../search/explore.js';
import { look } from '../engine/cells.js';
import type { State } from '../engine/state.js';
import { Barrier } from './field.js';
import { isSafe } from './pilot.js';
import { countProspects, hasExplosives, Worth } from './prospects.js';
import type { Run } from './run.js';
import { Kind } from './terrain.js';

/** In points, of which a collected diamond has 100. */
const enum Points {
  /** Per diamond owed for which there is no prospect. */
  Shortfall = 40,
  ExitBlocked = 80,
  PerExitBarrier = 8,
  ExitLost = 900,
  PerStepToExit = 3,
  PerStepToDiamond = 1,
  Item = 60,
  /** Per cell that the player's room is smaller than `CRAMPED`. */
  Confinement = 30,
}

const CRAMPED = 12;
const FAR = 40;
const NICHE_SIDE = 4;
const PROGRESS_BANDS = 6;

/** Scores the states of one level. */
export class Appraiser {
  /** The share of the quota's worth that using up the whole time costs. */
  haste = 0.3;
  private readonly prospects = new Int32Array(Worth.Collected);
  private readonly result: Appraisal = { score: 0, key: 0, niche: 0 };

  constructor(
    private readonly run: Run,
    private readonly fullTimeMs: number,
  ) {}

  /** Undefined if the player is dead or out of time. The result is overwritten by the next call. */
  appraise(): Appraisal | undefined {
    const { run, result } = this;
    const { state, owed } = run;
    if (!isSafe(state) || this.isTooLate()) return undefined;
    const collected = Math.min(state.diamonds, state.diamondsNeeded);
    const quota = collected + owed;
    const timeCost =
      (this.haste * Worth.Collected * Math.max(quota, 10) * (this.fullTimeMs - state.timeMs)) / this.fullTimeMs;
    const room = run.finds(Kind.Ground).count;
    const confinement = Math.max(0, CRAMPED - room) * Points.Confinement;
    result.score =
      collected * Worth.Collected +
      this.supply() +
      itemsHeld(state) * Points.Item -
      this.exitCost() -
      confinement -
      timeCost;

    const { width } = state.rules.topology;
    const flies = run.finds(Kind.Fly).count + 64 * run.finds(Kind.Butterfly).count;
    const machinery = mix(mix(state.magicWall, state.amoeba.growth + 4 * state.gravity), itemsHeld(state));
    const stage = mix(mix(flies, machinery), this.exitBarrier() >= Barrier.Wall ? 1 : 0);
    const block =
      Math.floor((state.player % width) / NICHE_SIDE) + width * Math.floor(state.player / width / NICHE_SIDE);
    result.niche = mix(mix(stage, block), Math.floor((collected * PROGRESS_BANDS) / Math.max(quota, 1)));
    let key = mix(mix(mix(result.niche, state.player), collected), run.finds(Kind.Diamond).count);
    for (let direction = 0; direction < 8; direction++) key = mix(key, run.kinds[look(state, state.player, direction)]);
    result.key = mix(key, state.amoeba.size >> 3);
    return result;
  }

  /** Of the nearest exit. */
  exitBarrier(): Barrier {
    const exits = this.run.finds(Kind.Exit);
    return exits.count > 0 ? this.run.field.barrier[exits.cells[0]] : Barrier.Unreached;
  }

  private isTooLate(): boolean {
    const { run } = this;
    const { state } = run;
    if (run.finds(Kind.Switch).count > 0 || this.exitBarrier() !== Barrier.None) return false;
    // Steps round today's obstacles may be saved later, so only a clear shortfall counts.
    return run.field.steps[run.finds(Kind.Exit).cells[0]] * state.frameMs > 1.5 * state.timeMs;
  }

  /** The worth of the best prospects, as many as are owed. */
  private supply(): number {
    const { run, prospects } = this;
    let { owed } = run;
    if (owed === 0) return 0;
    countProspects(run, prospects);
    let total = 0;
    for (let worth = Worth.InReach; worth > 0 && owed > 0; worth--) {
      const taken = Math.min(owed, prospects[worth]);
      total += taken * worth;
      owed -= taken;
    }
    const diamonds = run.finds(Kind.Diamond);
    const steps = diamonds.count > 0 ? Math.min(FAR, run.field.steps[diamonds.cells[0]]) : FAR;
    return total - owed * Points.Shortfall - steps * Points.PerStepToDiamond;
  }

  private exitCost(): number {
    const { run } = this;
    const barrier = this.exitBarrier();
    if (barrier === Barrier.Unreached) return Points.ExitLost;
    const walk = run.owed === 0 ? Math.min(FAR, run.field.steps[run.finds(Kind.Exit).cells[0]]) : FAR;
    if (barrier === Barrier.None) return walk * Points.PerStepToExit;
    const blocked = barrier >= Barrier.Wall && !hasExplosives(run) ? Points.ExitLost : Points.ExitBlocked;
    return walk * Points.PerStepToExit + blocked + barrier * Points.PerExitBarrier;
  }
}

function itemsHeld(state: State): number {
  return (
    state.keys1 +
    state.keys2 +
    state.keys3 +
    Number(state.hasSweet) +
    Number(state.hasHammer) +
    Number(state.diamondsReleased)
  );
}
