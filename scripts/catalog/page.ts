// The text of a generator's page in the seed catalog: a heading, then its caves, with empty lines between.
import type { Game } from '../../dist/games/game.js';

export const CATALOG_SEED = 'catalog';
/** What the solver decides. The rest of a cave's entry needs only drawing. */
export const FITTED = /^(?:DiamondsRequired|CaveTime)=.*\n/gm;

export function catalogPath(generator: string): string {
  return `test/catalog/${generator}.txt`;
}

export function makePage(generator: string, entries: readonly string[]): string {
  const heading = `The first caves of: cavewright generate ${generator} --seed ${CATALOG_SEED}\nTo refresh: npm run catalog\n`;
  return [heading, ...entries].join('\n');
}

export function parsePage(text: string): { candidate: number; entry: string }[] {
  return Array.from(text.matchAll(/^Candidate (\d+),.*\n(?:.+\n)+/gm), ([entry, candidate]) => ({
    candidate: Number(candidate),
    entry,
  }));
}

export function makeEntry(game: Game, candidate: number, seed: string, cave: unknown): string {
  const { bytes } = game.formats[0].write({ header: game.newHeader('Catalog'), caves: [cave] });
  const fitted = new TextDecoder().decode(bytes).match(FITTED) ?? [];
  const map = game.mapRows(cave, 1).map((row) => `${row}\n`);
  return [`Candidate ${candidate}, seed ${seed}\n`, `Name=${game.describe(cave).name}\n`, ...fitted, ...map].join('');
}
