// From what the graph drew to a cave: its settings, and whatever it cannot do without.
import type { Drawing } from '../../../graph/drawing.js';
import { Rejection } from '../../../graph/rejection.js';
import { contains } from '../../../grid/geometry.js';
import { copyGrid, type Grid, isInside, pointOf } from '../../../grid/grid.js';
import type { Random } from '../../../random/random.js';
import type { Candidate } from '../../maker.js';
import type { Cave } from '../cave.js';
import { El } from '../element-ids.js';
import { FLAGS } from '../elements.js';
import { Flag } from '../flags.js';
import { Kind, kindsOf } from '../kinds.js';
import { makesDiamonds } from '../level.js';
import { isExit, walkingDistances } from '../vocabulary.js';
import { doorpostOf, startingGround, stepsPastChambers } from './chambers.js';
import { caveWithSettings } from './settings.js';

const CELLS_PER_DIAMOND = 32;
const FEWEST_DIAMONDS = 6;
/** No fly may start within this many cells of a supplied inbox. */
const FLY_CLEARANCE = 4;
const INBOX_TRIES = 6;
/** A supplied outbox is at least this share of the longest walk away. */
const OUTBOX_DISTANCE = 0.8;

export function furnish(candidate: Candidate): Cave {
  const { drawings, random } = candidate;
  const cave = caveWithSettings(candidate);
  const kinds = kindsOf(cave.settings);
  const furnished = new Map<Grid, Grid>();
  const levelMaps = drawings.map((drawing) => {
    const grid = furnished.get(drawing.grid) ?? supplyEssentials(drawing, kinds, random.split('furnish'));
    furnished.set(drawing.grid, grid);
    return grid;
  });
  return furnished.size === 1 ? { ...cave, map: levelMaps[0] } : { ...cave, levelMaps };
}

function supplyEssentials(drawing: Drawing, kinds: Uint8Array, random: Random): Grid {
  const grid = copyGrid(drawing.grid);
  const { cells } = grid;
  const { chambers = [] } = drawing;
  let inbox = cells.findIndex((element) => element === El.INBOX || (FLAGS[element] & Flag.Player) !== 0);
  if (inbox < 0) {
    inbox = pickInbox(startingGround(grid, chambers), kinds, random);
    cells[inbox] = El.INBOX;
  }
  const needsExit = !cells.some(isExit);
  const needsDiamonds = !cells.some((element) => kinds[element] === Kind.Diamond || makesDiamonds(element, kinds));
  if (!needsExit && !needsDiamonds) return grid;

  const steps = stepsPastChambers(grid, chambers, inbox);
  const spots = groundCells(grid).filter((cell) => steps[cell] > 1);
  const doorpost = spots.length === 0 ? doorpostOf(grid, chambers) : undefined;
  if (doorpost !== undefined) spots.push(doorpost);
  if (spots.length === 0) throw new Rejection('no-room', 'leave some dirt or space that the player can walk to');
  if (needsExit) {
    const farthest = spots.reduce((most, cell) => Math.max(most, steps[cell]), 0);
    cells[doorpost ?? random.pick(spots.filter((cell) => steps[cell] >= farthest * OUTBOX_DISTANCE))] = El.OUTBOX;
  }
  if (needsDiamonds) strewDiamonds(grid, spots, drawing, random);
  return grid;
}

function isGround(element: El): boolean {
  return element === El.SPACE || element === El.DIRT;
}

function groundCells({ cells }: Grid): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (isGround(cells[cell])) found.push(cell);
  return found;
}

/** A safe spot, in the largest region among a few that are tried. */
function pickInbox(grid: Grid, kinds: Uint8Array, random: Random): number {
  const spots = groundCells(grid);
  let best = -1;
  let bestRoom = 0;
  for (let tries = 0; tries < INBOX_TRIES && spots.length > 0 && bestRoom * 2 < spots.length; ) {
    const cell = random.take(spots);
    if (!isSafeSpot(grid, cell, kinds)) continue;
    tries++;
    const room = walkingDistances(grid, [cell]).reduce((count, steps) => count + Number(steps >= 0), 0);
    if (room > bestRoom) [best, bestRoom] = [cell, room];
  }
  if (best < 0)
    throw new Rejection(
      'no-room',
      'leave a patch of dirt or space for the inbox, clear of flies and of things that fall',
    );
  return best;
}

function isSafeSpot(grid: Grid, cell: number, kinds: Uint8Array): boolean {
  const { x, y } = pointOf(grid, cell);
  const kindAt = (dx: number, dy: number): Kind =>
    isInside(grid, x + dx, y + dy) ? kinds[grid.cells[cell + dy * grid.width + dx]] : Kind.Steel;
  let rise = 1;
  while (y >= rise && grid.cells[cell - rise * grid.width] === El.SPACE) rise++;
  for (let dy = -FLY_CLEARANCE; dy <= FLY_CLEARANCE; dy++) {
    for (let dx = -FLY_CLEARANCE; dx <= FLY_CLEARANCE; dx++) {
      if ([Kind.Fly, Kind.Butterfly, Kind.Amoeba].includes(kindAt(dx, dy))) return false;
    }
  }
  return ![Kind.Boulder, Kind.Diamond, Kind.Passing].includes(kindAt(0, -rise));
}

/** Half of them go into the structures, to give the player a reason to enter those. */
function strewDiamonds(grid: Grid, spots: readonly number[], { placements }: Drawing, random: Random): void {
  const { cells, width } = grid;
  const resting = spots.filter((cell) => isGround(cells[cell]) && cells[cell + width] !== El.SPACE);
  const rooms = placements.filter(
    ({ box }) => box.width > 2 && box.height > 2 && box.width * box.height * 2 < cells.length,
  );
  const indoors = resting.filter((cell) =>
    rooms.some(({ box }) => contains(box, cell % width, Math.floor(cell / width))),
  );
  const count = Math.max(FEWEST_DIAMONDS, Math.round(spots.length / CELLS_PER_DIAMOND));
  for (let placed = 0; placed < count && resting.length > 0; placed++) {
    cells[random.pick(placed % 2 === 0 && indoors.length > 0 ? indoors : resting)] = El.DIAMOND;
  }
}
