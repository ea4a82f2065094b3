import type { Solved } from '../../games/engine.js';
import { engineOf } from '../../games/engine.js';
import { GAMES } from '../../games/registry.js';
import { formatNamed } from '../files/formats.js';

/** What all tasks of a run share. Plain data, as are a task and its result. */
export interface SolvingJob {
  /** The name of the format that the caves came in. */
  readonly format: string;
  /** Simulated frames for each level. */
  readonly budget: number;
}

export interface SolvingTask {
  /** The cave's place in its file, from 1. */
  readonly number: number;
  readonly cave: unknown;
  readonly levels: readonly number[];
}

export interface LevelResult extends Omit<Solved<unknown>, 'cave'> {
  readonly level: number;
}

export interface SolvingResult {
  readonly number: number;
  /** With the replays that it had, and the new ones. */
  readonly cave: unknown;
  readonly levels: readonly LevelResult[];
}

/** The pure function that solves some levels of a cave. */
export function prepareSolving({ format, budget }: SolvingJob): (task: SolvingTask) => SolvingResult {
  const { game } = formatNamed(format, GAMES);
  return (task) => {
    let { cave } = task;
    const levels = task.levels.map((level) => {
      const { cave: solved, ...result } = engineOf(game).solve(cave, level, { budget });
      cave = solved ?? cave;
      return { ...result, level };
    });
    return { number: task.number, cave, levels };
  };
}
