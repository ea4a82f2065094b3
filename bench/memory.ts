// `npm run bench -- memory [COUNT]`: the peak memory of COUNT caves and of ten times as many, with two workers.
import { MEMORY, report } from './figures.js';
import { measurePlain } from './measure.js';

const JOBS = 2;

export function run([wanted = '1000']: readonly string[]): void {
  const [few, many] = [1, 10].map((times) => {
    const count = times * Number(wanted);
    const { megabytes } = measurePlain(count, JOBS);
    report(`${count} plain caves with --jobs ${JOBS}`, megabytes, 'MB', MEMORY);
    return megabytes;
  });
  report('ten times the caves', many / few, 'times the memory', MEMORY);
}
