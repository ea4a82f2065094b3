// The text of a generator's page in the seed catalog: a heading, then its caves, with empty lines between.
import type { Game } from '../../dist/games/game.js';

export const CATALOG_SEED = 'catalog';
/** What the solver decides. The rest of a cave's entry needs only drawing. */
export const FITTED = /^Fitted .*\n/gm;

export function catalogPath(generator: string): string {
  return `test/catalog/${generator}.txt`;
}

export function makePage(generator: string, entries: readonly string[]): string {
  const heading = `The first caves of: cavewright generate ${generator} --seed ${CATALOG_SEED}\nTo refresh: npm run catalog\n`;
  return [heading, ...entries].join('\n');
}

export function parsePage(text: string): { candidate: number; entry: string }[] {
  const entries = text.split(/\n(?=Candidate \d)/).slice(1);
  return entries.map((entry) => ({ candidate: Number(/\d+/.exec(entry)), entry }));
}

export function makeEntry(game: Game, candidate: number, seed: string, cave: unknown): string {
  const levels = Array.from({ length: game.levels }, (_, index) => game.caves.terms(cave, index + 1));
  const fitted = Object.keys(levels[0]).map(
    (term) => `Fitted ${term}: ${levels.map((terms) => terms[term]).join(' ')}\n`,
  );
  const map = game.caves.mapRows(cave, 1).map((row) => `${row}\n`);
  return [`Candidate ${candidate}, seed ${seed}\n`, `Name=${game.caves.describe(cave).name}\n`, ...fitted, ...map].join(
    '',
  );
}
