// `needs` and `visits`: the level is altered so as to do without something, and must then be lost.

import type { VisitsCondition } from '../../../graph/conditions.js';
import { pointOf } from '../../../grid/grid.js';
import { Rejection } from '../../../grid/rejection.js';
import { boxesOf, type Demand, demandsOf, isInAny } from '../../demands.js';
import type { Brief } from '../../game.js';
import { kinOf } from '../elements.js';
import { isBoots, isKey } from '../engine/terrain.js';
import { CELLS, cellAt, type Level, MAP_SIZE, type Solution } from '../level.js';
import { routeOf, verifySolution } from '../replay.js';
import { disprove } from '../solver/proofs.js';
import { solveLevel } from '../solver/solve.js';
import { isActor, isChip, isMonster, Tile } from '../tiles.js';
import { cornerOf } from './furnish.js';

const ITEMS: readonly Tile[] = [Tile.IcChip, Tile.GreenButton, Tile.RedButton, Tile.BrownButton, Tile.BlueButton];

/** Rejects a level that lacks what is needed altogether. */
export function screenDemands(level: Level, brief: Brief): void {
  for (const demand of demandsOf(brief)) {
    const { top, bottom } = without(level, demand, brief);
    const isSame = top.every((tile, cell) => tile === level.top[cell] && bottom[cell] === level.bottom[cell]);
    if (isSame && (demand.kind === 'needs' || cellsOf(demand, brief).size === 0)) throw unmet(demand);
  }
}

/** @param budget For each search for a win that does without. */
export function checkDemands(level: Level, solution: Solution, brief: Brief, budget: number): void {
  const open = demandsOf(brief).flatMap((demand) => {
    if (demand.kind === 'visits') {
      const cells = cellsOf(demand, brief);
      const route = routeOf(level, solution).map(cellAt);
      if (cells.has(route[0])) return [];
      if (!route.some((cell) => cells.has(cell))) throw unmet(demand);
    }
    const altered = without(level, demand, brief);
    if (verifySolution(altered, solution).won) throw unmet(demand);
    return disprove(altered) === undefined ? [{ demand, altered }] : [];
  });
  for (const { demand, altered } of open) if (solveLevel(altered, { budget }).verdict === 'won') throw unmet(demand);
}

function cellsOf(demand: VisitsCondition, brief: Brief): Set<number> {
  const corner = cornerOf(brief.drawings[0].grid);
  const boxes = boxesOf(demand, brief).map((box) => ({ ...box, x: box.x + corner.x, y: box.y + corner.y }));
  const cells = Array.from({ length: CELLS }, (_, cell) => cell);
  return new Set(cells.filter((cell) => isInAny(boxes, pointOf(MAP_SIZE, cell))));
}

/** A wall in place of these would bar a way that does not depend on them. */
function isRemoved(tile: Tile): boolean {
  return isMonster(tile) || isKey(tile) || isBoots(tile) || ITEMS.includes(tile);
}

export function without(level: Level, demand: Demand, brief: Brief): Level {
  const [top, bottom] = [level.top.slice(), level.bottom.slice()];
  const wallUp = (cell: number): void => {
    bottom[cell] = Tile.Floor;
    if (!isChip(top[cell])) top[cell] = Tile.Wall;
  };
  if (demand.kind === 'visits') cellsOf(demand, brief).forEach(wallUp);
  else {
    const { tiles } = kinOf(demand.element);
    for (let cell = 0; cell < CELLS; cell++) {
      if (isActor(top[cell]) && tiles.has(bottom[cell])) {
        if (isRemoved(bottom[cell])) bottom[cell] = Tile.Floor;
        else wallUp(cell);
      } else if (tiles.has(top[cell])) {
        if (isRemoved(top[cell])) [top[cell], bottom[cell]] = [bottom[cell], Tile.Floor];
        else wallUp(cell);
      }
    }
  }
  return { ...level, top, bottom };
}

function unmet(demand: Demand): Rejection {
  if (demand.kind === 'visits') {
    const advice = `the level can be won outside ${demand.structures.join(', ')}; put a chip or a key there`;
    return new Rejection('not-visited', advice, demand.range);
  }
  const advice = `the level has no ${kinOf(demand.element).name}, or can be won without; close the other ways to the chips and the exit`;
  return new Rejection('not-needed', advice, demand.range);
}
