// How exactly a player has to time the drops that kill flies.
import { Input } from '../input.js';
import type { Level } from '../level.js';
import { type EventPattern, isMatch } from '../referee.js';
import { solve } from '../solver/solve.js';

export interface Drop {
  /** In how many frames in a row the move that lets the boulder go could be made. */
  readonly window: number;
  /** The moves up to that one, with it made too late. */
  readonly missed: readonly Input[];
}

/** A person can hit a window of so many frames. No wider one is looked for, to either side. */
export const FAIR_WINDOW = 3;
/** A boulder has landed this many frames after it was let go. */
const FALL = 12;
/** The most moves that the player may run ahead under a boulder before it is let go. A wait must come before them. */
const RUN_UP = 10;
const RETRY_BUDGET = 25_000;

/** Whether the level is still won after each drop with a narrow window has been missed. */
export function forgivesDrops(level: Level, moves: readonly Input[], subgoals: readonly EventPattern[]): boolean {
  const hasAnotherTry = ({ missed }: Drop): boolean =>
    solve({ level, goal: { kind: 'win' }, subgoals, openings: [missed], budget: RETRY_BUDGET }).solution !== undefined;
  return dropsOf(level, moves, subgoals).every((drop) => drop.window >= FAIR_WINDOW || hasAnotherTry(drop));
}

/** The timed drops that kill flies in these moves. With `stages`, only those that a mission's stage asks for. */
export function dropsOf(level: Level, moves: readonly Input[], stages?: readonly EventPattern[]): Drop[] {
  const events = level.events(moves);
  const staged = events.filter(({ kind, cell, element }) =>
    stages?.some((stage) => isMatch(stage, level.start.grid.width, kind, cell, element)),
  );
  const counts = (frame: number): boolean =>
    !stages || staged.some((event) => event.frame === frame && ['crushed', 'blasted'].includes(event.kind));
  const crushesIn = (some: readonly Input[]): number =>
    level.events(some).filter(({ kind }) => kind === 'crushed').length;
  const killsIn = (some: readonly Input[]): number => crushesIn([...some, ...idle(FALL)]);
  return events.flatMap(({ kind, frame }): Drop[] => {
    if (kind !== 'crushed' || !counts(frame)) return [];
    const hit = moves.slice(0, frame + 1);
    const kills = crushesIn(hit);
    // The release is the move after which the kill comes about though he does nothing more.
    let release = hit.length - 1;
    while (release > 0 && killsIn(hit.slice(0, release)) >= kills) release--;
    const delayed = (frames: number, at = release): Input[] => [
      ...hit.slice(0, at + Math.min(0, frames)),
      ...idle(Math.max(0, frames)),
      ...hit.slice(at),
    ];
    const pauses = Array.from({ length: Math.min(release, RUN_UP) + 1 }, (_, back) => release - back);
    const works = (frames: number): boolean =>
      pauses.some(
        (at) =>
          hit.slice(at + Math.min(0, frames), at).every((input) => input === Input.Idle) &&
          killsIn(delayed(frames, at)) >= kills,
      );
    let [early, late] = [0, 0];
    while (late < FAIR_WINDOW && works(late + 1)) late++;
    while (early < FAIR_WINDOW && works(-early - 1)) early++;
    return [{ window: early + 1 + late, missed: delayed(late + 1).slice(0, release + late + 2) }];
  });
}

function idle(frames: number): Input[] {
  return Array(frames).fill(Input.Idle);
}
