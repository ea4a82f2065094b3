// How exactly a player has to time the drops that kill flies.
import { Input } from '../input.js';
import type { Level } from '../level.js';
import type { EventPattern } from '../referee.js';
import { solve } from '../solver/solve.js';

export interface Drop {
  /** In how many frames in a row the move that lets the boulder go could be made. */
  readonly window: number;
  /** The moves up to that one, with it made too late. */
  readonly missed: readonly Input[];
}

/** A person can hit a window of so many frames. No wider one is looked for, to either side. */
export const FAIR_WINDOW = 3;
/** Frames from a release in which the boulder has landed. */
const FALL = 12;
const RETRY_BUDGET = 25_000;

/** Whether the level is still won after each drop with a narrow window has been missed. */
export function forgivesDrops(level: Level, moves: readonly Input[], subgoals: readonly EventPattern[]): boolean {
  const hasAnotherTry = ({ missed }: Drop): boolean =>
    solve({ level, goal: { kind: 'win' }, subgoals, openings: [missed], budget: RETRY_BUDGET }).solution !== undefined;
  return dropsOf(level, moves).every((drop) => drop.window >= FAIR_WINDOW || hasAnotherTry(drop));
}

export function dropsOf(level: Level, moves: readonly Input[]): Drop[] {
  const crushesIn = (some: readonly Input[]): number =>
    level.events(some).filter(({ kind }) => kind === 'crushed').length;
  const killsIn = (some: readonly Input[]): number => crushesIn([...some, ...idle(FALL)]);
  return level.events(moves).flatMap(({ kind, frame }): Drop[] => {
    if (kind !== 'crushed') return [];
    const hit = moves.slice(0, frame + 1);
    const kills = crushesIn(hit);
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
    while (late < FAIR_WINDOW && works(late + 1)) late++;
    while (early < FAIR_WINDOW && works(-early - 1)) early++;
    return [{ window: early + 1 + late, missed: delayed(late + 1).slice(0, release + late + 2) }];
  });
}

function idle(frames: number): Input[] {
  return Array(frames).fill(Input.Idle);
}
