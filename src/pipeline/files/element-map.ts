import type { ElementMap, Game } from '../../games/game.js';

/** A level's cells in the terms of the structure language. They line up with those of its scene. */
export function elementMapOf(game: Game, cave: unknown, level: number): ElementMap {
  return (
    game.caves.elementMap?.(cave, level) ?? { grid: game.caves.scene(cave, level).grid, vocabulary: game.vocabulary }
  );
}
