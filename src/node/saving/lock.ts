import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A lock is held for a moment, so one this old was left by a run that was killed. */
const STALE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 10;

/** Keeps our other runs from doing the same in this file's folder meanwhile. */
export function whileLocked<Result>(path: string, work: () => Result): Result {
  const lock = join(dirname(path), '.cavewright-lock');
  while (!tryLock(lock)) {
    const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - since) > STALE_MILLISECONDS) rmSync(lock, { recursive: true, force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
