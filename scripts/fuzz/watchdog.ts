// Runs targets on a worker thread, and replaces the thread when an input hangs it or eats its memory.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { cpuSeconds } from './clock.js';
import type { Fault, Input } from './target.js';
import type { News, Order } from './worker.js';

export interface Failure extends Fault {
  readonly input: Input;
}

export interface Report {
  inputs: number;
  /** How many of them the reader accepted. */
  read: number;
  seconds: number;
  /** One of each kind. */
  readonly failures: Failure[];
}

/** What one input may take. */
interface Allowance {
  readonly seconds: number;
  readonly megabytes: number;
}

const ALLOWANCE: Allowance = { seconds: 5, megabytes: 1000 };
const WATCH_MS = 50;
/** A worker does not inherit the loader of TypeScript. */
const BOOT = `import('tsx/esm/api').then(({ register }) => {
  register();
  return import(${JSON.stringify(new URL('worker.ts', import.meta.url))});
})`;

export class Watchdog {
  private worker: Promise<{ thread: Worker; names: string[] }> | undefined;

  /** `targets` is a module that exports `TARGETS`. */
  constructor(
    private readonly targets = new URL('targets.ts', import.meta.url),
    private readonly allowance = ALLOWANCE,
  ) {}

  async names(): Promise<string[]> {
    return (await this.started()).names;
  }

  async run(order: Order): Promise<Report> {
    const report: Report = { inputs: 0, read: 0, seconds: 0, failures: [] };
    for (let round = 0; report.inputs < order.inputs && report.seconds < order.seconds; round++) {
      const left = { inputs: order.inputs - report.inputs, seconds: order.seconds - report.seconds };
      const stuck = await this.watch({ ...order, ...left, seed: `${order.seed}/${round}` }, report);
      if (!stuck) break;
      await this.close();
      report.inputs++;
      // With no stack to tell them apart, all of these are kept.
      report.failures.push(stuck);
    }
    return report;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await (await worker)?.thread.terminate();
  }

  private started(): Promise<{ thread: Worker; names: string[] }> {
    if (this.worker) return this.worker;
    const resourceLimits = { maxOldGenerationSizeMb: 2 * this.allowance.megabytes, stackSizeMb: 1 };
    const thread = new Worker(BOOT, { eval: true, execArgv: [], workerData: this.targets.href, resourceLimits });
    this.worker = once(thread, 'message').then(([{ names }]) => ({ thread, names }));
    return this.worker;
  }

  /** Adds to the report until the order is done, or gives the failure that the thread did not come back from. */
  private async watch(order: Order, report: Report): Promise<Failure | undefined> {
    const { thread } = await this.started();
    const { seconds, megabytes } = this.allowance;
    const memory = process.memoryUsage.rss();
    let start: number | undefined;
    let current: { input: Input; since: number } | undefined;
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const giveUp = (kind: string): void => current && resolve({ kind, detail: kind, input: current.input });
        timer = setInterval(() => {
          if (current && cpuSeconds() - current.since > seconds) giveUp(`no answer within ${seconds} s`);
          if (process.memoryUsage.rss() - memory > megabytes * 2 ** 20) giveUp(`more than ${megabytes} MB of memory`);
        }, WATCH_MS);
        thread.on('error', (error) => (current ? giveUp(String(error)) : reject(error)));
        thread.on('message', (news: News) => {
          if (news.type === 'trying') {
            current = { input: news.input, since: cpuSeconds() };
            start ??= current.since;
          } else if (news.type === 'tried') {
            current = undefined;
            report.inputs++;
            if (news.isRead) report.read++;
          } else if (news.type === 'failed') {
            const { fault, input } = news;
            if (!report.failures.some(({ kind }) => kind === fault.kind)) report.failures.push({ ...fault, input });
          } else resolve(undefined);
        });
        thread.postMessage(order);
      });
    } finally {
      clearInterval(timer);
      thread.removeAllListeners('message').removeAllListeners('error');
      report.seconds += start === undefined ? 0 : cpuSeconds() - start;
    }
  }
}
