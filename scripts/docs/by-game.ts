import type { Game } from '../../dist/games/game.js';
import { GAMES } from '../../dist/games/registry.js';
import type { Folder } from '../../dist/node/package.js';
import { bundledGame } from '../../dist/node/reading/bundle.js';

/** The files of each game that has some, in the order of the games. */
export function byGame(folder: Folder, names: readonly string[]): { game: Game; names: string[] }[] {
  const games = names.map((name) => bundledGame(folder, name));
  const groups = GAMES.map((game) => ({ game, names: names.filter((_, index) => games[index] === game) }));
  return groups.filter((group) => group.names.length > 0);
}
