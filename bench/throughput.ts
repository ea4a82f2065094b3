// `npm run bench -- throughput [COUNT]`, where COUNT is the length of the runs that compare one job with two.
import { availableParallelism } from 'node:os';
import { GAIN_RATIO, report, SPEED } from './figures.js';
import { measurePlain } from './measure.js';

const CAVES = 100;
/** Starting a worker and compiling its hot code takes a second or two, which a shorter run would mostly measure. */
const COMPARISON_SECONDS = 90;

export function run([wanted]: readonly string[]): void {
  const perMinute = (CAVES * 60) / measurePlain(CAVES, 1).cpuSeconds;
  report(`${CAVES} plain caves with --jobs 1`, perMinute, 'caves per CPU-minute', SPEED);
  if (availableParallelism() < 2) {
    console.log('skipped: two workers need two cores');
    return;
  }
  const count = Number(wanted ?? Math.ceil((perMinute * COMPARISON_SECONDS) / 60));
  const [one, two] = [1, 2].map((jobs) => measurePlain(count, jobs));
  if (one.written !== two.written) throw new Error('two workers wrote other bytes than one job');
  report(`${count} caves with --jobs 1`, one.wallSeconds, 'seconds');
  report('the same bytes with --jobs 2', one.wallSeconds / two.wallSeconds, 'times as fast', GAIN_RATIO);
}
