import type { Appraisal } from '../../../search/archive.js';
import { mix } from '../../../search/explorer.js';
import { look } from '../engine/cells.js';
import { MagicWall, type State } from '../engine/state.js';
import { Barrier } from './field.js';
import { isSafe } from './pilot.js';
import { countProspects, hasExplosives } from './prospects.js';
import type { Run } from './run.js';
import { Kind } from './terrain.js';
import { Worth } from './worth.js';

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
  /** Per fly, while there is a wall to blast. */
  Explosive = 45,
  /** Per cell that the player's room is smaller than `CRAMPED`. */
  Confinement = 30,
}

const CRAMPED = 12;
const FAR = 40;
const MILL_SLACK = 8;
/** Time counts as if the quota were at least this. */
const SMALLEST_STAKE = 12;
const USUAL_HASTE = 0.15;
export const USUAL_CAUTION = 4;
const FLIES_COUNTED = 4;
const NICHE_SIDE = 4;
const PROGRESS_BANDS = 6;

/** Scores the states of one level. */
export class Appraiser {
  /** The share of the quota's worth that using up the whole time costs. */
  haste = 0.3;
  /** Scales the worth of diamonds not yet collected. The higher, the more it pays to free the hard ones first. */
  foresight = 1;
  /** The weight of the worst diamond that is needed. A win takes them all, so that one tells if the game is lost. */
  caution = 0;
  /** The score of the state last appraised, on a scale that is the same whatever the settings above. */
  merit = 0;
  /** Drops a state in which the magic wall was started without a load to meet the quota. */
  holdsMill = false;
  /** What has been used up in the state last appraised: flies, the magic wall, the amoeba. */
  stage = 0;
  /** Makes niches of where the boulders are, and not of where the player is. */
  tracksBoulders = false;
  private weakest = 0;
  private prospectsWorth = 0;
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
    const used = 1 - state.timeMs / this.fullTimeMs;
    // The last of the time is dearer than the first.
    const timeCost = Worth.Collected * Math.max(quota, SMALLEST_STAKE) * (used + 2 * used ** 4);
    const room = run.finds(Kind.Ground).count;
    const confinement = Math.max(0, CRAMPED - room) * Points.Confinement;
    const standing =
      collected * Worth.Collected +
      this.supply() +
      itemsHeld(state) * Points.Item +
      this.explosives() -
      this.exitCost() -
      confinement;
    if (this.holdsMill && state.magicWall !== MagicWall.Dormant && this.weakest < Worth.OverMill - MILL_SLACK)
      return undefined;
    result.score =
      standing + (this.foresight - 1) * this.prospectsWorth + this.caution * this.weakest - this.haste * timeCost;
    this.merit = standing + USUAL_CAUTION * this.weakest - USUAL_HASTE * timeCost;

    const { width } = state.rules.topology;
    const flies = run.finds(Kind.Fly).count + 64 * run.finds(Kind.Butterfly).count;
    const machinery = mix(mix(state.magicWall, state.amoeba.growth + 4 * state.gravity), itemsHeld(state));
    const stage = mix(mix(flies, machinery), this.exitBarrier() >= Barrier.Wall ? 1 : 0);
    this.stage = stage;
    const secured = this.foresight > 1 ? Math.min(owed, run.finds(Kind.Diamond).free) : 0;
    const block =
      Math.floor((state.player % width) / NICHE_SIDE) + width * Math.floor(state.player / width / NICHE_SIDE);
    result.niche = mix(
      mix(mix(stage, this.prospects[Worth.OnLid] >> 1), this.tracksBoulders ? this.boulderPlaces() : block),
      Math.floor(((collected + secured) * PROGRESS_BANDS) / Math.max(quota, 1)),
    );
    let key = mix(mix(mix(result.niche, state.player), collected), run.finds(Kind.Diamond).count);
    for (let direction = 0; direction < 8; direction++) key = mix(key, run.kinds[look(state, state.player, direction)]);
    result.key = mix(mix(key, this.prospects[Worth.OnLid]), state.amoeba.size >> 3);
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
    this.weakest = Worth.InReach;
    this.prospectsWorth = 0;
    prospects.fill(0);
    if (owed === 0) return 0;
    countProspects(run, prospects);
    let total = 0;
    let worth = Worth.InReach + 1;
    while (owed > 0 && --worth > Worth.None) {
      const taken = Math.min(owed, prospects[worth]);
      total += taken * worth;
      owed -= taken;
    }
    const diamonds = run.finds(Kind.Diamond);
    const steps = diamonds.count > 0 ? Math.min(FAR, run.field.steps[diamonds.cells[0]]) : FAR;
    this.weakest = owed > 0 ? -Points.Shortfall * 2 : worth;
    this.prospectsWorth = total;
    return total - owed * Points.Shortfall - steps * Points.PerStepToDiamond;
  }

  private boulderPlaces(): number {
    const boulders = this.run.finds(Kind.Boulder);
    let places = 0;
    for (let i = 0; i < boulders.count; i++) places ^= mix(boulders.cells[i], 1);
    return places;
  }

  /** Flies are worth keeping while something that is needed lies behind a wall. */
  private explosives(): number {
    const { run } = this;
    const diamonds = run.finds(Kind.Diamond);
    const flies = Math.min(run.finds(Kind.Fly).count, FLIES_COUNTED);
    const lastNeeded = Math.min(run.owed, diamonds.count) - 1;
    const walledIn =
      this.exitBarrier() >= Barrier.Wall ||
      (lastNeeded >= 0 && run.field.barrier[diamonds.cells[lastNeeded]] >= Barrier.Wall);
    // With no such wall left they count in full, so that blasting the last one is no loss.
    return (
      (walledIn || (run.owed > diamonds.count && run.finds(Kind.Sieve).count > 0) ? flies : FLIES_COUNTED) *
      Points.Explosive
    );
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
