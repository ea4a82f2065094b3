import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { TaskWorker } from '../../../src/web/studio/task-worker.js';

/** Answers at once, unless its input is `endless`. */
class FakeWorker {
  static log: string[] = [];
  onmessage?: (event: object) => void;
  postMessage({ input }: { input: string }) {
    FakeWorker.log.push(input);
    if (input !== 'endless') this.onmessage?.({ data: { result: input } });
  }
  terminate() {
    FakeWorker.log.push('terminated');
  }
}

describe('a task worker', () => {
  let run: (input: string, signal?: AbortSignal) => Promise<unknown>;
  beforeEach(() => {
    FakeWorker.log = [];
    vi.useFakeTimers().stubGlobal('Worker', FakeWorker);
    const taskWorker = new TaskWorker({ limitSeconds: 20, graceMs: 500 });
    run = (input, signal) => taskWorker.run('sketch', input as never, signal).catch((error) => error.message);
  });
  afterEach(() => void vi.useRealTimers().unstubAllGlobals());

  it('stops a task that overruns, and goes on', async () => {
    const results = Promise.all([run('endless'), run('next')]);
    await vi.advanceTimersByTimeAsync(20_000);
    expect(await results).toEqual([expect.stringContaining('stopped after 20 seconds'), 'next']);
    expect(FakeWorker.log).toEqual(['endless', 'terminated', 'next']);
  });

  it('drops work that is no longer wanted', async () => {
    const edit = new AbortController();
    const results = Promise.all([run('endless', edit.signal), run('stale', edit.signal), run('fresh')]);
    await vi.advanceTimersByTimeAsync(10);
    edit.abort(new Error('dropped'));
    await vi.advanceTimersByTimeAsync(500);
    expect(await results).toEqual(['dropped', 'dropped', 'fresh']);
    expect(FakeWorker.log).toEqual(['endless', 'terminated', 'fresh']);
  });
});
