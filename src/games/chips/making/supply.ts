// What a map cannot do without: Chip, an exit, and something to collect on the way.

import { Rejection } from '../../../graph/rejection.js';
import { cellDistance, copyGrid, type Grid } from '../../../grid/grid.js';
import type { Random } from '../../../random/random.js';
import { PLAYER, terrainOf } from '../elements.js';
import { DIRECTIONS, isChip, isMonster, Tile, topOf } from '../tiles.js';
import { beside, hopefulDistances } from './walk.js';

/** No monster starts within this many steps of a supplied Chip. */
const MONSTER_CLEARANCE = 4;
const START_TRIES = 6;
/**
 * A supplied exit is at least this share of the longest walk away. The second share serves if the first leaves no room
 * for a socket.
 */
const EXIT_DISTANCES = [0.8, 0.4];
const ALCOVE_TRIES = 12;
const CELLS_PER_CHIP = 40;
const FEWEST_CHIPS = 4;

/** A dead end for the exit, with the socket as its only way in. */
interface Alcove {
  readonly exit: number;
  readonly socket: number;
  /** The floor round the exit that has to become wall. */
  readonly walls: readonly number[];
}

/** @param chips How many the generator asks for, if it does. */
export function supplyEssentials(drawn: Grid, chips: number | undefined, random: Random): Grid {
  const grid = copyGrid(drawn);
  const { cells } = grid;
  const has = (tile: Tile): boolean => cells.some((element) => terrainOf(element) === tile);
  let start = cells.findIndex((element) => isChip(topOf(element)));
  if (start < 0) {
    start = pickStart(grid, random.split('start'));
    cells[start] = PLAYER;
  }
  const lacksExit = !has(Tile.Exit);
  if (lacksExit) placeExit(grid, start, chips !== 0 && !has(Tile.Socket), random.split('exit'));
  if (lacksExit && chips !== 0 && has(Tile.Socket) && !has(Tile.IcChip)) {
    strewChips(grid, start, chips, random.split('chips'));
  }
  return grid;
}

function floorCells({ cells }: Grid): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] === Tile.Floor);
}

/** A safe cell, of a few that are tried the one from which he can get to the most. */
function pickStart(grid: Grid, random: Random): number {
  const { cells, width } = grid;
  const monsters = [...cells.keys()].filter((cell) => isMonster(topOf(cells[cell])));
  const floor = floorCells(grid);
  const spots = floor.filter((cell) => monsters.every((other) => cellDistance(width, cell, other) > MONSTER_CLEARANCE));
  let [best, bestRoom] = [-1, 0];
  for (let tries = 0; tries < START_TRIES && spots.length > 0 && bestRoom < floor.length; tries++) {
    const cell = random.take(spots);
    const steps = hopefulDistances(grid, cell);
    const room = floor.filter((other) => steps[other] >= 0).length;
    if (room > bestRoom) [best, bestRoom] = [cell, room];
  }
  if (best < 0) throw new Rejection('no-room', 'leave some floor for Chip, clear of monsters, or place him yourself');
  return best;
}

function placeExit(grid: Grid, start: number, wantsSocket: boolean, random: Random): void {
  const steps = hopefulDistances(grid, start);
  const reached = floorCells(grid).filter((cell) => steps[cell] > 0);
  const outside = distancesWithSocketsShut(grid, start);
  const guarded = reached.filter((cell) => outside[cell] < 0);
  const spots = guarded.length > 0 ? guarded : reached;
  if (spots.length === 0) throw new Rejection('no-room', 'leave some floor that Chip can get to, for the exit');
  const farthest = Math.max(...spots.map((cell) => steps[cell]));
  const choices = EXIT_DISTANCES.map((share) => spots.filter((cell) => steps[cell] >= farthest * share));
  for (const exits of wantsSocket ? choices : []) {
    const alcoves = exits.flatMap((exit) => alcovesAt(grid, exit));
    const shuffled = random.shuffled(alcoves).sort((a, b) => a.walls.length - b.walls.length);
    const alcove = shuffled.slice(0, ALCOVE_TRIES).find((it) => cutsNothingOff(grid, it, start, steps));
    if (!alcove) continue;
    for (const cell of alcove.walls) grid.cells[cell] = Tile.Wall;
    grid.cells[alcove.socket] = Tile.Socket;
    grid.cells[alcove.exit] = Tile.Exit;
    return;
  }
  grid.cells[random.pick(choices[0])] = Tile.Exit;
}

function alcovesAt(grid: Grid, exit: number): Alcove[] {
  const sides = DIRECTIONS.flatMap((way) => beside(grid, exit, way) ?? []);
  const open = sides.filter((cell) => grid.cells[cell] !== Tile.Wall);
  if (open.some((cell) => grid.cells[cell] !== Tile.Floor)) return [];
  return open.map((socket) => ({ exit, socket, walls: open.filter((cell) => cell !== socket) }));
}

/** While the socket is shut, Chip must still get everywhere else, and up to it. */
function cutsNothingOff(grid: Grid, { exit, socket, walls }: Alcove, start: number, before: Int32Array): boolean {
  const shut = copyGrid(grid);
  const taken = [exit, socket, ...walls];
  for (const cell of taken) shut.cells[cell] = Tile.Wall;
  const after = hopefulDistances(shut, start);
  return (
    DIRECTIONS.some((way) => after[beside(grid, socket, way) ?? exit] >= 0) &&
    before.every((steps, cell) => steps < 0 || after[cell] >= 0 || taken.includes(cell))
  );
}

function distancesWithSocketsShut(grid: Grid, start: number): Int32Array {
  const cells = grid.cells.map((element) => (element === Tile.Socket ? Tile.Wall : element));
  return hopefulDistances({ ...grid, cells }, start);
}

function strewChips(grid: Grid, start: number, wanted: number | undefined, random: Random): void {
  const steps = distancesWithSocketsShut(grid, start);
  const spots = floorCells(grid).filter((cell) => steps[cell] > 0);
  const count = wanted ?? Math.max(FEWEST_CHIPS, Math.round(spots.length / CELLS_PER_CHIP));
  for (let placed = 0; placed < count && spots.length > 0; placed++) grid.cells[random.take(spots)] = Tile.IcChip;
}
