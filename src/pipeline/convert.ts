import type { CaveSet, Format, Game } from '../games/game.js';
import { InputError } from '../grid/diagnostics.js';

/** Writes a set in a format of its game. `losses` names all that did not survive. */
export function convertSet(
  game: Game,
  set: CaveSet,
  format: Format,
  { flatten = false } = {},
): { bytes: Uint8Array; losses: string[] } {
  if (!flatten) return format.write(set);
  const losses: string[] = [];
  const caves = set.caves.map((cave, index) => {
    if (!game.flatten) throw new InputError(`${game.name} levels have no objects to flatten`);
    const flat = game.flatten(cave);
    losses.push(...flat.losses.map((loss) => `cave ${index + 1}: ${loss}`));
    return flat.cave;
  });
  const written = format.write({ header: set.header, caves });
  return { bytes: written.bytes, losses: [...losses, ...written.losses] };
}
