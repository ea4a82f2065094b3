// How a result is put into words.

import { capitalised } from '../../../diagnostics/words.js';
import type { Figure } from '../../../games/playing.js';
import type { Par, World } from '../../../games/puzzles.js';
import type { Shell } from '../view.js';
import type { Profiles } from './profiles.js';

/** The player, when its set is a world. */
export interface WorldShell extends Shell {
  readonly world: World;
  readonly profiles: Profiles;
}

/** Only a proof earns the name "best possible". A win of the player's own may better what else is known. */
export function parFigure({ basis, moves }: Par, fewest = Infinity): Figure {
  if (basis === 'shortest') return { label: 'Best possible', value: String(moves) };
  if (basis === 'impossible') return { label: 'Best possible', value: 'no win' };
  const known = Math.min(moves ?? Infinity, fewest);
  return { label: 'Best known', value: Number.isFinite(known) ? String(known) : '–' };
}

export function isPerfect(par: Par, moves: number | undefined): boolean {
  return par.basis === 'shortest' && moves === par.moves;
}

/** None for a level that has nothing to collect. */
export function prizeFigures({ prize }: World, collected: number, inAll: number): Figure[] {
  return inAll > 0 ? [{ label: `${capitalised(prize)}s`, value: `${collected}/${inAll}` }] : [];
}
