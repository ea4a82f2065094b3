// Works back from what is missing to a plan for getting it, and keeps to that plan until it is done or fails.
import type { Bot } from '../bot.js';
import { feed, hemIn, ripen } from './amoeba.js';
import { breach, crushButterfly, crushFly } from './blasts.js';
import { clearTheWay, forceTheWay, shiftBoulder, tryTheWay } from './boulders.js';
import { fetchDiamonds, fetchItem, leave, operate, visitSubgoal } from './collect.js';
import { lureOut, release, wake } from './guards.js';
import { fumble, pause, wander } from './improvise.js';
import { quarry, runMill, startMill } from './mill.js';
import { needsOf } from './needs.js';
import type { SolverPlan, Steps } from './plan.js';
import { drainSlime, loadSlime } from './slime.js';
import { fireAtWall, hammerWall } from './tools.js';

// biome-ignore format: a row for each thing that may be missing
const PLANS: readonly SolverPlan[] = [
  fetchDiamonds, leave, fetchItem, operate, visitSubgoal,
  clearTheWay, forceTheWay, tryTheWay, shiftBoulder, wake, lureOut, breach, fireAtWall, hammerWall,
  crushButterfly, crushFly, release, feed, hemIn, ripen, runMill, startMill, quarry, drainSlime, loadSlime,
  wander, fumble, pause,
];

/** In frames, what choosing a plan is reckoned to cost. */
const THINKING = 8;
/** A plan that considers this many cells is charged one frame. */
const THOUGHTS_PER_FRAME = 6;
/** A plan that only thinks is charged for that, so that the budget bounds the time too. */
const THOUGHTS_PER_CHARGE = 60;
/**
 * How far long plans are held back. At 1, each plan's share of the frames follows its urge. At 0, its share of the
 * starts does, and long plans get nearly all the frames.
 */
const EVENNESS = 0.8;
const MOST_LEANING = 2.5;
/** Plans that move nothing are followed by others, up to so many, or until so many frames are wasted. */
const [MOST_TRIES, MOST_WASTED] = [4, 30];

export class Planner {
  private current: { readonly steps: Steps; readonly index: number } | undefined;
  private readonly weights = new Float64Array(PLANS.length);
  private readonly starts = new Float64Array(PLANS.length).fill(1);
  private readonly frames = new Float64Array(PLANS.length).fill(THINKING);

  private readonly leanings = new Float64Array(PLANS.length).fill(1);

  constructor(private readonly bot: Bot) {}

  /** Whether a plan has steps left. */
  get isBusy(): boolean {
    return this.current !== undefined;
  }

  /** No one mix of plans suits every cave, so each round of a long search leans another way. */
  lean(): void {
    for (let index = 0; index < PLANS.length; index++)
      this.leanings[index] = MOST_LEANING ** (2 * this.bot.random.fraction() - 1);
  }

  abandon(): void {
    if (this.current) this.bot.tolls.shunned.fill(0);
    this.current = undefined;
  }

  /** Plays one step of the plan in hand, or of a new one. It always spends a frame, so that a search comes to an end. */
  advance(): void {
    const { bot } = this;
    const { pilot } = bot;
    const { length } = pilot.moves;
    const end = pilot.spent + MOST_WASTED;
    for (
      let tries = 0;
      tries < MOST_TRIES && pilot.spent < end && pilot.moves.length === length && pilot.canPlay;
      tries++
    ) {
      const [spent, thought] = [pilot.spent, bot.thought];
      const index = this.current?.index ?? this.begin();
      if (this.current?.steps.next().done) this.abandon();
      if (pilot.spent === spent)
        bot.charge(Math.min(pilot.limit - spent, 1 + Math.floor((bot.thought - thought) / THOUGHTS_PER_CHARGE)));
      this.frames[index] += pilot.spent - spent + (bot.thought - thought) / THOUGHTS_PER_FRAME;
    }
  }

  private begin(): number {
    const { bot, weights } = this;
    const needs = needsOf(bot);
    // The more direct the round, the more the likeliest plans stand out.
    const isSharp = bot.directness > 0.9;
    let total = 0;
    for (let index = 0; index < PLANS.length; index++) {
      const urge = PLANS[index].urge(bot, needs) * this.leanings[index];
      if (urge > 0) total += (isSharp ? urge * urge : urge) / (this.frames[index] / this.starts[index]) ** EVENNESS;
      weights[index] = total;
    }
    const drawn = bot.random.fraction() * total;
    const index = weights.findIndex((weight) => drawn < weight);
    this.starts[index]++;
    this.frames[index] += THINKING;
    const steps = PLANS[index].follow(bot, needs);
    if (isSteps(steps)) this.current = { steps, index };
    return index;
  }
}

function isSteps(result: unknown): result is Steps {
  return typeof result === 'object' && result !== null;
}
