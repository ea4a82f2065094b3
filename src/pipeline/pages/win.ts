// A person's win, kept apart from the cave, so that it can be added to a file that has changed since the game began.
import { engineOf, refusalOf } from '../../games/engine.js';
import type { Game } from '../../games/game.js';

export interface Win {
  /** Its cave's place in the set that was played, from 1. */
  readonly cave: number;
  readonly level: number;
  /** The play seed. */
  readonly seed: number;
  /** One for each frame. */
  readonly moves: readonly number[];
  readonly player: string;
}

/** What a cave is known by after others have been put before it, or it has been renamed or edited. */
export interface Likeness {
  readonly name: string;
  readonly map: string;
}

/** Where a win went. */
export interface Saved {
  /** As it is stored now. */
  readonly cave: unknown;
  readonly message: string;
}

export const NOT_BETTER = 'The stored replay is at least as fast, so that one stays.';

/** The cave with the win as a replay, or the cave itself if its own is as good. Undefined if the moves lose there. */
export function withWin(game: Game, cave: unknown, { level, seed, moves, player }: Win): unknown {
  if (refusalOf(game, cave) || level > game.caves.describe(cave).levels) return undefined;
  const playing = engineOf(game).play(cave, level, seed);
  for (const move of moves) playing.step(move);
  return playing.status === 'won' ? playing.recorded(player) : undefined;
}

export function likenessOf(game: Game, cave: unknown): Likeness {
  return { name: game.caves.describe(cave).name, map: game.caves.mapRows(cave, 1).join('\n') };
}

/** Adds the win to the cave that is most like the one played, and nearest to its place, of those that the moves win. */
export function placeWin(
  game: Game,
  caves: readonly unknown[],
  win: Win,
  played: Likeness,
): { index: number; cave: unknown } | undefined {
  const ranked = caves
    .map((cave, index) => {
      const { name, map } = likenessOf(game, cave);
      const distance = Math.abs(index + 1 - win.cave);
      // Nameless caves are not each other's namesakes.
      const hasName = name === played.name && (name !== '' || distance === 0);
      return { index, distance, likeness: Number(hasName) + Number(map === played.map) };
    })
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness || a.distance - b.distance);
  for (const { index } of ranked) {
    const cave = withWin(game, caves[index], win);
    if (cave !== undefined) return { index, cave };
  }
  return undefined;
}
