// `npm run bench -- needs [NAME…]`: with steel in place of what a generator `needs`, the solver must win no level.
import { openPlan } from '../dist/cli/open-plan.js';
import { buildCave } from '../dist/games/boulderdash/build.js';
import { LEVELS } from '../dist/games/boulderdash/cave.js';
import { El } from '../dist/games/boulderdash/element-ids.js';
import type { Start } from '../dist/games/boulderdash/engine/start.js';
import { FIXED_SEED } from '../dist/games/boulderdash/flatten.js';
import { bdcff } from '../dist/games/boulderdash/formats/bdcff.js';
import { solveLevel } from '../dist/games/boulderdash/solver/solve.js';
import { familyOf } from '../dist/games/boulderdash/vocabulary.js';
import { Rejection } from '../dist/grid/rejection.js';
import { bundledGenerators } from '../dist/node/package.js';
import { prepareGenerator } from '../dist/pipeline/generator.js';
import { report } from './figures.js';
import { outputOf } from './measure.js';

const CAVES = 3;
const MOST_DRAFTS = 50;
const BUDGET = 100_000;
const SEED = 'needs';

function inSteel(start: Start, family: string): Start {
  const cells = start.grid.cells.map((element) => (familyOf(element) === family ? El.STEELWALL : element));
  return { ...start, grid: { ...start.grid, cells } };
}

/** The proofs stay out of it, as the quotas were fitted with the bounds on which they rest. */
function countWon(starts: readonly Start[]): number {
  return starts.filter((start) => solveLevel(start, { budget: BUDGET, withoutProofs: true }).verdict === 'won').length;
}

/** None for a set, whose generators are tried on their own. */
async function neededBy(name: string): Promise<string[]> {
  const [{ recipe, range }] = (await openPlan(name, {})).lots;
  if (range) return [];
  const generator = prepareGenerator(recipe);
  for (let attempt = 1; ; attempt++) {
    try {
      const { conditions } = generator.draft(`${SEED} ${attempt}`).brief;
      return conditions.flatMap((condition) => (condition.kind === 'needs' ? familyOf(condition.element) : []));
    } catch (error) {
      if (!(error instanceof Rejection) || attempt === MOST_DRAFTS) throw error;
    }
  }
}

export async function run(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : bundledGenerators()) {
    const families = await neededBy(name);
    if (families.length === 0) continue;
    const { caves } = bdcff.read(outputOf(['generate', name, '-n', `${CAVES}`, '--seed', SEED]), name).set;
    const starts = caves.flatMap((cave) => LEVELS.map((level) => buildCave(cave, level, FIXED_SEED)));
    const unit = `of ${starts.length} levels`;
    // Losing the altered levels shows nothing unless the same search wins those that are left as they are.
    report(`${name}, won as it is`, countWon(starts), unit, { atLeast: CAVES });
    for (const family of families) {
      const altered = starts.map((start) => inSteel(start, family));
      report(`${name}, won with steel for ${family}`, countWon(altered), unit, { under: 1 });
    }
  }
}
