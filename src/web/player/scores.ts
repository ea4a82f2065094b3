// The ten best games of each set.

import { engineOf } from '../../games/engine.js';
import type { CaveSet } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { fingerprint } from '../../random/fingerprint.js';
import { isSpeed, type Speed } from './clock.js';
import { fieldsOf, type Shelf, Stored } from './storage.js';

const MAX_SCORES = 10;

export interface HighScore {
  readonly name: string;
  readonly score: number;
  /** Where the game ended. */
  readonly cave: number;
  readonly level: number;
  readonly speed: Speed;
}

export type Scores = Stored<readonly HighScore[]>;

export function storedScores(shelf: Shelf, game: Game, set: CaveSet): Scores {
  return new Stored(shelf, `cavewright.scores.${game.name}.${idOf(game, set)}`, 'high scores', [], isTable);
}

export function isHigh(table: readonly HighScore[], score: number): boolean {
  return score > (table[MAX_SCORES - 1]?.score ?? 0);
}

/** Of equal scores, the earlier stays ahead. The entry takes the place of `replaced`, if the table has that. */
export function withScore(table: readonly HighScore[], entry: HighScore, replaced?: HighScore): HighScore[] {
  const index = table.findLastIndex((it) => JSON.stringify(it) === JSON.stringify(replaced));
  const entries = index < 0 ? [...table, entry] : table.with(index, entry);
  return entries.sort((a, b) => b.score - a.score).slice(0, MAX_SCORES);
}

/** Scores are stored under this, so it must not change. Saving a replay touches nothing that goes into it. */
function idOf(game: Game, set: CaveSet): string {
  const labels = set.caves.map((cave) => game.caves.describe(cave)).map(({ name, remark }) => [name, remark]);
  const firstMap = set.caves.slice(0, 1).map((cave) => game.caves.mapRows(cave, 1));
  const identity = JSON.stringify([engineOf(game).campaign(set).name, labels, firstMap]);
  return fingerprint(identity).toString(16).padStart(8, '0');
}

function isTable(data: unknown): data is readonly HighScore[] {
  return Array.isArray(data) && data.every(isHighScore);
}

function isHighScore(data: unknown): data is HighScore {
  const { name, score, cave, level, speed } = fieldsOf(data);
  return typeof name === 'string' && [score, cave, level].every(Number.isInteger) && isSpeed(speed);
}
