// `npm run bench -- needs [NAME…]`: without what a generator `needs`, the solver must win no level, or,
// where the fewest moves are the goal, none in as many moves.
import { openPlan } from '../dist/cli/open-plan.js';
import { boulderdash } from '../dist/games/boulderdash/game.js';
import { chips } from '../dist/games/chips/game.js';
import type { Game } from '../dist/games/game.js';
import { kouriku } from '../dist/games/kouriku/game.js';
import type { NeedsCondition } from '../dist/graph/conditions.js';
import { Rejection } from '../dist/grid/rejection.js';
import type { Vocabulary } from '../dist/grid/vocabulary.js';
import { openInput } from '../dist/node/inputs.js';
import { bundledGenerators } from '../dist/node/package.js';
import { search } from '../dist/node/search.js';
import { type Generator, prepareGenerator } from '../dist/pipeline/generator.js';
import { report } from './figures.js';
import { inSteel } from './needs/boulderdash.js';
import { takenAway } from './needs/chips.js';
import { inAsManyMoves } from './needs/kouriku.js';
import { type Kept, redrawn, type Trial } from './needs/trial.js';

const CAVES = 3;
const MOST_DRAFTS = 50;
const SEED = 'needs';
/** For the games that `redrawn` does not serve. */
const OWN_TRIALS = new Map<Game, Trial>([
  [boulderdash, inSteel],
  [chips, takenAway],
  [kouriku, inAsManyMoves],
]);

function neededBy({ draft }: Generator): NeedsCondition[] {
  for (let attempt = 1; ; attempt++) {
    try {
      const { conditions } = draft(`${SEED} ${attempt}`).brief;
      return conditions.filter((condition) => condition.kind === 'needs');
    } catch (error) {
      if (!(error instanceof Rejection) || attempt === MOST_DRAFTS) throw error;
    }
  }
}

function nameOf(vocabulary: Vocabulary, { element }: NeedsCondition): string {
  return [...vocabulary.families].find(([, member]) => member === element)?.[0] ?? vocabulary.familyOf(element);
}

export async function run(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : bundledGenerators()) {
    // The generators of a set are tried on their own.
    if ((await openInput(name)).kind === 'set') continue;
    const { game, lots } = await openPlan(name, { count: CAVES });
    const generator = prepareGenerator(lots[0].recipe);
    const needs = neededBy(generator);
    if (needs.length === 0) continue;
    const caves: Kept[] = [];
    for await (const kept of search(lots, { seed: SEED, format: game.formats[0].name })) caves.push(kept);
    const trial = OWN_TRIALS.get(game) ?? redrawn;
    const won = (need?: NeedsCondition): number =>
      caves.flatMap((kept) => trial(generator, kept, need)).filter(Boolean).length;
    const vocabulary = generator.graph?.vocabulary ?? game.vocabulary;
    const unit = `of ${caves.length * game.levels} levels`;
    // Losing the altered levels shows nothing unless the same search wins those that are left as they are.
    report(`${name}, won as it is`, won(), unit, { atLeast: CAVES });
    for (const need of needs) {
      report(`${name}, won without ${nameOf(vocabulary, need)}`, won(need), unit, { under: 1 });
    }
  }
}
