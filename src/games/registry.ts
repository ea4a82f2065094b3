import { boulderdash } from './boulderdash/game.js';
import { chips } from './chips/game.js';
import type { Game } from './game.js';
import { kouriku } from './kouriku/game.js';

/** The first is the default. */
export const GAMES: readonly Game[] = [boulderdash, chips, kouriku];
