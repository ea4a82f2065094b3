// The verdicts, thumbnails and difficulties of a file's caves. They are kept by key, so only a change costs work.

import { InputError } from '../../../diagnostics/diagnostics.js';
import type { ReplayResult } from '../../../games/engine.js';
import type { RecordedSolution } from '../../../games/workbench.js';
import type { Picture } from '../../../pixels/picture.js';
import { TaskWorker } from '../task-worker.js';
import type { Editable, Listed } from './editable.js';
import type { LevelVerdict } from './tasks.js';

/** So that undoing a change, or making it again, needs no new search. */
const SPARE_FINDINGS = 50;
const MOST_HINTS = 10;

export interface Finding {
  /** By level, from 0. An `unknown` has the budget that was not enough. */
  readonly verdicts: ((LevelVerdict & { readonly budget?: number }) | undefined)[];
  /** Null if there is none to be had. */
  thumbnail?: Picture | null;
  difficulty?: number | null;
}

export interface Wishes {
  readonly caves: readonly Listed[];
  /** The open cave, and its level that is shown. */
  readonly open?: Listed;
  readonly level: number;
  /** These get the full budget too. */
  readonly changed: readonly Listed[];
}

/** A level to solve, or without `level`, a cave to measure. */
interface Job {
  readonly cave: Listed;
  readonly level?: number;
  readonly budget?: number;
}

interface Options {
  readonly editable: Editable;
  /** The worker for the caves that are not open. */
  readonly reader: TaskWorker;
  onProgress(isUrgent: boolean): void;
}

export class Findings {
  private known = new Map<string, Finding>();
  /** By print. */
  private results = new Map<string, readonly ReplayResult[]>();
  private wishes: Wishes = { caves: [], level: 1, changed: [] };
  /** The latest wins of caves that were open. A stroke seldom spoils all of them. */
  private hints: readonly RecordedSolution[] = [];
  private search: { readonly job: Job; readonly work: AbortController } | undefined;
  private checking: { readonly print: string; readonly work: AbortController } | undefined;
  private isSurveying = false;
  private readonly solver = new TaskWorker({ limitSeconds: 120, graceMs: 200 });
  /** A worker that is kept free for checking the open cave, so that a stroke is confirmed at once. */
  private readonly checker = new TaskWorker({ limitSeconds: 20, graceMs: 2000 });

  constructor(private readonly options: Options) {}

  of({ key }: Listed): Finding {
    return this.known.get(key) ?? { verdicts: [] };
  }

  /** Of its stored replays, once they have been played. */
  resultsOf({ print }: Listed): readonly ReplayResult[] | undefined {
    return this.results.get(print);
  }

  /** Undefined while a search is still to come. */
  verdictOf(cave: Listed, level: number): LevelVerdict | undefined {
    return this.lacks(cave, level, this.budgetOf(cave)) ? undefined : this.of(cave).verdicts[level - 1];
  }

  isSettled(cave: Listed): boolean {
    return this.results.has(cave.print) && cave.levels.every((level) => this.verdictOf(cave, level));
  }

  want(wishes: Wishes): void {
    const { caves, open } = wishes;
    if (this.wishes.open) this.hints = this.hintsFor(this.wishes.open);
    this.wishes = wishes;
    const live = new Map(caves.map((cave) => [cave.key, this.of(cave)]));
    this.known = new Map([...[...this.known].filter(([key]) => !live.has(key)).slice(-SPARE_FINDINGS), ...live]);
    const prints = new Set(caves.map(({ print }) => print));
    this.results = new Map([...this.results].filter(([print]) => prints.has(print)));
    if (open && !this.results.has(open.print) && this.checking?.print !== open.print) {
      this.checking?.work.abort();
      this.checking = { print: open.print, work: new AbortController() };
      void this.check(open, this.checker, this.checking.work.signal);
    }
    this.steer();
    void this.survey();
  }

  private get glance(): number {
    const { glance, budget } = this.options.editable.workbench;
    return glance ?? budget;
  }

  private budgetOf({ key }: Listed): number {
    const { open, changed } = this.wishes;
    const isKeen = key === open?.key || changed.some((cave) => cave.key === key);
    return isKeen ? this.options.editable.workbench.budget : this.glance;
  }

  private lacks(cave: Listed, level: number, budget: number): boolean {
    const verdict = this.of(cave).verdicts[level - 1];
    return !verdict || (verdict.budget ?? Infinity) < budget;
  }

  private hintsFor(cave: Listed): RecordedSolution[] {
    const all = [...this.of(cave).verdicts.flatMap((it) => it?.solution ?? []), ...this.hints];
    return [...new Map(all.map((it) => [`${it.seed} ${it.moves}`, it])).values()].slice(0, MOST_HINTS);
  }

  private async check(cave: Listed, taskWorker: TaskWorker, signal?: AbortSignal): Promise<void> {
    const order = { format: this.options.editable.format.name, cave: cave.cave, hints: this.hintsFor(cave) };
    const check = await taskWorker.run('checkCave', order, signal).catch(orFault(signal));
    if (signal?.aborted || !check) return;
    if (signal) this.checking = undefined;
    const { verdicts } = this.of(cave);
    if (typeof check === 'string') verdicts.push(...cave.levels.slice(verdicts.length).map(() => unknown(check)));
    else for (const [index, win] of check.wins.entries()) verdicts[index] = win ?? verdicts[index];
    this.results.set(cave.print, typeof check === 'string' ? [] : check.results);
    this.steer();
    this.options.onProgress(signal !== undefined);
  }

  /** Draws and checks the caves, one after the other. */
  private async survey(): Promise<void> {
    if (this.isSurveying) return;
    this.isSurveying = true;
    const { editable, reader, onProgress } = this.options;
    const isUnchecked = ({ print }: Listed): boolean => !this.results.has(print) && print !== this.checking?.print;
    const next = (): Listed | undefined =>
      this.wishes.changed.find(isUnchecked) ??
      this.wishes.caves.find((cave) => this.of(cave).thumbnail === undefined || isUnchecked(cave));
    for (let cave = next(); cave; cave = next()) {
      const finding = this.of(cave);
      if (finding.thumbnail === undefined) {
        const order = { format: editable.format.name, cave: cave.cave };
        finding.thumbnail = await reader.run('drawThumbnail', order).catch(() => null);
        onProgress(false);
      }
      if (isUnchecked(cave)) await this.check(cave, reader);
    }
    this.isSurveying = false;
  }

  /** The most urgent first. */
  private *jobs(): Generator<Job> {
    const { caves, open, level: shown, changed } = this.wishes;
    const keen = open ? [open, ...changed] : changed;
    const { glance } = this;
    for (const budget of [glance, this.options.editable.workbench.budget]) {
      for (const cave of keen) {
        const levels = cave === open ? [shown, ...cave.levels] : cave.levels;
        for (const level of levels) yield { cave, level, budget };
      }
    }
    // The curve of difficulty needs only these.
    for (const cave of caves) yield* [{ cave, level: 1, budget: glance }, { cave }];
    for (const cave of caves) for (const level of cave.levels) yield { cave, level, budget: glance };
  }

  private nextJob(): Job | undefined {
    for (const job of this.jobs()) {
      const { cave, level, budget = 0 } = job;
      const { verdicts, difficulty } = this.of(cave);
      const isDue = level ? this.lacks(cave, level, budget) : difficulty === undefined && verdicts[0]?.solution;
      if (isDue && this.results.has(cave.print)) return job;
    }
    return undefined;
  }

  /** Starts the solver, or calls it away from what matters less by now. */
  private steer(): void {
    if (!this.search) return void this.solveAll();
    const { job, work } = this.search;
    const { key } = job.cave;
    const next = this.nextJob();
    const isLive = this.wishes.caves.some((cave) => cave.key === key);
    const isTooDeep = (job.budget ?? 0) > this.budgetOf(job.cave);
    const isOvertaken = next !== undefined && next.cave.key !== key && next.cave === this.wishes.open;
    if (!isLive || isTooDeep || isOvertaken) work.abort();
  }

  private async solveAll(): Promise<void> {
    for (let job = this.nextJob(); job; job = this.nextJob()) {
      this.search = { job, work: new AbortController() };
      await this.perform(job, this.search.work.signal);
      this.options.onProgress(job.cave.key === this.wishes.open?.key);
    }
    this.search = undefined;
  }

  private async perform({ cave, level, budget = 0 }: Job, signal: AbortSignal): Promise<void> {
    const finding = this.of(cave);
    const order = { format: this.options.editable.format.name, cave: cave.cave };
    const solution = finding.verdicts[0]?.solution;
    if (level) {
      const request = { ...order, level, budget, hints: this.hintsFor(cave) };
      const found = await this.solver.run('solveLevel', request, signal).catch(orFault(signal));
      if (!found) return;
      const verdict = typeof found === 'string' ? unknown(found) : found;
      const mayGoOn = verdict === found && verdict.verdict === 'unknown';
      for (const each of verdict.twins ?? [level]) {
        // A stored replay may win where the search does not.
        if (finding.verdicts[each - 1]?.verdict !== 'won')
          finding.verdicts[each - 1] = mayGoOn ? { ...verdict, budget } : verdict;
      }
    } else if (solution) {
      const found = await this.solver.run('measureCave', { ...order, solution }, signal).catch(orFault(signal));
      if (found) finding.difficulty = typeof found === 'string' ? null : found.difficulty;
    }
  }
}

function unknown(reason: string): LevelVerdict {
  return { verdict: 'unknown', reason };
}

/** Turns a task's fault into its message, and its being called off into nothing. */
function orFault(signal?: AbortSignal): (error: unknown) => string | undefined {
  return (error) => {
    if (signal?.aborted) return undefined;
    if (error instanceof InputError) return error.diagnostics[0].message;
    throw error;
  };
}
