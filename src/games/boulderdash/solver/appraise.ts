import { clamp } from '../../../grid/geometry.js';
import type { Appraisal } from '../../../search/archive.js';
import { mix } from '../../../search/explorer.js';
import { look } from '../engine/cells.js';
import { MagicWall, type State } from '../engine/state.js';
import { Kind } from '../kinds.js';
import { isSafe } from '../pilot/pilot.js';
import type { Bot } from './bot.js';
import { Barrier } from './field.js';
import { countProspects, hasExplosives } from './prospects.js';
import { Worth } from './worth.js';

/** In points, of which a collected diamond has 100. */
const enum Points {
  /** Per diamond owed for which there is no prospect. */
  Shortfall = 40,
  ExitBlocked = 80,
  PerExitBarrier = 16,
  ExitLost = 900,
  PerStepToExit = 3,
  PerStepToDiamond = 1,
  Item = 60,
  Subgoal = 200,
  /** Per fly, while there is a wall to blast. */
  Explosive = 45,
  /** Per cell that the player's room is smaller than `CRAMPED`. */
  Confinement = 30,
  /** Per cell that his room is smaller than `ROOM_TO_FLEE`, if flies count as walls. */
  Pursuit = 8,
  /** For a magic wall that was started too soon: the most per diamond of the quota. */
  FalseStart = 35,
}

const SOUGHT = [Kind.Exit, Kind.Diamond];
const CRAMPED = 12;
const ROOM_TO_FLEE = 50;
/** About what it takes to bring one more boulder to a running wall. */
const FRAMES_PER_FEED = 30;
const FAR = 40;
/** Time counts as if the quota were at least this. */
const SMALLEST_STAKE = 12;
const FLIES_COUNTED = 4;
const NICHE_SIDE = 4;
const PROGRESS_BANDS = 6;

/** What a round of the search looks for in a state. */
export interface Weights {
  /** The share of the quota's worth that using up the whole time costs. */
  readonly haste: number;
  /** Scales the worth of diamonds not yet collected. The higher, the more it pays to free the hard ones first. */
  readonly foresight: number;
  /** Extra weight for the hardest of the diamonds that the quota needs, since a win has to get that one too. */
  readonly caution: number;
  /** In a cave with few boulders, groups states by where the boulders lie, and not by where the player is. */
  readonly tracksBoulders?: boolean;
}

const USUAL: Weights = { haste: 0.15, foresight: 1, caution: 4 };
/** A cave with no more boulders than this is likely a puzzle about where they go. */
const FEW_BOULDERS = 24;

/** Scores the states of one level. */
export class Appraiser {
  weights = USUAL;
  // Appraising a state sets the fields below.
  /** Its score on a scale that is the same whatever the weights. */
  merit = 0;
  /** What has been used up: flies, the magic wall, the amoeba. */
  stage = 0;
  /** The state seems to lack the diamonds, or a way to the exit. This is only a guess. */
  seemsLost = false;
  private weakest = 0;
  private prospectsWorth = 0;
  private readonly prospects = new Int32Array(Worth.Collected);
  private readonly result: Appraisal = { score: 0, key: 0, niche: 0 };

  private readonly fullTimeMs: number;
  private readonly isPuzzle: boolean;

  constructor(
    private readonly bot: Bot,
    root: State,
  ) {
    this.fullTimeMs = root.timeMs;
    this.isPuzzle =
      root.cells.reduce((count, element) => count + Number(bot.kinds[element] === Kind.Boulder), 0) <= FEW_BOULDERS;
  }

  /** Undefined if the player is dead or out of time. The result is overwritten by the next call. */
  appraise(): Appraisal | undefined {
    const { bot, result } = this;
    const { state, owed } = bot;
    if (!isSafe(state) || this.isTooLate()) return undefined;
    const collected = Math.min(state.diamonds, state.diamondsNeeded);
    const used = 1 - state.timeMs / this.fullTimeMs;
    // Time costs more as it runs out.
    const timeCost = Worth.Collected * Math.max(collected + owed, SMALLEST_STAKE) * (used + 2 * used ** 4);
    const confinement = Math.max(0, CRAMPED - bot.finds(Kind.Ground).count) * Points.Confinement + this.pursuitCost();
    const exitCost = this.exitCost();
    const assets =
      collected * Worth.Collected +
      this.supply() +
      itemsHeld(state) * Points.Item +
      this.explosives() +
      bot.limits.subgoalsMet(state) * Points.Subgoal;
    const standing = assets - exitCost - confinement - this.falseStartCost();
    result.score = this.scored(standing, timeCost, this.weights);
    this.merit = this.scored(standing, timeCost, USUAL);
    this.seemsLost = this.weakest < Worth.None || exitCost >= Points.ExitLost;
    this.classify(collected);
    return result;
  }

  private scored(standing: number, timeCost: number, { haste, foresight, caution }: Weights): number {
    return standing + (foresight - 1) * this.prospectsWorth + caution * this.weakest - haste * timeCost;
  }

  private classify(collected: number): void {
    const { bot, result, weights } = this;
    const { state, owed } = bot;
    const flies = mix(bot.finds(Kind.Fly).count, bot.finds(Kind.Butterfly).count << 16);
    const machinery = mix(mix(mix(state.magicWall, state.amoeba.growth << 8), state.gravity), itemsHeld(state));
    this.stage = mix(mix(mix(flies, machinery), state.notes), Number(this.exitBarrier() >= Barrier.Wall));

    const load = this.prospects[Worth.OnLid];
    const secured = collected + (weights.foresight > 1 ? Math.min(owed, bot.finds(Kind.Diamond).free) : 0);
    const progress = Math.floor((secured * PROGRESS_BANDS) / Math.max(collected + owed, 1));
    const place = weights.tracksBoulders && this.isPuzzle ? this.boulderPlaces() : blockOf(state);
    result.niche = mix(mix(mix(this.stage, load >> 1), place), progress);

    let key = mix(mix(mix(result.niche, state.player), collected), bot.finds(Kind.Diamond).count);
    for (let direction = 0; direction < 8; direction++) key = mix(key, bot.kinds[look(state, state.player, direction)]);
    result.key = mix(mix(mix(key, load), state.amoeba.size >> 3), this.bouldersInTheWay());
  }

  /** The first diamonds from a magic wall look like progress, even if it was started too soon to yield enough. */
  private falseStartCost(): number {
    const { bot, prospects } = this;
    const { state, owed } = bot;
    if (state.magicWall !== MagicWall.Active || state.magicWallMs === 0 || bot.finds(Kind.Butterfly).count > 0)
      return 0;
    let unsure = owed;
    for (let worth = Worth.OnSlime + 1; worth <= Worth.InReach; worth++) unsure -= prospects[worth];
    const pressure = clamp((unsure * FRAMES_PER_FEED * state.frameMs) / state.magicWallMs, 0, 1);
    return pressure * state.diamondsNeeded * Points.FalseStart;
  }

  /** A player with flies on both sides of him in a corridor lives on for a while, but is seldom saved. */
  private pursuitCost(): number {
    const { bot } = this;
    const isNear = (kind: Kind): boolean =>
      bot.finds(kind).free > 0 && bot.field.steps[bot.finds(kind).cells[0]] < ROOM_TO_FLEE / 2;
    if (!isNear(Kind.Fly) && !isNear(Kind.Butterfly)) return 0;
    const room = bot.spread.restart();
    room.add(bot.state.player);
    for (let i = 0; i < room.count && room.count < ROOM_TO_FLEE; i++) {
      for (let direction = 0; direction < 8; direction += 2) {
        const cell = bot.next(room.cells[i], direction);
        if (bot.kindAt(cell) < Kind.Fly) room.add(cell);
      }
    }
    return Math.max(0, ROOM_TO_FLEE - room.count) * Points.Pursuit;
  }

  /** Of the nearest exit. */
  exitBarrier(): Barrier {
    const exits = this.bot.finds(Kind.Exit);
    return exits.count > 0 ? this.bot.field.barrier[exits.cells[0]] : Barrier.Unreached;
  }

  private isTooLate(): boolean {
    const { bot } = this;
    const { state } = bot;
    if (bot.finds(Kind.Switch).count > 0 || this.exitBarrier() !== Barrier.None) return false;
    // A shorter way to the exit may open later, so the walk must be far too long for the clock.
    return bot.field.steps[bot.finds(Kind.Exit).cells[0]] * state.frameMs > 1.5 * state.timeMs;
  }

  /** The worth of the best prospects, as many as are owed. */
  private supply(): number {
    const { bot, prospects } = this;
    let { owed } = bot;
    this.weakest = Worth.InReach;
    this.prospectsWorth = 0;
    prospects.fill(0);
    if (owed === 0) return 0;
    countProspects(bot, prospects);
    let total = 0;
    let worth = Worth.InReach + 1;
    while (owed > 0 && --worth > Worth.None) {
      const taken = Math.min(owed, prospects[worth]);
      total += taken * worth;
      owed -= taken;
    }
    const diamonds = bot.finds(Kind.Diamond);
    const steps = diamonds.count > 0 ? Math.min(FAR, bot.field.steps[diamonds.cells[0]]) : FAR;
    this.weakest = owed > 0 ? -Points.Shortfall * 2 : worth;
    this.prospectsWorth = total;
    return total - owed * Points.Shortfall - steps * Points.PerStepToDiamond;
  }

  /** A hash of how the boulders lie at the first obstacles before the exit and before the next diamond that is shut in. */
  private bouldersInTheWay(): number {
    const { bot } = this;
    let places = 0;
    for (const kind of SOUGHT) {
      const { cells, count, free } = bot.finds(kind);
      if (count === free || free >= (kind === Kind.Exit ? 1 : bot.owed)) continue;
      const obstacle = bot.field.firstObstacle(cells[free]);
      places = mix(places, obstacle);
      for (let direction = 0; direction < 8; direction++)
        places = mix(places, Number(bot.kindAt(bot.next(obstacle, direction)) === Kind.Boulder));
    }
    return places;
  }

  private boulderPlaces(): number {
    const boulders = this.bot.finds(Kind.Boulder);
    let places = 0;
    for (let i = 0; i < boulders.count; i++) places ^= mix(boulders.cells[i], 1);
    return places;
  }

  /** Flies are worth keeping while something that is needed lies behind a wall. */
  private explosives(): number {
    const { bot } = this;
    const diamonds = bot.finds(Kind.Diamond);
    const flies = Math.min(bot.finds(Kind.Fly).count, FLIES_COUNTED);
    const lastNeeded = Math.min(bot.owed, diamonds.count) - 1;
    const walledIn =
      this.exitBarrier() >= Barrier.Wall ||
      (lastNeeded >= 0 && bot.field.barrier[diamonds.cells[lastNeeded]] >= Barrier.Wall);
    // When no wall needs blasting, full points are given, so that using the last fly on the last wall costs nothing.
    return (
      (walledIn || (bot.owed > diamonds.count && bot.finds(Kind.Sieve).count > 0) ? flies : FLIES_COUNTED) *
      Points.Explosive
    );
  }

  private exitCost(): number {
    const { bot } = this;
    const barrier = this.exitBarrier();
    if (barrier === Barrier.Unreached) return Points.ExitLost;
    const walk = bot.owed === 0 ? Math.min(FAR, bot.field.steps[bot.finds(Kind.Exit).cells[0]]) : FAR;
    if (barrier === Barrier.None) return walk * Points.PerStepToExit;
    const blocked = barrier >= Barrier.Wall && !hasExplosives(bot) ? Points.ExitLost : Points.ExitBlocked;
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

function blockOf({ player, width }: State): number {
  return Math.floor((player % width) / NICHE_SIDE) + width * Math.floor(player / width / NICHE_SIDE);
}
