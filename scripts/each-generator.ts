import { tellShortfalls } from '../dist/cli/messages/summary.js';
import { InputError } from '../dist/diagnostics/diagnostics.js';
import type { Game } from '../dist/games/game.js';
import { bundledGenerators } from '../dist/node/package.js';
import type { Batch } from '../dist/pipeline/planning/plan.js';

/** Does a job for each generator named on the command line, or else each bundled one. One failure stops no other. */
export async function forEachGenerator(job: (name: string) => Promise<void>): Promise<void> {
  const names = process.argv.slice(2);
  for (const name of names.length > 0 ? names : bundledGenerators()) {
    try {
      await job(name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    }
  }
}

/** Throws, after saying why, unless all caves that were asked for were found. */
export function checkFilled(game: Game, batches: readonly Batch[], path: string): void {
  if (tellShortfalls(batches, game.noun)) throw new InputError(`${path} was left as it was`);
}
