// Tiled maps as a command's output.

import { InputError } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import type { Game } from '../../games/game.js';
import { type TiledTarget, tiledTarget, writeMaps } from '../../node/saving/tiled.js';
import { isTiled } from '../../pipeline/files/formats.js';
import { tell, warn } from '../messages/output.js';
import { catchSignals } from '../signals.js';
import { type RunFacts, warnOfStale } from './save.js';

export interface TiledOptions {
  readonly mapping?: string;
  readonly level?: number;
  readonly to?: string;
}

/** Undefined if the output is no Tiled map. */
export function tiledOutput(path: string, { mapping, level, to }: TiledOptions): TiledTarget | undefined {
  if (isTiled(path, to)) return tiledTarget(path, mapping, level);
  if (mapping !== undefined) throw new InputError('--mapping is for Tiled maps: name an output that ends in .tmj');
  return undefined;
}

export async function saveMaps(
  game: Game,
  caves: AsyncIterable<unknown> | Iterable<unknown>,
  target: TiledTarget,
  facts: RunFacts,
): Promise<void> {
  catchSignals();
  const { maps, pictures, stale } = await writeMaps(game, caves, target, { ...facts, warn });
  if (maps.length === 0) return;
  const span = (paths: readonly string[]): string => (paths.length > 1 ? `${paths[0]} … ${paths.at(-1)}` : paths[0]);
  tell(`Wrote ${counted(maps.length, 'map')} to ${span(maps)}`);
  if (pictures.length > 0) tell(`Wrote ${counted(pictures.length, 'tileset')} to ${span(pictures)}`);
  warnOfStale(stale);
}
