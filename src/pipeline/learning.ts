import type { Game, Learnt } from '../games/game.js';
import { InputError } from '../grid/diagnostics.js';

/** Throws unless the game can learn at all. */
export function checkLearns(game: Game): asserts game is Game & Required<Pick<Game, 'learn'>> {
  if (game.learn) return;
  const message = `only Boulder Dash caves can be learnt from, and this is a ${game.customs.noun} of ${game.name}`;
  throw new InputError([{ severity: 'error', message, hint: `\`cavewright list ${game.name}\` names its generators` }]);
}

export function learnFrom(game: Game, cave: unknown, header: unknown): Learnt {
  checkLearns(game);
  return game.learn(cave, header);
}
