// Whether kept caves are won under play seeds that the filter never uses, and whether difficulty rises with the level.
import { readFileSync } from 'node:fs';
import { buildCave } from '../dist/games/boulderdash/build.js';
import { type Cave, LEVELS } from '../dist/games/boulderdash/cave.js';
import { FIXED_SEED } from '../dist/games/boulderdash/flatten.js';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { Level } from '../dist/games/boulderdash/level.js';
import { difficultyOf } from '../dist/games/boulderdash/making/difficulty.js';
import { traceOf } from '../dist/games/boulderdash/making/measures.js';
import { underSeed } from '../dist/games/boulderdash/making/repair.js';
import { solveLevel } from '../dist/games/boulderdash/solver/solve.js';
import { Random } from '../dist/random/random.js';
import { CLASSIC_SET, corpusPath } from './corpus.js';
import { COUNT, GAIN_RATIO, report } from './figures.js';
import { outputOf } from './measure.js';

const CAVES = 100;
const UNSEEN_SEEDS = Array.from({ length: 10 }, (_, index) => 1001 + index);
const BUDGET = 500_000;

function reportLuck(): void {
  const bytes = outputOf(['generate', 'classic', '-n', String(CAVES), '--seed', 'fairness']);
  const results = bdcff.read(bytes, 'classic.bd').set.caves.map((cave) => {
    const level = Level.of(buildCave(cave, 1, FIXED_SEED));
    return UNSEEN_SEEDS.map((seed) => underSeed(level, Array.from(cave.replays[0].moves), seed));
  });
  const won = results.filter((seeds) => !seeds.includes('lost'));
  const same = results.filter((seeds) => seeds.every((result) => result === 'same'));
  report('won at level 1 under all of ten unseen play seeds', won.length, `of ${CAVES} caves`, COUNT);
  report('by the very same moves', same.length, `of ${CAVES} caves`);
}

/** By level. Undefined unless the solver wins all five. */
function difficultiesOf(cave: Cave): number[] | undefined {
  const difficulties: number[] = [];
  for (const number of LEVELS.toReversed()) {
    const start = buildCave(cave, number, FIXED_SEED);
    const solved = solveLevel(start, { budget: BUDGET });
    if (solved.verdict !== 'won') return undefined;
    const random = new Random('difficulty');
    const level = Level.of(start);
    difficulties.unshift(difficultyOf(level, solved.moves, traceOf(level, solved.moves), random));
  }
  return difficulties;
}

function reportDifficulty(path: string): void {
  const { caves } = bdcff.read(readFileSync(path), path).set;
  const won = caves.map(difficultiesOf).filter((levels) => levels !== undefined);
  const means = LEVELS.map((level) => won.reduce((sum, levels) => sum + levels[level - 1], 0) / won.length);
  report('caves of the 1984 set won on all levels', won.length, `of ${caves.length}`);
  for (const level of LEVELS) report(`mean difficulty of level ${level}`, means[level - 1], 'points');
  report('rise from level 1 to level 5', means[LEVELS.length - 1] - means[0], 'points', GAIN_RATIO);
}

export function run(): void {
  reportLuck();
  const path = corpusPath('bdcff', CLASSIC_SET);
  if (path) reportDifficulty(path);
}
