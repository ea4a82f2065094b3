import type { Tile } from '../tile.js';
import { readTiles } from './read.js';
import { STANDARD_SOURCE } from './standard.embedded.js';

/** The tiles of structures/kouriku/standard.tiles, which every file knows. */
export const STANDARD_TILES: readonly Tile[] = readTiles(STANDARD_SOURCE, []).tiles;
