import type { Game } from '../../games/game.js';

/** The cave as it stands apart from its set: if it names no author, it gets that of the header. */
export function creditedCave(game: Game, header: unknown, cave: unknown): unknown {
  return game.sets.creditEachCave?.({ header, caves: [cave] }).caves[0] ?? cave;
}
