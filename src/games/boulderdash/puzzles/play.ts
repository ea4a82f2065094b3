// Plays a chamber's route on the real engine, as a person would who waits for things to come to rest.
import { makeGrid } from '../../../grid/grid.js';
import { buildCave } from '../build.js';
import { newCave } from '../cave.js';
import { El } from '../element-ids.js';
import { isDiamond } from '../elements.js';
import type { State } from '../engine/state.js';
import { Direction, Input } from '../input.js';
import { Level } from '../level.js';
import type { Pilot } from '../pilot/pilot.js';
import { ELEMENTS, type Room, Tile } from './layout.js';

/** A push at the usual one in four fails so often about once in a hundred million times. */
const PUSH_TRIES = 64;
/** Only things that keep coming in from outside take longer to come to rest. */
const LONGEST_WAIT = 64;
/** A chamber is confirmed under each of these play seeds, by a player who dawdles for so many frames before each step. */
const TRIALS = [
  { seed: 1, pause: 0 },
  { seed: 2, pause: 1 },
  { seed: 3, pause: 4 },
];

/** Takes the player along cells that each share an edge with the last. False if he dies or is held up. */
export function playRoute(pilot: Pilot, route: readonly number[], floor: readonly number[], pause = 0): boolean {
  for (const cell of route) {
    for (let left = pause; left > 0; left--) if (!pilot.press(Input.Idle)) return false;
    const input = inputFor(cell - pilot.state.player);
    for (let tries = 0; pilot.state.player !== cell; tries++)
      if (tries === PUSH_TRIES || !pilot.press(input)) return false;
    for (let waited = 0; isStirring(pilot.state, floor); waited++)
      if (waited === LONGEST_WAIT || !pilot.press(Input.Idle)) return false;
  }
  return true;
}

export function inputFor(offset: number): Input {
  if (Math.abs(offset) === 1) return (offset > 0 ? Direction.Right : Direction.Left) as number;
  return (offset > 0 ? Direction.Down : Direction.Up) as number;
}

/** Whether anything on these cells is falling, or will start to. */
function isStirring({ cells, rules }: State, floor: readonly number[]): boolean {
  const { width } = rules.start.grid;
  const isShaft = (cell: number): boolean => cells[cell] === El.SPACE && cells[cell + width] === El.SPACE;
  return floor.some((cell) => {
    const [element, below] = [cells[cell], cells[cell + width]];
    if (element !== El.BOULDER && element !== El.DIAMOND) return element === El.BOULDERf || element === El.DIAMONDf;
    const isSlope = below === El.WALL || below === El.BOULDER || below === El.DIAMOND;
    return below === El.SPACE || (isSlope && (isShaft(cell - 1) || isShaft(cell + 1)));
  });
}

/** Whether the route can be followed to its end and takes every diamond, in a cave that holds only this chamber. */
export function confirm(tiles: Uint8Array, room: Room, route: readonly number[]): boolean {
  const grid = makeGrid({ width: room.width + 2, height: room.height + 2 }, El.STEELWALL);
  const inCave = (cell: number): number => (Math.floor(cell / room.width) + 1) * grid.width + (cell % room.width) + 1;
  tiles.forEach((tile, cell) => {
    grid.cells[inCave(cell)] = ELEMENTS[room.doors.includes(cell) ? Tile.Dirt : tile];
  });
  grid.cells[inCave(room.entrance)] = El.INBOX;
  const level = Level.of(buildCave({ ...newCave(), map: grid }, 1, 0));
  const { pilot } = level;
  return TRIALS.every(({ seed, pause }) => {
    const born = level.with({ seed, timeMs: 2 ** 30 }).after([]);
    if (born) pilot.load(born.state);
    const isPlayed = born && playRoute(pilot, route.slice(1).map(inCave), room.floor.map(inCave), pause);
    return isPlayed && !pilot.state.cells.some(isDiamond);
  });
}
