// What a gallery's page is told: written by Node, and read in the browser.
import type { Game } from '../games/game.js';
import type { Size } from '../grid/geometry.js';
import { gameRandom } from './generator.js';
import { seedInRemark } from './recipe.js';

/** A set whose caves are in a gallery. */
export interface Origin {
  /** A file's name without its folder, or the title of a run with its format's extension. */
  readonly name: string;
  readonly game: string;
  readonly format: string;
  readonly header: unknown;
}

export interface LevelFacts {
  readonly terms: Readonly<Record<string, string>>;
  /** Whether a stored replay wins it. */
  readonly won: boolean;
}

interface Facts {
  readonly name: string;
  readonly author: string;
  readonly remark: string;
  readonly seed?: string;
  /** Why it cannot be played, if it cannot. */
  readonly refusal?: string;
  readonly levels: readonly LevelFacts[];
  /** The level that is pictured and measured: the first that is won, or else 1. */
  readonly level: number;
  readonly measures: Readonly<Record<string, number>>;
}

/** A cave in a gallery. The size is that of its pictures. */
export interface Exhibit extends Facts, Size {
  /** Its place in the gallery, from 1. */
  readonly number: number;
  /** The index of its set among the origins. */
  readonly origin: number;
  /** Names of files beside the page. */
  readonly picture: string;
  readonly route?: string;
  readonly animation?: string;
}

export interface Exhibition {
  readonly title: string;
  readonly origins: readonly Origin[];
  /** Names of files beside the page. */
  readonly sheets: readonly string[];
}

/** Without `measures`, they are taken from a stored replay. */
export function factsOf(game: Game, cave: unknown, measures?: Facts['measures']): Facts {
  const { name, author, remark } = game.describe(cave);
  const seed = seedInRemark(remark);
  const levels = levelsOf(game, cave);
  const level = Math.max(1, levels.findIndex(({ won }) => won) + 1);
  // The cave's own random stream gives the figures that it had when it was generated.
  measures ??= levels[level - 1].won ? game.measure(cave, level, gameRandom(seed ?? '')) : {};
  return { name, author, remark, seed, refusal: game.refusal?.(cave)?.message, levels, level, measures };
}

export function levelsOf(game: Game, cave: unknown): LevelFacts[] {
  const wins = game.refusal?.(cave) ? [] : game.verify(cave).filter(({ won }) => won);
  return Array.from({ length: game.describe(cave).levels }, (_, index) => ({
    terms: game.terms(cave, index + 1),
    won: wins.some(({ level }) => level === index + 1),
  }));
}
