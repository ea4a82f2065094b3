// Invents chambers of order and pushes for the `puzzle` block: search, dress, solve, and confirm on the engine.
import type { Chamber, Inventor, Site } from '../../../graph/puzzles/inventor.js';
import type { Random } from '../../../random/random.js';
import { El } from '../element-ids.js';
import { anneal } from './anneal.js';
import { bedded, dress } from './dress.js';
import { Examiner, HARDNESSES } from './examiner.js';
import { gridOf, roomOf, tilesOf } from './layout.js';
import { confirm } from './play.js';
import { solutionOf } from './solution.js';

export const inventor: Inventor = {
  least: { width: 5, height: 4 },
  most: { width: 18, height: 12 },
  budgets: HARDNESSES.map(({ budget }) => budget),
  elements: { wall: El.STEELWALL, ground: El.DIRT, entrance: El.INBOX, exit: El.OUTBOX },
  keyOf(site: Site): string {
    const { width, bare, entrance, goals, linked } = roomOf(site);
    return [width, bare.join(''), entrance, goals, linked].join(' ');
  },
  invent,
  adopt(site: Site, hardness: number): Chamber | undefined {
    const examiner = new Examiner(roomOf(site), HARDNESSES[hardness - 1]);
    const tiles = tilesOf(site, examiner.room);
    return examiner.passes(tiles) ? finish(site, tiles, examiner) : undefined;
  },
};

function invent(site: Site, hardness: number, random: Random): Chamber | undefined {
  const examiner = new Examiner(roomOf(site), HARDNESSES[hardness - 1]);
  for (let found = anneal(examiner, random); found; found = anneal(examiner, random)) {
    const chamber = finish(site, dress(found, examiner, random), examiner);
    if (chamber) return chamber;
  }
  return undefined;
}

function finish(site: Site, tiles: Uint8Array, examiner: Examiner): Chamber | undefined {
  const { route, tricks } = solutionOf(tiles, examiner);
  const final = bedded(tiles, examiner);
  if (!confirm(final, examiner.room, route)) return undefined;
  return { grid: gridOf(site, final), essence: gridOf(site, tiles), route, tricks };
}
