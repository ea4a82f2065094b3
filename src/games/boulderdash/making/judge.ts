// A cave that one replay wins is not yet a cave that a person can play.
import { Rejection } from '../../../graph/rejection.js';
import type { Design } from '../../maker.js';
import { buildCave } from '../build.js';
import type { Cave } from '../cave.js';
import type { Input } from '../input.js';
import { Level } from '../level.js';
import { asksForHard, asksForMechanic, hasMission } from './demands.js';
import { forgivesDrops } from './drops.js';
import { mentions } from './measure-table.js';
import { type Trace, traceOf } from './measures.js';
import { type Aims, survivesHesitation, underSeed } from './repair.js';
import { subgoalsOf } from './restraints.js';

const OTHER_SEEDS = [2, 3, 4];
const HESITANT_GAMES = 2;
/** A cave is trivial if it takes fewer actions than this share of its width plus its height. */
const SHORTEST_ROUTE = 0.75;
const MOST_WAITING = 0.5;

/** `cave` is proven: it has one replay for each level, in order. */
export function judge(cave: Cave, design: Design): void {
  for (const { level: number, seed, moves: replayed } of cave.replays) {
    const level = Level.of(buildCave(cave, number, seed));
    const moves: Input[] = Array.from(replayed);
    if (number === 1) judgeFirstLevel(level, moves, design);
    // Moves that never draw a random number do the same under every seed.
    if (
      level.play(moves).tapePlace > 0 &&
      OTHER_SEEDS.some((other) => underSeed(level, moves, other, aimsOf(level, design)) === 'lost')
    ) {
      const advice =
        'the win depends on the play seed; leave more time and spare diamonds round pushes, amoeba and slime';
      throw new Rejection('needs-luck', advice);
    }
  }
}

function aimsOf(level: Level, design: Design): Aims {
  return { hasMechanic: asksForMechanic(design), subgoals: hasMission(design) ? subgoalsOf(level, design) : [] };
}

function judgeFirstLevel(level: Level, moves: readonly Input[], design: Design): void {
  const dullness = dullnessOf(level, traceOf(level, moves), design);
  if (dullness) throw new Rejection(dullness, DULLNESS_ADVICE[dullness]);
  if (hasMission(design) && !asksForHard(design) && !forgivesDrops(level, moves, subgoalsOf(level, design))) {
    throw new Rejection(
      'one-try',
      'a drop on level 1 has to be timed to a frame or two, with no other try; add spare boulders and flies',
    );
  }
  const random = design.random.split('hesitation');
  for (let games = asksForHard(design) ? 0 : HESITANT_GAMES; games > 0; games--) {
    if (survivesHesitation(level, moves, random, aimsOf(level, design))) continue;
    const advice =
      'a player who hesitates loses level 1; leave room to dodge and time to spare, or require difficulty 60~';
    throw new Rejection('frame-exact', advice);
  }
}

const DULLNESS_ADVICE = {
  trivial: 'level 1 is over in a few moves; spread the diamonds and move the exit away, or require a range of moves',
  'mostly-waiting':
    'the player waits for most of level 1; give him more to do meanwhile, or require a range of waiting',
};

/** A generator that gives its own range for a measure has the last word on it. */
export function dullnessOf(
  { start }: Level,
  { actions, figures }: Trace,
  design: Design,
): keyof typeof DULLNESS_ADVICE | undefined {
  // The size as drawn, since a format may have padded the cave.
  const { grid } = design.drawings[0] ?? start;
  const isShort = actions < (grid.width + grid.height) * SHORTEST_ROUTE;
  if (isShort && !mentions(design, 'moves') && !mentions(design, 'seconds')) return 'trivial';
  return figures.waiting > MOST_WAITING && !mentions(design, 'waiting') ? 'mostly-waiting' : undefined;
}
