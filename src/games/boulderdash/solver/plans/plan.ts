import type { Bot } from '../bot.js';
import type { Needs } from './needs.js';

/** It pauses after each step, so that the search can keep the state that it has reached. */
export type Steps = Generator<void, void>;

/** A way of getting something that is missing. It knows one mechanic of the game, and nothing of any cave. */
export interface SolverPlan {
  /** How much of the search it deserves in this state, against the other plans. 0 if it does not apply. */
  urge(bot: Bot, needs: Needs): number;
  /**
   * A plan of one step plays it at once, and what it returns means nothing. A longer one returns its steps.
   * It starts with whatever is still undone, so a plan that was cut short is taken up again where it stopped.
   */
  follow(bot: Bot, needs: Needs): unknown;
}
