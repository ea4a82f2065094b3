// `npm run bench -- chips-solver [SET…] [BUDGET]`: how many levels the solver wins under the Lynx rules.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dat } from '../dist/games/chips/formats/dat.js';
import { tws } from '../dist/games/chips/formats/tws.js';
import type { Level } from '../dist/games/chips/level.js';
import { solveLevel } from '../dist/games/chips/solver/solve.js';
import { findProgram, verifyInTileWorld } from '../scripts/outside.js';
import { corpusPath } from './corpus.js';
import { COUNT, report, reportFaults, TIME } from './figures.js';
import { millisecondsOf } from './measure.js';

const DEFAULT_BUDGET = 2_000_000;
/** CCLP3 is kept out of all tuning. Every level of the three can be won. */
const SETS = ['intro', 'CCLP1', 'CCLP3'];

function confirm(caves: Level[]): void {
  if (!findProgram('tworld')) {
    console.log('  not confirmed: tworld is not installed');
    return;
  }
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-'));
  try {
    const set = { header: { ruleset: 'lynx' as const }, caves };
    writeFileSync(join(folder, 'won.dat'), dat.write(set).bytes);
    writeFileSync(join(folder, 'won.tws'), tws.write(set).bytes);
    const { valid, timeDifferences } = verifyInTileWorld(join(folder, 'won.dat'));
    reportFaults('  not confirmed by tworld -b, to the tick', caves.length - valid + timeDifferences.length, 'wins');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function solveSet(path: string, name: string, budget: number): void {
  const levels = dat.read(readFileSync(path), path).set.caves;
  const won: Level[] = [];
  const unknown: number[] = [];
  const milliseconds = millisecondsOf(() => {
    for (const [index, level] of levels.entries()) {
      const result = solveLevel(level, { budget });
      if (result.verdict === 'won')
        won.push({ ...level, ruleset: 'lynx', number: won.length + 1, solution: result.solution });
      else if (result.verdict === 'unknown') unknown.push(index + 1);
      else throw new Error(`level ${index + 1} of ${name} was called impossible: ${result.reason}`);
    }
  });
  report(`${name} in ${budget} ticks`, won.length, `of ${levels.length} levels won`, COUNT);
  report('  time', milliseconds / levels.length, 'ms a level', TIME);
  if (unknown.length > 0) console.log(`  unknown: ${unknown.join(' ')}`);
  if (won.length > 0) confirm(won);
}

export function run(args: readonly string[]): void {
  const folder = corpusPath('chips');
  if (!folder) return;
  const budget = args.map(Number).find(Number.isFinite) ?? DEFAULT_BUDGET;
  const named = args.filter((arg) => !Number.isFinite(Number(arg)));
  for (const name of named.length > 0 ? named : SETS) solveSet(join(folder, `${name}.dat`), name, budget);
}
