// Demands: the level is altered so as to do without something, and must then be lost, or at least feel it.
import { ENTERED } from '../../../graph/condition-table.js';
import type { Demand, EventsCondition, NeedsCondition } from '../../../graph/conditions.js';
import { Rejection } from '../../../graph/rejection.js';
import { pointOf } from '../../../grid/grid.js';
import { boxesOf, demandsOf, isInAny, rejectionFor } from '../../demands.js';
import type { Design } from '../../maker.js';
import type { Level } from '../level.js';
import { PLAIN_WALL_TILE, type Tile } from '../tile.js';
import { TileVocabulary, vocabulary } from '../vocabulary.js';
import { cellsHolding, edited } from './cells.js';
import { chartOf, type Variant } from './chart.js';
import { isDeadly, isDevice, isHero, isPushable, isSolid } from './roles.js';

/** The level as it is without something that `@require` demands, to compare the real one with. */
export interface Contrast extends Variant {
  /** `lost`: it must have no win. `change`, for an obstacle: its shortest win must be of another length. */
  readonly outcome: 'lost' | 'change';
}

const STAND_IN: Tile = { ...PLAIN_WALL_TILE, name: 'STAND_IN' };

export function vocabularyOf(design: Design): TileVocabulary {
  return design.vocabulary instanceof TileVocabulary ? design.vocabulary : vocabulary;
}

/** The contrasts that test a `needs` in full. For events they only test that the boxes named are entered. */
export function contrastsOf(level: Level, demand: Demand, design: Design): Contrast[] {
  return demand.kind === 'needs' ? doingWithout(level, demand, design) : keepingOut(level, demand, design);
}

export function allContrastsOf(level: Level, design: Design): Contrast[] {
  return demandsOf(design).flatMap((demand) => contrastsOf(level, demand, design));
}

/** How far a contrast has to be charted, for a level whose shortest solution has so many moves. */
export function horizonOf({ outcome }: Contrast, moves: number): number {
  return outcome === 'lost' ? Infinity : moves;
}

/** `without` is the fewest moves in the contrast, or infinite if none win within its horizon. */
export function isFelt({ outcome }: Contrast, moves: number, without: number): boolean {
  return outcome === 'lost' ? without === Infinity : without !== moves;
}

/** `unknown` if the budget does not even reach as far as the level's own shortest solution. */
export function testContrast(
  contrast: Contrast,
  moves: number,
  budget: number,
): 'proved' | 'searched' | 'unmet' | 'unknown' {
  const wanted = horizonOf(contrast, moves);
  const { win = Infinity, horizon } = chartOf(contrast, wanted, budget);
  if (!isFelt(contrast, moves, win)) return 'unmet';
  if (win < Infinity || horizon === wanted) return 'proved';
  return horizon < moves ? 'unknown' : 'searched';
}

/** Rejects a level that lacks what is needed altogether. */
export function screenDemands(level: Level, design: Design): void {
  for (const demand of demandsOf(design)) {
    if (demand.kind !== 'needs' || neededTiles(level, demand, design).length > 0) continue;
    throw rejectionFor(demand, `the level has no ${vocabularyOf(design).kinOf(demand.element).name}`);
  }
}

export function tooManyPositions(): Rejection {
  return new Rejection('unsolved', 'there are too many positions to search; use fewer tiles that move, or less room');
}

function neededTiles(level: Level, { element }: NeedsCondition, design: Design): Tile[] {
  const { tiles } = vocabularyOf(design).kinOf(element);
  return level.tiles.filter((tile) => tiles.some(({ name }) => name === tile.name));
}

function doingWithout(level: Level, demand: NeedsCondition, design: Design): Contrast[] {
  const tiles = neededTiles(level, demand, design);
  // The tiles may be yet to be supplied. If they never are, `screenDemands` rejects the level.
  if (tiles.length === 0) return [];
  const replaced = (outcome: Contrast['outcome'], by: (tile: Tile) => Tile[]): Contrast => ({
    outcome,
    level: edited(level, (stack) => stack.flatMap((tile) => (tiles.includes(tile) ? by(tile) : [tile]))),
  });
  if (tiles.every(isDevice)) return [replaced('lost', () => [])];
  // Taking the tile away must change the solution's length, or it is only pushed or opened in passing.
  const absent = replaced('change', () => []);
  if (tiles.some((tile) => isPushable(tile) && !isDeadly(tile))) return [absent, replaced('lost', () => [STAND_IN])];
  if (!tiles.some((tile) => isSolid(tile) && tile.colour !== undefined)) return [absent];
  const asAtFirst = ({ colour = '' }: Tile): Tile[] => (level.inactive.includes(colour) ? [] : [STAND_IN]);
  return [absent, replaced('lost', asAtFirst)];
}

function keepingOut(level: Level, { steps }: EventsCondition, design: Design): Contrast[] {
  return steps.flatMap((step): Contrast[] => {
    const boxes = step.kind === ENTERED && boxesOf(step, design);
    if (!boxes) return [];
    const barred = new Set([...level.cells.keys()].filter((cell) => isInAny(boxes, pointOf(level, cell))));
    const startsInside = cellsHolding(level, isHero).some((cell) => barred.has(cell));
    return startsInside ? [] : [{ level, barred, outcome: 'lost' }];
  });
}
