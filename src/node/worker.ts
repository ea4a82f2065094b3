// What a worker thread runs.
import { Piscina } from 'piscina';
import { type Chunk, doChunk, WORK } from './threads/work.js';

const { kind, job } = Piscina.workerData;
const perform = WORK[kind as keyof typeof WORK](job) as (task: unknown) => unknown;

export default function work(tasks: readonly unknown[]): Chunk<unknown> {
  return doChunk(perform, tasks);
}
