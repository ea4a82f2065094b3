// How exactly a player has to time the drops that kill flies.
import { buildCave } from '../../dist/games/boulderdash/build.js';
import type { Cave } from '../../dist/games/boulderdash/cave.js';
import { Input } from '../../dist/games/boulderdash/input.js';
import { Level } from '../../dist/games/boulderdash/level.js';
import { solve } from '../../dist/games/boulderdash/solver/solve.js';

export interface Drop {
  /** In how many frames in a row the move that lets the boulder go could be made. */
  readonly window: number;
  /** Whether the solver still wins after the drop has been made too late. */
  readonly hasAnotherTry: boolean;
}

/** No wider window is looked for, to either side. */
const REACH = 3;
/** Frames from a release in which the boulder has landed. */
const FALL = 12;
const RETRY_BUDGET = 50_000;

/** Those of level 1's replay. */
export function dropsOf(cave: Cave): Drop[] {
  const [{ seed, moves: replayed }] = cave.replays;
  const level = Level.of(buildCave(cave, 1, seed));
  const moves: Input[] = Array.from(replayed);
  const killsIn = (some: readonly Input[]): number => level.play([...some, ...idle(FALL)]).kills;
  return level.events(moves).flatMap(({ kind, frame }): Drop[] => {
    if (kind !== 'crushed') return [];
    const hit = moves.slice(0, frame + 1);
    const kills = level.play(hit).kills;
    // The release is the move after which the kill comes about though he does nothing more.
    let release = hit.length - 1;
    while (release > 0 && killsIn(hit.slice(0, release)) >= kills) release--;
    const delayed = (frames: number): Input[] => [
      ...hit.slice(0, release + Math.min(0, frames)),
      ...idle(Math.max(0, frames)),
      ...hit.slice(release),
    ];
    const works = (frames: number): boolean =>
      hit.slice(release + Math.min(0, frames), release).every((input) => input === Input.Idle) &&
      killsIn(delayed(frames)) >= kills;
    let [early, late] = [0, 0];
    while (late < REACH && works(late + 1)) late++;
    while (early < REACH && works(-early - 1)) early++;
    const missed = delayed(late + 1).slice(0, release + late + 2);
    const retry = (): boolean =>
      solve({ level, goal: { kind: 'win' }, openings: [missed], budget: RETRY_BUDGET }).solution !== undefined;
    return [{ window: early + 1 + late, hasAnotherTry: early + 1 + late >= REACH || retry() }];
  });
}

function idle(frames: number): Input[] {
  return Array(frames).fill(Input.Idle);
}
