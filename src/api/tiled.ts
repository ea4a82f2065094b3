import { creditedCave } from '../pipeline/files/credit.js';
import { type TiledMap, tiledMapOf } from '../pipeline/tiled/map.js';
import { checkMapping, type TiledMapping } from '../pipeline/tiled/mapping.js';
import { optionsOf, textOf, wholeNumber } from './arguments.js';
import { CaveHandle } from './cave.js';
import type { Cave, LevelOptions } from './types.js';

export interface TiledOptions extends LevelOptions {
  /** The path by which the map names the picture of its tileset: `tiles.png` by default. */
  readonly image?: string | undefined;
  /** Your own tileset and names, in place of that picture. */
  readonly mapping?: TiledMapping | undefined;
}

/** One level as a map for Tiled. Throws an `InputError` if the mapping has a mistake, or lacks an element. */
export function tiledMap(cave: Cave, options?: TiledOptions): TiledMap {
  const { home, data } = CaveHandle.open(cave);
  const { level = 1, image = 'tiles.png', mapping } = optionsOf(options);
  return tiledMapOf(home.game, creditedCave(home.game, home.header, data), {
    level: wholeNumber('level', level, 1, cave.levels),
    image: textOf('image', image),
    mapping: mapping === undefined ? undefined : checkMapping('the mapping', mapping),
  });
}
