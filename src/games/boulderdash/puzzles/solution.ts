// A chamber's solution as steps, and the tricks that it turns on.
import { floodDistances } from '../../../grid/flood.js';
import { makeGrid } from '../../../grid/grid.js';
import type { Examiner } from './examiner.js';
import { besideOf, Tile } from './layout.js';
import { Effect, type States } from './states.js';

export interface PuzzleSolution {
  readonly route: number[];
  readonly tricks: string[];
}

/** The solution of a chamber that the examiner has passed. The route ends on the last of the room's goals. */
export function solutionOf(tiles: Uint8Array, { states, grader, room }: Examiner): PuzzleSolution {
  states.list(tiles, false);
  grader.grade();
  const route = [room.entrance];
  const story: string[] = [];
  const scenes: string[] = [];
  let before = tilesIn(states, 0);
  for (const move of grader.solution()) {
    const [origin, target] = [states.origins[move], states.targets[move]];
    const after = tilesIn(states, states.leadsTo[move]);
    walk(route, origin, before, states);
    route.push(target);
    const isPush = (states.effects[move] & Effect.Pushes) !== 0;
    const deed = isPush ? 'push' : states.effects[move] & Effect.Collects ? 'take' : 'dig';
    const falls = fallsOf(before, after, isPush ? 2 * target - origin : -1, room.width);
    if (deed !== 'dig' || falls) story.push(deed + falls);
    if (isPush) scenes.push(sceneOf(before, target, target - origin, room.width) + falls);
    before = after;
  }
  walk(route, room.goals[room.goals.length - 1], before, states);
  return { route, tricks: [story.join(' '), scenes[0]] };
}

/** The tiles of a listed state, with every wall as brick. */
function tilesIn({ rows, board, room }: States, state: number): Uint8Array {
  const first = state * board.rows.length;
  return room.bare.map((_, cell) => {
    const [y, bit] = [Math.floor(cell / room.width), 1 << (cell % room.width)];
    if (rows[first + y] & bit) return Tile.Space;
    if (rows[first + board.boulders + y] & bit) return Tile.Boulder;
    if (rows[first + board.diamonds + y] & bit) return Tile.Diamond;
    return board.walls[y] & bit ? Tile.Brick : Tile.Dirt;
  });
}

/** Adds a shortest walk through space. */
function walk(route: number[], goal: number, tiles: Uint8Array, { room }: States): void {
  const grid = makeGrid(room, 0);
  grid.cells.set(tiles);
  const distances = floodDistances(grid, [goal], (tile) => tile === Tile.Space);
  const isNeighbour = (cell: number, next: number): boolean => Math.abs((cell % room.width) - (next % room.width)) < 2;
  for (let cell = route[route.length - 1]; distances[cell] > 0; route.push(cell)) {
    const here = cell;
    cell =
      besideOf(here, room.width).find((next) => distances[next] === distances[here] - 1 && isNeighbour(here, next)) ??
      goal;
  }
}

/** What has come to rest somewhere new, but for a boulder on the cell that it was pushed to. */
function fallsOf(before: Uint8Array, after: Uint8Array, pushedTo: number, width: number): string {
  const landings = [...after.keys()].filter(
    (cell) => cell !== pushedTo && after[cell] !== before[cell] && after[cell] !== Tile.Space,
  );
  const kinds = landings.map((cell) => {
    const isOnThing = after[cell + width] === Tile.Boulder || after[cell + width] === Tile.Diamond;
    return `+${after[cell] === Tile.Boulder ? 'boulder' : 'diamond'}${isOnThing ? '-stacked' : ''}`;
  });
  return kinds.sort().join('');
}

/** The nine cells round a boulder that is about to be pushed, as if the push were to the right. */
function sceneOf(tiles: Uint8Array, boulder: number, step: number, width: number): string {
  return [-width, 0, width].flatMap((row) => [-step, 0, step].map((column) => tiles[boulder + row + column])).join('');
}
