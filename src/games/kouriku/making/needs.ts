// `needs` and `visits`: the level is altered so as to do without something, and its shortest solution must feel that.

import type { NeedsCondition, VisitsCondition } from '../../../graph/conditions.js';
import { pointOf } from '../../../grid/grid.js';
import { Rejection } from '../../../grid/rejection.js';
import { boxesOf, type Demand, demandsOf, isInAny } from '../../demands.js';
import type { Brief } from '../../game.js';
import type { Level } from '../level.js';
import { PLAIN_WALL_TILE, type Tile } from '../tile.js';
import { TileVocabulary, vocabulary } from '../vocabulary.js';
import { cellsHolding, edited } from './cells.js';
import { chartOf, type Variant } from './chart.js';
import { isDeadly, isDevice, isHero, isPushable, isSolid } from './roles.js';

/** One way of doing without what a line demands. */
interface Contrast extends Variant {
  readonly demand: Demand;
  /** Whether a shorter solution meets the demand too, as it shows that something stood in the way. */
  readonly mayBeShorter: boolean;
}

const STAND_IN: Tile = { ...PLAIN_WALL_TILE, name: 'STAND_IN' };

export function vocabularyOf(brief: Brief): TileVocabulary {
  return brief.vocabulary instanceof TileVocabulary ? brief.vocabulary : vocabulary;
}

export function contrastsOf(level: Level, brief: Brief): Contrast[] {
  return demandsOf(brief).flatMap((demand) =>
    demand.kind === 'needs' ? doingWithout(level, demand, brief) : keepingOut(level, demand, brief),
  );
}

/** `without` is the fewest moves in the contrast, and may be any number above `moves` if none as few win there. */
export function isFelt({ mayBeShorter }: Contrast, moves: number, without: number): boolean {
  return without > moves || (mayBeShorter && without < moves);
}

/** Why a level whose shortest solution has so many moves is to be rejected, if it is. `budget` is for each search. */
export function unmetDemand(level: Level, moves: number, brief: Brief, budget: number): Rejection | undefined {
  for (const contrast of contrastsOf(level, brief)) {
    const { win = Infinity, horizon } = chartOf(contrast, moves, budget);
    if (win === Infinity && horizon < moves) return tooManyPositions();
    if (!isFelt(contrast, moves, win)) return unmet(contrast.demand, brief);
  }
  return undefined;
}

/** Rejects a level that lacks what is needed altogether. */
export function screenDemands(level: Level, brief: Brief): void {
  for (const demand of demandsOf(brief)) {
    if (demand.kind === 'needs' && neededTiles(level, demand, brief).length === 0) throw unmet(demand, brief);
  }
}

export function tooManyPositions(): Rejection {
  return new Rejection('unsolved', 'there are too many positions to search; use fewer tiles that move, or less room');
}

function neededTiles(level: Level, { element }: NeedsCondition, brief: Brief): Tile[] {
  const { tiles } = vocabularyOf(brief).kinOf(element);
  return level.tiles.filter((tile) => tiles.some(({ name }) => name === tile.name));
}

function doingWithout(level: Level, demand: NeedsCondition, brief: Brief): Contrast[] {
  const tiles = neededTiles(level, demand, brief);
  // They may be yet to be supplied. If not, `screenDemands` rejects the level.
  if (tiles.length === 0) return [];
  const replaced = (by: readonly Tile[], mayBeShorter: boolean): Contrast => ({
    demand,
    mayBeShorter,
    level: edited(level, (stack) => stack.flatMap((tile) => (tiles.includes(tile) ? by : [tile]))),
  });
  const absent = replaced([], !tiles.every(isDevice));
  // A block or a gate might be doing no more than a wall would.
  if (tiles.some((tile) => isPushable(tile) && !isDeadly(tile))) return [absent, replaced([STAND_IN], false)];
  if (tiles.some((tile) => isSolid(tile) && tile.colour !== undefined)) return [absent, replaced([STAND_IN], true)];
  return [absent];
}

function keepingOut(level: Level, demand: VisitsCondition, brief: Brief): Contrast[] {
  const boxes = boxesOf(demand, brief);
  const barred = new Set([...level.cells.keys()].filter((cell) => isInAny(boxes, pointOf(level, cell))));
  const startsInside = cellsHolding(level, isHero).some((cell) => barred.has(cell));
  return startsInside ? [] : [{ demand, level, barred, mayBeShorter: false }];
}

function unmet(demand: Demand, brief: Brief): Rejection {
  if (demand.kind === 'visits') {
    const advice = `a shortest solution stays outside ${demand.structures.join(', ')}; put a crystal there`;
    return new Rejection('not-visited', advice, demand.range);
  }
  const { name } = vocabularyOf(brief).kinOf(demand.element);
  const advice = `the level has no ${name}, or its shortest solution does not depend on it; place more, or leave the exit to be fitted`;
  return new Rejection('not-needed', advice, demand.range);
}
