import type { Game, Learnt } from '../games/game.js';
import { InputError } from '../grid/diagnostics.js';
import { Random } from '../grid/random.js';
import type { Recipe, RerollRecipe } from './recipe.js';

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

/** For more caves like one of a file: its seeds are re-rolled, or if it has none, a generator is learnt from it. */
export function recipeLike(
  game: Game,
  cave: unknown,
  header: unknown,
  origin: Pick<RerollRecipe, 'name' | 'version' | 'number'>,
): Recipe {
  if (!game.learn || game.reroll?.(cave, new Random('')) !== undefined)
    return { kind: 'reroll', ...origin, game: game.name, cave };
  const source = { name: `learnt from ${origin.name}`, text: game.learn(cave, header).source };
  return { kind: 'structure', ...origin, source, imports: [], shaping: {} };
}
