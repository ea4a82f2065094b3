// `npm run bench -- needs [NAME…]`: a far longer search than generating makes must find no way round any demand.
// It tries level 1 of one cave of every generator, or all levels of three caves of each that is named.

import { openPlan } from '../dist/cli/options/open-plan.js';
import { boulderdash } from '../dist/games/boulderdash/game.js';
import { chips } from '../dist/games/chips/game.js';
import { demandsOf } from '../dist/games/demands.js';
import { DEFAULT_BUDGET, engineOf } from '../dist/games/engine.js';
import type { Game } from '../dist/games/game.js';
import { kouriku } from '../dist/games/kouriku/game.js';
import { Rejection } from '../dist/graph/rejection.js';
import { bundledGenerators } from '../dist/node/package.js';
import { openInput } from '../dist/node/reading/inputs.js';
import { search } from '../dist/node/threads/search.js';
import { type Generator, prepareGenerator } from '../dist/pipeline/generators/generator.js';
import { reportFaults } from './figures.js';
import { huntCave, huntChips, huntKouriku, type Trial } from './needs/trials.js';

const OF_EVERY = { count: 1, lastLevel: 1 };
const OF_NAMED = { count: 3, lastLevel: Infinity };
const MOST_DRAFTS = 50;
const SEED = 'needs';
const TRIALS = new Map<Game, Trial>([
  [boulderdash, huntCave],
  [chips, huntChips],
  [kouriku, huntKouriku],
]);

function hasDemands({ draft }: Generator): boolean {
  for (let attempt = 1; ; attempt++) {
    try {
      return demandsOf(draft(`${SEED} ${attempt}`).design).length > 0;
    } catch (error) {
      if (!(error instanceof Rejection) || attempt === MOST_DRAFTS) throw error;
    }
  }
}

export async function run(names: readonly string[]): Promise<void> {
  const { count, lastLevel } = names.length > 0 ? OF_NAMED : OF_EVERY;
  for (const name of names.length > 0 ? names : bundledGenerators()) {
    // The generators of a set are tried on their own.
    if ((await openInput(name)).kind === 'set') continue;
    const { game, batches } = await openPlan(name, { count });
    const generator = prepareGenerator(batches[0].recipe);
    const trial = TRIALS.get(game);
    if (!trial || !hasDemands(generator)) continue;
    const [shortcuts, controls]: boolean[][] = [[], []];
    for await (const { seed, cave } of search(batches, { seed: SEED, format: game.formats[0].name })) {
      shortcuts.push(...trial(cave, generator.draft(seed).design, lastLevel));
      controls.push(engineOf(game).solve(cave, 1, { budget: DEFAULT_BUDGET }).verdict === 'won');
    }
    // Finding no shortcut shows nothing unless the same solver wins the caves as they are.
    reportFaults(`${name}, not won as it is`, count - controls.filter(Boolean).length, `of ${count}`);
    reportFaults(`${name}, shortcuts`, shortcuts.filter(Boolean).length, `in ${shortcuts.length} searches`);
  }
}
