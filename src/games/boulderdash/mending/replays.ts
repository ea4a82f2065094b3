// Brings the replays of a level into line with it.
import type { ReplayChange } from '../../mending.js';
import { buildCave } from '../build.js';
import type { Cave, Replay } from '../cave.js';
import { checksum } from '../digest.js';
import { isStale, verifyReplay } from '../replay.js';

export function winsOf(cave: Cave, level: number): Replay[] {
  return cave.replays.filter((replay) => replay.level === level && verifyReplay(cave, replay).won);
}

/**
 * Winning replays stay, and so do lost games that were played on this very map. A replay is dead if it loses though it
 * claims a win, or was made for another map. It goes only if a win takes its place. `found` is added if none wins.
 */
export function withLiveReplays(cave: Cave, level: number, found?: Replay): { cave: Cave; changes: ReplayChange[] } {
  const wins = winsOf(cave, level);
  const isWon = wins.length > 0 || found !== undefined;
  const changes: ReplayChange[] = [];
  const replays = cave.replays.flatMap((replay) => {
    if (replay.level !== level) return [replay];
    const changed = (action: ReplayChange['action'], ...result: Replay[]): Replay[] => {
      changes.push({ action, player: replay.player });
      return result;
    };
    const stale = isStale(replay, cave);
    if (wins.includes(replay)) {
      if (!stale) return [replay];
      return changed('renewed', { ...replay, checksum: checksum(buildCave(cave, level, replay.seed).grid.cells) });
    }
    if (isWon) return stale || replay.success ? changed('removed') : [replay];
    return replay.success ? changed('disclaimed', { ...replay, success: false }) : [replay];
  });
  if (found && wins.length === 0) {
    replays.push(found);
    changes.push({ action: 'added', player: found.player });
  }
  return { cave: changes.length > 0 ? { ...cave, replays } : cave, changes };
}
