// `npm run bench -- chips-convert`: a pack of 149 levels through `cavewright c4` and through c4, as whole processes.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dat } from '../dist/games/chips/formats/dat.js';
import { obstacleIn } from '../dist/games/chips/formats/lynx/layout.js';
import { findProgram, runProgram } from '../scripts/outside.js';
import { corpusPath } from './corpus.js';
import { report, TIME } from './figures.js';
import { COMMAND, median, millisecondsOf } from './measure.js';

const RUNS = 9;
/** The text is c4's own, so that both read the same file. */
const CONVERSIONS = [
  ['.dat to text', 'pack.dat', 'out.txt'],
  ['text to .dat', 'pack.txt', 'out.dat'],
  ['.dat to .dat', 'pack.dat', 'out.dat'],
  ['.dat to .pak', 'lynx.dat', 'out'],
];

export function run(): void {
  const pack = corpusPath('chips', 'CCLP1.dat');
  if (!pack) return;
  if (!findProgram('c4')) {
    console.log('skipped: c4 is not installed');
    return;
  }
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-bench-'));
  try {
    copyFileSync(pack, join(folder, 'pack.dat'));
    writeFileSync(join(folder, 'lynx.dat'), fitForLynx(pack));
    mkdirSync(join(folder, 'out'));
    runProgram('c4', ['pack.dat', 'pack.txt'], folder);
    for (const [label, ...files] of CONVERSIONS) race(label, files, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The pack with the first level in place of each that has too many actors. */
function fitForLynx(pack: string): Uint8Array {
  const { header, caves } = dat.read(readFileSync(pack), pack).set;
  const fitting = caves.map((level) => (obstacleIn(level) ? { ...caves[0], number: level.number } : level));
  return dat.write({ header, caves: fitting }).bytes;
}

function race(label: string, files: readonly string[], folder: string): void {
  const time = (program: string, args: readonly string[]): number =>
    millisecondsOf(() => {
      const { status, stderr } = runProgram(program, args, folder);
      if (status !== 0) throw new Error(`${program} ${args.join(' ')} ended with status ${status}\n${stderr}`);
    });
  // In turns, so that other work on the machine slows both alike.
  const runs = Array.from({ length: RUNS }, () => ({
    theirs: time('c4', files),
    ours: time(process.execPath, [COMMAND, 'c4', ...files]),
  }));
  const theirs = median(runs.map((times) => times.theirs));
  report(`${label}, c4, median of ${RUNS} runs`, theirs, 'ms');
  report(`${label}, cavewright c4`, median(runs.map((times) => times.ours)), 'ms', TIME);
}
