// Checks that a level needs what its generator says: it is altered to do without that, and must then be lost.
import { ENTERED } from '../../../graph/condition-table.js';
import type { Demand, EventsCondition, NeedsCondition, Step } from '../../../graph/conditions.js';
import { pointOf } from '../../../grid/grid.js';
import { boxesOf, bypassesOf, demandsOf, isBypassed, isInAny, lackOf, rejectionFor, unmet } from '../../demands.js';
import type { Confirmation, Design } from '../../maker.js';
import { kinOf } from '../elements.js';
import { colourOf, isBoots, isDoor, isKey, SURFACES, Surface } from '../engine/terrain.js';
import { CELLS, type Level, MAP_SIZE } from '../level.js';
import { verifySolution } from '../replay.js';
import { disprove } from '../solver/proofs.js';
import { solveLevel } from '../solver/solve.js';
import { actOn, eventsOf, type LevelEvent } from '../story.js';
import { isActor, isBlock, isChip, isMonster, Tile } from '../tiles.js';
import { cornerOf } from './furnish.js';
import { BUDGET } from './prove.js';

/** One way round a demand. */
export interface Restraint {
  readonly demand: Demand;
  /** What Chip does without, for a message. */
  readonly lack: string;
  /** A level that can be won only by getting round the demand. Absent if Chip's start already meets it. */
  readonly altered?: Level;
  /** Whether a game of the real level, with these events, went that way. */
  isKeptBy(events: readonly LevelEvent[]): boolean;
}

const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

/** Rejects a level that lacks what is needed altogether. */
export function screenDemands(level: Level, design: Design): void {
  for (const demand of demandsOf(design)) {
    if (demand.kind !== 'needs') continue;
    const { name, tiles } = kinOf(demand.element);
    const isThere = ALL_CELLS.some((cell) => tiles.has(level.top[cell]) || tiles.has(level.bottom[cell]));
    if (!isThere) throw rejectionFor(demand, `the level has no ${name}`);
  }
}

/** `level` is proven: it has a solution. */
export function confirm(level: Level, design: Design): Confirmation[] {
  const { solution } = level;
  if (!solution) throw new Error('the level has not been proven');
  const restraints = restraintsOf(level, design);
  const events = restraints.length > 0 ? eventsOf(level, solution) : [];
  for (const { demand, lack, altered, isKeptBy } of restraints) {
    if (isKeptBy(events) || (altered && verifySolution(altered, solution).won)) throw unmet(demand, lack);
  }
  return restraints.map(({ demand, lack, altered }) => {
    const verdict = altered ? solveLevel(altered, { budget: BUDGET }).verdict : 'impossible';
    if (verdict === 'won') throw unmet(demand, lack);
    return { demand, level: 1, budget: verdict === 'impossible' ? undefined : BUDGET };
  });
}

export function restraintsOf(level: Level, design: Design): Restraint[] {
  return demandsOf(design).flatMap((demand) =>
    demand.kind === 'needs' ? doingWithout(level, demand) : bypassing(level, demand, design),
  );
}

/** Whether doing without this tile means removing it. A wall in its place would also block ways that do not use it. */
function isTakenAway(tile: Tile, ground: Tile): boolean {
  if (isBlock(tile)) return SURFACES[ground] !== Surface.Firm;
  return isMonster(tile) || isKey(tile) || isBoots(tile) || tile === Tile.IcChip || actOn(tile) === 'pressed';
}

function doingWithout(level: Level, demand: NeedsCondition): Restraint {
  const { name, tiles } = kinOf(demand.element);
  const altered = copyOf(level);
  const { top, bottom } = altered;
  for (const cell of ALL_CELLS) {
    if (isActor(top[cell]) && tiles.has(bottom[cell])) {
      if (isTakenAway(bottom[cell], Tile.Floor)) bottom[cell] = Tile.Floor;
      else wallUp(altered, cell);
    } else if (tiles.has(top[cell])) {
      if (isTakenAway(top[cell], bottom[cell])) [top[cell], bottom[cell]] = [bottom[cell], Tile.Floor];
      else wallUp(altered, cell);
    }
  }
  const isUse = ({ element, actor }: LevelEvent): boolean => tiles.has(element) || tiles.has(actor);
  return { demand, lack: name, altered, isKeptBy: (events) => !events.some(isUse) };
}

/** Wall stands where the skipped step could happen, and an exit where the next could. */
function bypassing(level: Level, demand: EventsCondition, design: Design): Restraint[] {
  const corner = cornerOf(design.drawings[0].grid);
  const matcherOf = (step: Step): ((kind: string | undefined, cell: number, element: Tile) => boolean) => {
    const boxes = boxesOf(step, design)?.map((box) => ({ ...box, x: box.x + corner.x, y: box.y + corner.y }));
    const tiles = step.element === undefined ? undefined : kinOf(step.element).tiles;
    return (kind, cell, element) =>
      kind === step.kind && (tiles?.has(element) ?? true) && (!boxes || isInAny(boxes, pointOf(MAP_SIZE, cell)));
  };
  const cellsOf = (step: Step): number[] => {
    const matches = matcherOf(step);
    return ALL_CELLS.filter((cell) => {
      const terrain = terrainAt(level, cell);
      if (step.kind === 'pushed') return isBlock(level.top[cell]) && matches(step.kind, cell, Tile.Block);
      return matches(step.kind === ENTERED ? ENTERED : actOn(terrain), cell, terrain);
    });
  };
  const firstOf = (events: readonly LevelEvent[], step: Step): number => {
    const matches = matcherOf(step);
    return events.findIndex(({ kind, cell, element }) => matches(kind, cell, element));
  };
  return bypassesOf(demand).map((bypass) => {
    const { skipped, until } = bypass;
    const barred = cellsOf(skipped);
    const walled = copyOf(level);
    for (const cell of barred) wallUp(walled, cell);
    const goals = (until ? cellsOf(until) : []).filter((cell) => !barred.includes(cell) && !staysLocked(walled, cell));
    const startsThere = skipped.kind === ENTERED && barred.some((cell) => isChip(level.top[cell]));
    return {
      demand,
      lack: lackOf(bypass),
      altered: startsThere ? undefined : withExits(walled, goals),
      isKeptBy: (events) => isBypassed(bypass, (step) => firstOf(events, step)),
    };
  });
}

/** Whether the cell holds a door or a socket, and what opens it is provably out of reach. */
function staysLocked(level: Level, lock: number): boolean {
  const tile = terrainAt(level, lock);
  if (actOn(tile) !== 'unlocked') return false;
  const opens = (item: Tile): boolean =>
    isDoor(tile) ? isKey(item) && colourOf(item) === colourOf(tile) : item === Tile.IcChip;
  const shut = copyOf(level);
  for (const cell of ALL_CELLS) if (terrainAt(level, cell) === Tile.Exit) wallUp(shut, cell);
  const inReach = ALL_CELLS.filter((cell) => opens(terrainAt(level, cell)) && !disprove(withExits(shut, [cell])));
  return inReach.length < (isDoor(tile) ? 1 : level.chips);
}

function terrainAt({ top, bottom }: Level, cell: number): Tile {
  return isActor(top[cell]) ? bottom[cell] : top[cell];
}

function copyOf(level: Level): Level {
  return { ...level, top: level.top.slice(), bottom: level.bottom.slice() };
}

function wallUp({ top, bottom }: Level, cell: number): void {
  bottom[cell] = Tile.Floor;
  if (!isChip(top[cell])) top[cell] = Tile.Wall;
}

function withExits(level: Level, cells: readonly number[]): Level {
  const opened = copyOf(level);
  for (const cell of cells.filter((it) => !isChip(level.top[it]))) {
    [opened.top[cell], opened.bottom[cell]] = [Tile.Exit, Tile.Floor];
  }
  return opened;
}
