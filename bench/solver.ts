// `npm run bench -- solver [BUDGET…]`: how much of the 1984 set the solver wins, and of sets it was not tuned on.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCave } from '../dist/games/boulderdash/build.js';
import { LEVELS } from '../dist/games/boulderdash/cave.js';
import type { Start } from '../dist/games/boulderdash/engine/start.js';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { recordReplay } from '../dist/games/boulderdash/replay.js';
import { solveLevel } from '../dist/games/boulderdash/solver/solve.js';
import { CLASSIC_SET, corpusPath } from './corpus.js';
import { COUNT, MEMORY, report, TIME } from './figures.js';
import { cpuSeconds } from './measure.js';

const BUDGETS = [2_000_000, 20_000_000];
const UNSEEN_BUDGET = 2_000_000;
/** Every 17th set in the order of their names, from the 9th, is kept out of all tuning. */
const isKeptAside = (_: string, index: number): boolean => index % 17 === 8;

function levelsOf(path: string, levels: readonly number[]): { name: string; start: Start }[] {
  const { caves } = bdcff.read(readFileSync(path), path).set;
  return caves.flatMap((cave, index) =>
    levels.map((level) => ({ name: `${index + 1}/${level}`, start: buildCave(cave, level, 1) })),
  );
}

function verdictOf(start: Start, budget: number): string {
  const result = solveLevel(start, { budget });
  if (result.verdict === 'won' && !recordReplay(start, result.moves)) throw new Error('a solution did not win again');
  return result.verdict;
}

/** A larger budget only lets the same search go on, so each is given the levels that the one before left unknown. */
function classic(folder: string, budgets: readonly number[]): void {
  let left = levelsOf(join(folder, CLASSIC_SET), LEVELS);
  let won = 0;
  for (const budget of budgets.toSorted((a, b) => a - b)) {
    const began = cpuSeconds();
    const verdicts = left.map(({ start }) => verdictOf(start, budget));
    won += verdicts.filter((verdict) => verdict === 'won').length;
    left = left.filter((_, index) => verdicts[index] === 'unknown');
    report(`the 1984 set in ${budget} frames`, won, 'of 100 levels won', COUNT);
    report('  which took', cpuSeconds() - began, 'CPU-seconds', TIME);
    console.log(`  unknown: ${left.map(({ name }) => name).join(' ')}`);
  }
}

function unseen(folder: string): void {
  const sets = readdirSync(folder)
    .filter((name) => name.endsWith('.bd'))
    .sort()
    .filter(isKeptAside);
  const all = sets.flatMap((name) => {
    const wins = levelsOf(join(folder, name), [1]).map(({ start }) => verdictOf(start, UNSEEN_BUDGET) === 'won');
    console.log(`  ${name}: ${wins.filter(Boolean).length} of ${wins.length}`);
    return wins;
  });
  const share = (100 * all.filter(Boolean).length) / all.length;
  report(`level 1 of ${all.length} caves of ${sets.length} other sets`, share, '% won', COUNT);
}

/** Each argument is a budget for the 1984 set, or `unseen`. */
export function run(args: readonly string[]): void {
  const folder = corpusPath('bdcff');
  if (!folder) return;
  classic(folder, args.length > 0 ? args.map(Number).filter(Number.isFinite) : BUDGETS);
  if (args.length === 0 || args.includes('unseen')) unseen(folder);
  report('peak memory', process.resourceUsage().maxRSS / 1024, 'MB', MEMORY);
}
