// What a worker thread runs.
import { Piscina } from 'piscina';
import { type Batch, doBatch, WORK } from './work.js';

const { kind, job } = Piscina.workerData;
const perform = WORK[kind as keyof typeof WORK](job) as (task: unknown) => unknown;

export default function work(tasks: readonly unknown[]): Batch<unknown> {
  return doBatch(perform, tasks);
}
