import { InputError } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import type { Learnt, Tools } from '../../games/tools.js';
import { drawOutline } from '../../graph/draw.js';
import { Rejection } from '../../graph/rejection.js';
import type { Grid } from '../../grid/grid.js';
import { compile } from '../../language/compile.js';
import { Random } from '../../random/random.js';
import type { Recipe, RerollRecipe } from './recipe.js';

const SAMPLES = 32;

/** The game's way to learn. Throws unless it has one. */
export function learnerOf(game: Game): NonNullable<Tools['learn']> {
  if (game.tools?.learn) return game.tools.learn;
  const message = `only Boulder Dash caves can be learnt from, and this is a ${game.noun} of ${game.name}`;
  throw new InputError([{ severity: 'error', message, hint: `\`cavewright list ${game.name}\` names its generators` }]);
}

export function learnFrom(game: Game, cave: unknown, header: unknown): Learnt {
  return learnerOf(game)(cave, header, (text) => samplesOf(game, text));
}

function samplesOf({ name, vocabulary }: Game, text: string): Grid[] {
  const graph = compile(
    { name: 'the learnt generator', text },
    { vocabularies: new Map([[name, vocabulary]]), load: () => undefined },
  );
  return Array.from({ length: SAMPLES }, (_, seed) => String(seed)).flatMap((seed) => {
    try {
      return drawOutline(graph, seed);
    } catch (error) {
      if (error instanceof Rejection) return [];
      throw error;
    }
  });
}

/** For more caves like one of a file: its seeds are re-rolled, or if it has none, a generator is learnt from it. */
export function recipeLike(
  game: Game,
  cave: unknown,
  header: unknown,
  origin: Pick<RerollRecipe, 'name' | 'version' | 'number'>,
): Recipe {
  if (!game.tools?.learn || game.tools?.reroll?.(cave, new Random('')) !== undefined)
    return { kind: 'reroll', ...origin, game: game.name, cave };
  const source = { name: `learnt from ${origin.name}`, text: learnFrom(game, cave, header).source };
  return { kind: 'structure', ...origin, source, imports: [], shaping: {} };
}
