// What can be told of any cave without solving it.
import type { Random } from '../../../random/random.js';
import { buildCave } from '../build.js';
import type { Cave } from '../cave.js';
import type { Input } from '../input.js';
import { Level } from '../level.js';
import { verifyReplay } from '../replay.js';
import { atLevel } from '../settings.js';
import { difficultyOf } from './difficulty.js';
import { traceOf } from './measures.js';

export function terms({ settings }: Cave, level: number): Record<string, string> {
  const quota = atLevel(settings.diamondsRequired, level);
  // A quota of 0 or less is counted from the diamonds on the map.
  const counted = quota === 0 ? 'all' : `all${quota}`;
  return { quota: quota > 0 ? String(quota) : counted, time: String(atLevel(settings.caveTime, level)) };
}

/** `spare` is left out, since only a search gives it. */
export function measure(cave: Cave, number: number, random: Random): Record<string, number> {
  const replay = cave.replays.find((it) => it.level === number && verifyReplay(cave, it).won);
  if (!replay) return {};
  const level = Level.of(buildCave(cave, number, replay.seed));
  const moves: Input[] = [...replay.moves.subarray(0, level.play(replay.moves).frame)];
  const trace = traceOf(level, moves);
  const difficulty = difficultyOf(level, moves, trace, random.split('difficulty'));
  return { ...trace.figures, diamonds: trace.end.diamondsNeeded, difficulty };
}
