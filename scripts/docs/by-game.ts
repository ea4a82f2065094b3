import type { Game } from '../../dist/games/game.js';
import { GAMES } from '../../dist/games/registry.js';
import { outlineOf } from '../../dist/language/outline.js';
import type { Folder } from '../../dist/node/package.js';
import { bundledSource } from '../../dist/node/reading/bundle.js';

/** The game that the file's `@game` names, or else the default one. */
export function bundledGame(folder: Folder, name: string): Game {
  const { game } = outlineOf(bundledSource(folder, name));
  return GAMES.find((each) => each.name === game) ?? GAMES[0];
}

/** The files of each game that has some, in the order of the games. */
export function byGame(folder: Folder, names: readonly string[]): { game: Game; names: string[] }[] {
  const games = names.map((name) => bundledGame(folder, name));
  const groups = GAMES.map((game) => ({ game, names: names.filter((_, index) => games[index] === game) }));
  return groups.filter((group) => group.names.length > 0);
}
