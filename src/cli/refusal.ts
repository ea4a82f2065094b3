import type { Game } from '../games/game.js';
import { InputError } from '../grid/diagnostics.js';

/** Throws, once for them all, if the engine plays none of these caves. */
export function checkPlayable(game: Game, caves: readonly unknown[]): void {
  const refusal = caves.length > 0 ? game.refusal?.(caves[0]) : undefined;
  if (refusal && caves.every((cave) => game.refusal?.(cave))) throw new InputError([refusal]);
}
