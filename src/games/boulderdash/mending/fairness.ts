// The checks that a generated cave must pass, as findings about a cave that stays whatever they say.
import { Random } from '../../../random/random.js';
import type { MendNote } from '../../mending.js';
import { buildCave } from '../build.js';
import type { Cave, Replay } from '../cave.js';
import type { Input } from '../input.js';
import { Level } from '../level.js';
import { TIME_LEFT } from '../making/fit.js';
import { dullnessOf } from '../making/judge.js';
import { clockUsed, traceOf } from '../making/measures.js';
import { survivesHesitation, underSeed } from '../making/repair.js';

const OTHER_SEEDS = [2, 3, 4];
const MESSAGES = {
  trivial: 'the win takes only a few moves',
  'mostly-waiting': 'the player waits for most of the win',
  'tight-time': `the win leaves less than ${TIME_LEFT * 100}% of the time`,
  'needs-luck': 'under another play seed, no win was found near this one',
  'frame-exact': 'a player who follows the win, and hesitates, loses',
};

export function unfairnessOf(cave: Cave, replay: Replay): MendNote[] {
  const level = Level.of(buildCave(cave, replay.level, replay.seed));
  const end = level.play(replay.moves);
  const moves: Input[] = [...replay.moves.subarray(0, end.frame)];
  const random = new Random('fairness');
  const aims = { hasMechanic: false, subgoals: [] };
  // A win is not expected to hold on the map that another seed draws.
  const hasChance = level.start.outputsUsed === 0 && end.tapePlace > 0;
  const found = [
    dullnessOf(level, traceOf(level, moves), { random, drawings: [], conditions: [] }),
    clockUsed(level, moves) * level.rules.second > level.timeMs * (1 - TIME_LEFT) && 'tight-time',
    hasChance && OTHER_SEEDS.some((seed) => underSeed(level, moves, seed) === 'lost') && 'needs-luck',
    !survivesHesitation(level, moves, random, aims) && 'frame-exact',
  ];
  return Object.entries(MESSAGES).flatMap(([name, message]) => (found.includes(name) ? { name, message } : []));
}
