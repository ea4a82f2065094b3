// The kinds of work that a thread can be given, and how it answers.
import { type Diagnostic, InputError } from '../../diagnostics/diagnostics.js';
import { prepareTrials } from '../../pipeline/candidates/trial.js';
import { prepareExamining } from '../../pipeline/tasks/examining.js';
import { prepareMending } from '../../pipeline/tasks/mending.js';
import { prepareSolving } from '../../pipeline/tasks/solving.js';

/** Each makes, of a job, the pure function that does its tasks. Jobs, tasks and results are plain data. */
export const WORK = {
  trial: prepareTrials,
  solving: prepareSolving,
  mending: prepareMending,
  examining: prepareExamining,
};

export interface Chunk<Result> {
  /** Of the tasks before the one that failed, if one did. */
  readonly results: readonly Result[];
  readonly milliseconds: number;
  /** An `InputError` would lose its class between threads, so it travels as its diagnostics. */
  readonly failure?: { readonly diagnostics?: readonly Diagnostic[]; readonly error: unknown };
}

export function doChunk<Task, Result>(perform: (task: Task) => Result, tasks: readonly Task[]): Chunk<Result> {
  const start = performance.now();
  const results: Result[] = [];
  let failure: Chunk<Result>['failure'];
  try {
    for (const task of tasks) results.push(perform(task));
  } catch (error) {
    failure = { error, diagnostics: error instanceof InputError ? error.diagnostics : undefined };
  }
  return { results, milliseconds: performance.now() - start, failure };
}
