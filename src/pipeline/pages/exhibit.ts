// What a gallery's page is told: written by Node, and read in the browser.
import { engineOf, refusalOf } from '../../games/engine.js';
import type { Game } from '../../games/game.js';
import type { Size } from '../../grid/geometry.js';
import type { Scene } from '../../pixels/picture.js';
import { gameRandom } from '../generators/generator.js';
import { seedInRemark } from '../generators/recipe.js';

/** A set whose caves are in a gallery. */
export interface GalleryOrigin {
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
  /** Whether one loses it, which another may win. */
  readonly lost: boolean;
}

export interface Facts {
  readonly name: string;
  readonly author: string;
  readonly remark: string;
  readonly seed?: string;
  /** Why it cannot be played, if it cannot. */
  readonly refusal?: string;
  readonly levels: readonly LevelFacts[];
  readonly losingReplays: number;
  /** The level that is pictured and measured: the first that is won, or else 1. */
  readonly level: number;
  readonly measures: Readonly<Record<string, number>>;
}

/** A cave in a gallery. The size is that of its pictures. */
export interface Exhibit extends Facts, Size {
  /** Its place in the gallery, from 1. */
  readonly number: number;
  /** Stays the same in a gallery that is made again only if this cave is at this place. */
  readonly key: string;
  /** The index of its set among the origins. */
  readonly origin: number;
  /** Names of files beside the page. */
  readonly picture: string;
  readonly route?: string;
  readonly animation?: string;
  /** Known only for a cave that has just been generated. */
  readonly stages?: Scene['stages'];
}

export interface Exhibition {
  readonly title: string;
  readonly origins: readonly GalleryOrigin[];
  /** Names of files beside the page. */
  readonly sheets: readonly string[];
}

/** What is known of a cave that has just been made. Other caves have only their remark and their replays to tell it. */
type Known = Partial<Pick<Facts, 'seed' | 'measures'>>;

/** `header` is that of the cave's set. */
export function examine(game: Game, header: unknown, cave: unknown, known: Known = {}): Facts {
  const { name, author, remark, levels: most } = game.caves.describe(cave);
  const count = Math.min(most, game.engine?.campaign({ header, caves: [] }).levels ?? most);
  const refusal = refusalOf(game, cave)?.message;
  const results = refusal ? [] : engineOf(game).verify(cave);
  const levels = Array.from({ length: count }, (_, index): LevelFacts => {
    const own = results.filter(({ level }) => level === index + 1);
    return {
      terms: game.caves.terms(cave, index + 1),
      won: own.some(({ won }) => won),
      lost: own.some(({ won }) => !won),
    };
  });
  const losingReplays = results.filter(({ won }) => !won).length;
  const level = Math.max(1, levels.findIndex(({ won }) => won) + 1);
  const seed = known.seed ?? seedInRemark(remark);
  const measures = known.measures ?? (levels[level - 1].won ? measuresOf(game, cave, level, seed) : {});
  return { name, author, remark, seed, refusal, levels, losingReplays, level, measures };
}

/** The seed that a cave was made from gives the figures that it had then. */
export function measuresOf(game: Game, cave: unknown, level: number, seed = ''): Facts['measures'] {
  return engineOf(game).measure(cave, level, gameRandom(seed));
}

/** A level as a gallery shows it: no more of the map than a player gets to see. */
export function pictured(game: Game, cave: unknown, level: number): Scene {
  const scene = game.caves.scene(cave, level);
  return scene.visible || refusalOf(game, cave)
    ? scene
    : { ...scene, visible: engineOf(game).play(cave, level, 0).visible };
}
