// Prints each figure beside the one that was recorded, and fails the run if it has got worse.
import { readFileSync, writeFileSync } from 'node:fs';

/** Which way a figure gets worse, and by what factor it may before that counts. */
interface Tolerance {
  readonly worse: 'higher' | 'lower';
  readonly factor: number;
}

/** A shared machine's speed varies by a factor of two. */
export const TIME: Tolerance = { worse: 'higher', factor: 2 };
export const SPEED: Tolerance = { worse: 'lower', factor: 2 };
export const MEMORY: Tolerance = { worse: 'higher', factor: 1.25 };
/** That speed also changes between the two halves of a ratio. Quadratic growth is still far beyond this. */
export const COST_RATIO: Tolerance = { worse: 'higher', factor: 2 };
export const GAIN_RATIO: Tolerance = { worse: 'lower', factor: 1.5 };
/** Counts are the same on any machine, but any change to a random search moves them a little. */
export const COUNT: Tolerance = { worse: 'lower', factor: 1.05 };

/** By benchmark, and then by label. */
type Records = Record<string, Record<string, number>>;

interface Setup {
  /** The file of recorded figures. */
  readonly file: URL | string;
  readonly benchmark: string;
  /** `show` is for a job other than the recorded one. */
  readonly mode: 'compare' | 'record' | 'show';
}

let setup: Setup;
/** The last label that was not indented. Indented ones are recorded under it. */
let heading = '';

export function startBenchmark(given: Setup): void {
  setup = given;
}

/** A label must be the same in every run. A figure without a tolerance is only shown. */
export function report(label: string, value: number, unit: string, tolerance?: Tolerance): void {
  const isIndented = label.startsWith(' ');
  if (!isIndented) heading = label;
  const figure = value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  const key = isIndented ? `${heading}, ${label.trim()}` : label;
  const verdict = tolerance && setup.mode !== 'show' ? ` (${judge(key, figure, tolerance)})` : '';
  console.log(`${label}: ${figure} ${unit}${verdict}`);
}

/** For what must never happen, whatever was recorded. */
export function reportFaults(label: string, count: number, unit: string): void {
  console.log(`${label}: ${count} ${unit}${count === 0 ? '' : ' (FAULT)'}`);
  if (count !== 0) process.exitCode = 1;
}

function judge(key: string, figure: number, { worse, factor }: Tolerance): string {
  if (!Number.isFinite(figure)) throw new Error(`${key} came to ${figure}`);
  const { file, benchmark, mode } = setup;
  const records: Records = JSON.parse(readFileSync(file, 'utf8'));
  const recorded = records[benchmark]?.[key];
  if (mode === 'record') {
    records[benchmark] = { ...records[benchmark], [key]: figure };
    writeFileSync(file, `${JSON.stringify(records, undefined, 2)}\n`);
    return recorded === undefined ? 'now recorded' : `now recorded, in place of ${recorded}`;
  }
  if (recorded === undefined) return 'not recorded';
  const isWorse = worse === 'higher' ? figure > recorded * factor : figure < recorded / factor;
  if (isWorse) process.exitCode = 1;
  return `recorded: ${recorded}${isWorse ? '; WORSE' : ''}`;
}
