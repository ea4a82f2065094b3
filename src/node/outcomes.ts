import { setImmediate } from 'node:timers/promises';
import type { Generator } from '../pipeline/generator.js';
import { type Job, type Outcome, prepareTrial } from '../pipeline/trial.js';

/** Tries the job's candidates from 1 to `attempts`, in order, for as long as they are asked for. */
export async function* outcomesOf(
  job: Job,
  generator: Generator,
  { attempts, signal }: { attempts: number; signal?: AbortSignal },
): AsyncGenerator<Outcome> {
  const tryCandidate = prepareTrial(job, generator);
  for (let number = 1; number <= attempts && !signal?.aborted; number++) {
    yield tryCandidate(number);
    // Signals and timers are only heard between turns of the event loop.
    await setImmediate();
  }
}
