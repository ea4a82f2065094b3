// `npm run bench -- learn [FOLDER]`: how many of other people's caves give a generator that soon keeps three caves.
// With a folder, each original is saved there with the caves that were kept, to be looked at.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Cave, learn, parseGenerator, readSet, ShortfallError, writeSet } from '../dist/api/index.js';
import { corpusPath } from './corpus.js';
import { GAIN_RATIO, report, reportFaults, TIME } from './figures.js';
import { cpuSeconds, median } from './measure.js';

const ORIGINALS = 60;
const WANTED = 3;
const MOST_SECONDS = 60;
/** Steps through the caves of a set, so that not all originals are openers. */
const STRIDE = 7;
/** The share of the cells within which `generate` calls a cave a near copy. */
const NEAR = 0.01;

interface Result {
  readonly kept: readonly Cave[];
  readonly seconds: number;
  readonly lines: number;
}

/** One cave of every second set in the order of their names, if the solver wins its level 1. */
function* originalsIn(folder: string): Generator<{ label: string; cave: Cave }> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.bd'));
  for (const [index, name] of names
    .sort()
    .filter((_, at) => at % 2 === 0)
    .entries()) {
    const { caves } = readSet(readFileSync(join(folder, name)), { name });
    const at = (index * STRIDE) % caves.length;
    if (caves[at].solve().verdict === 'won') yield { label: `${name.replace(/\.bd$/, '')}-${at + 1}`, cave: caves[at] };
  }
}

/** The time includes the learning. A cave that is kept after it has run out does not count. */
async function trial(original: Cave): Promise<Result> {
  const began = cpuSeconds();
  const isLate = (): boolean => cpuSeconds() - began > MOST_SECONDS;
  const { source } = learn(original);
  const stop = new AbortController();
  const onProgress = (): void => (isLate() ? stop.abort() : undefined);
  const kept: Cave[] = [];
  try {
    const caves = parseGenerator(source).generate({ count: WANTED, seed: 'bench', signal: stop.signal, onProgress });
    for await (const { cave } of caves) if (!isLate()) kept.push(cave);
  } catch (error) {
    if (!(error instanceof ShortfallError) && !stop.signal.aborted) throw error;
  }
  return { kept, seconds: cpuSeconds() - began, lines: source.trimEnd().split('\n').length };
}

/** The cells in which two maps differ, as they are or with one mirrored. Facings do not count, and nor does padding. */
function distance(a: Cave, b: Cave): number {
  const [ours, theirs] = [a, b].map((cave) => {
    const rows = cave.elements().map((row) => row.map((name) => name.replace(/[lurdf]$/, '')));
    const isUsed = (line: string[]): boolean => line.some((name) => name !== 'STEELWALL');
    const columns = rows[0].map((_, x) => isUsed(rows.map((row) => row[x])));
    const used = rows.slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1);
    return used.map((row) => row.slice(columns.indexOf(true), columns.lastIndexOf(true) + 1));
  });
  const differences = (rows: string[][]): number =>
    rows.flatMap((row, y) => row.filter((name, x) => name !== theirs[y]?.[x])).length;
  return Math.min(differences(ours), differences(ours.map((row) => row.toReversed())));
}

export async function run([saveTo]: readonly string[]): Promise<void> {
  const folder = corpusPath('bdcff');
  if (!folder) return;
  if (saveTo) mkdirSync(saveTo, { recursive: true });
  const results: Result[] = [];
  const [fromOriginal, fromOthers]: number[][] = [[], []];
  let nearCopies = 0;
  for (const { label, cave } of originalsIn(folder)) {
    const result = await trial(cave);
    const { kept, seconds, lines } = result;
    const distances = kept.map((it) => distance(it, cave));
    fromOriginal.push(...distances);
    nearCopies += kept.filter((it, index) => distances[index] <= Math.ceil(it.elements().flat().length * NEAR)).length;
    fromOthers.push(...kept.flatMap((it, index) => kept.slice(0, index).map((other) => distance(it, other))));
    console.log(
      `  ${label}: ${lines} lines, ${kept.length} kept in ${seconds.toFixed(1)} s, differing in [${distances}] cells`,
    );
    if (saveTo) writeFileSync(join(saveTo, `${label}.bd`), writeSet([cave, ...kept]).bytes);
    if (results.push(result) === ORIGINALS) break;
  }
  const full = results.filter(({ kept }) => kept.length === WANTED);
  // Unlike other counts, this one moves with the machine's speed.
  report(`${WANTED} caves kept in a CPU-minute`, full.length, `of ${results.length} originals`, GAIN_RATIO);
  report('their median time', median(full.map(({ seconds }) => seconds)), 'CPU-seconds', TIME);
  report('the median generator', median(results.map(({ lines }) => lines)), 'lines');
  report('the longest', Math.max(...results.map(({ lines }) => lines)), 'lines');
  reportFaults('near copies of the original', nearCopies, `of ${fromOriginal.length} caves`);
  for (const [from, distances] of [
    ['its original', fromOriginal],
    ['another', fromOthers],
  ] as const) {
    report(`the median cave differs from ${from} in`, median(distances), 'cells');
    report('and the closest in', Math.min(...distances), 'cells');
  }
}
