// Mending as work for threads.

import { InputError } from '../../diagnostics/diagnostics.js';
import type { Format } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import type { Mended, MendRequest } from '../../games/mending.js';
import { GAMES } from '../../games/registry.js';
import type { Tools } from '../../games/tools.js';
import { formatNamed } from '../files/formats.js';

/** What all tasks of a run share. Plain data, as are a task and its result. */
export interface MendingJob extends MendRequest {
  /** The name of the format that the caves came in. */
  readonly format: string;
}

export interface MendingTask {
  /** The cave's place in its file, from 1. */
  readonly number: number;
  readonly cave: unknown;
}

export interface MendingResult extends Mended<unknown> {
  readonly number: number;
}

/** The game's way to mend. Throws unless it has one, and the caves, if they came in a format, came in its usual one. */
export function menderOf(game: Game, format: Format = game.formats[0]): NonNullable<Tools['mend']> {
  const refusal = (message: string, hint?: string): InputError =>
    new InputError([{ severity: 'error', message, hint }]);
  if (!game.tools?.mend) {
    const message = `only Boulder Dash caves can be mended, and this is a ${game.noun} of ${game.name}`;
    throw refusal(message, game.engine && '`solve` gives it a solution, if it can be won');
  }
  const [usual] = game.formats;
  if (format === usual) return game.tools.mend;
  const message = `caves in the ${format.name} format cannot be mended`;
  throw refusal(message, `\`convert\` them to a ${usual.extensions[0]} file, and mend that`);
}

/** The pure function that mends a cave. */
export function prepareMending({ format: name, ...request }: MendingJob): (task: MendingTask) => MendingResult {
  const { game, format } = formatNamed(name, GAMES);
  const mend = menderOf(game, format);
  return ({ number, cave }) => ({ number, ...mend(cave, request) });
}
