// What is known of a cave and its levels, in words.

import { counted } from '../../../diagnostics/words.js';
import { isSuperseded } from '../../../games/attempts.js';
import type { ReplayResult } from '../../../games/engine.js';
import type { RecordedSolution, Workbench } from '../../../games/workbench.js';
import type { Picture } from '../../../pixels/picture.js';
import { type Listed, titleOf } from './editable.js';
import type { Findings } from './findings.js';
import type { LevelVerdict } from './tasks.js';

export type State = LevelVerdict['verdict'] | 'solving';

export interface LevelStatus {
  readonly level: number;
  readonly verdict: State;
  /** `7 moves`, `won in 32 s`, or the verdict. */
  readonly summary: string;
  readonly reason?: string;
  readonly plan?: string;
  readonly solution?: RecordedSolution;
  /** The shortest solution, in a game that has one. */
  readonly arrows?: readonly string[];
  /** It is won, and the text holds no win as good. */
  readonly isUnwritten: boolean;
  /** What is wrong with the stored replay. */
  readonly flaw?: string;
}

export interface CaveStatus {
  readonly cave: Listed;
  readonly title: string;
  readonly thumbnail?: Picture;
  readonly difficulty?: number;
  readonly levels: readonly LevelStatus[];
  /** The worst of its levels'. */
  readonly verdict: State;
  readonly summary: string;
}

const WORST_FIRST: readonly State[] = ['impossible', 'solving', 'unknown', 'won'];

export function caveStatusOf(cave: Listed, index: number, findings: Findings, workbench: Workbench): CaveStatus {
  const { thumbnail, difficulty } = findings.of(cave);
  const results = findings.resultsOf(cave);
  const levels = cave.levels.map((level) =>
    levelStatus(cave, level, findings.verdictOf(cave, level), results, workbench),
  );
  const verdict = WORST_FIRST.find((state) => levels.some((it) => it.verdict === state)) ?? 'won';
  const alike = levels.filter((it) => it.verdict === verdict);
  const isPlain = verdict === 'solving' || alike.length === levels.length;
  const word = levels.length > 1 && verdict === 'won' ? verdict : alike[0].summary;
  return {
    cave,
    title: titleOf(cave, index),
    thumbnail: thumbnail ?? undefined,
    difficulty: difficulty ?? undefined,
    levels,
    verdict,
    summary: isPlain ? word : `${alike.length} ${word}`,
  };
}

/** The replays of a level that make `verify` fail. */
export function failuresOf(results: readonly ReplayResult[], level: number): ReplayResult[] {
  return results.filter((it) => it.level === level && !it.won && !isSuperseded(it, results));
}

function levelStatus(
  { cave }: Listed,
  level: number,
  found: LevelVerdict | undefined,
  results: readonly ReplayResult[] | undefined,
  { proof, shortest }: Workbench,
): LevelStatus {
  const { verdict = 'solving', reason, plan, solution, summary: how } = found ?? {};
  const arrows = solution && shortest?.arrows(solution.moves);
  const [failure] = failuresOf(results ?? [], level);
  const storedLength = shortest?.arrows(shortest.solutionOf(cave) ?? '').length ?? 0;
  let flaw: string | undefined;
  if (failure && verdict !== 'impossible') flaw = `The stored ${proof} no longer wins: ${failure.cause}.`;
  else if (arrows && storedLength > arrows.length) flaw = `The stored ${proof} takes ${storedLength} moves.`;
  const isStored = results?.some((it) => it.level === level && it.won) ?? true;
  const words = verdict === 'solving' ? 'solving…' : [verdict, how].filter(Boolean).join(' ');
  const summary = arrows ? counted(arrows.length, 'move') : words;
  const isUnwritten = solution !== undefined && (!isStored || flaw !== undefined);
  return { level, verdict, summary, reason, plan, solution, arrows, isUnwritten, flaw };
}
