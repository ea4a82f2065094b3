import { createContext, Script } from 'node:vm';

let context: { work?: () => unknown } | undefined;

/** Lets Node hear a signal that came while it was busy. It looks for one between two rounds of immediates. */
export function pause(): Promise<void> {
  return new Promise((resume) => setImmediate(() => setImmediate(resume)));
}

/**
 * For work that may take long without a pause, and that can be dropped at any point. Ctrl-C breaks into it, and is then
 * heard as usual. Undefined if the program lives on after that.
 */
export async function interruptibly<Result>(work: () => Result): Promise<Result | undefined> {
  await pause();
  context ??= createContext({});
  context.work = work;
  try {
    return new Script('work()').runInContext(context, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
    process.emit('SIGINT', 'SIGINT');
    return undefined;
  }
}
