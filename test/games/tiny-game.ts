// A whole game: walk from the start to the exit, picking up every coin.
import { defineGridGame } from '../../src/games/grid-game.js';
import { Rejection } from '../../src/graph/rejection.js';
import { floodDistances } from '../../src/grid/flood.js';

const [WALL, START, EXIT, COIN] = [1, 2, 3, 4];

export const tiny = defineGridGame({
  name: 'tiny',
  elements: [
    { name: 'FLOOR', character: '.', color: 0x202028 },
    { name: 'WALL', character: '#', color: 0x8890a0, role: 'wall' },
    { name: 'START', character: '@', color: 0x40c060, role: 'entrance' },
    { name: 'EXIT', character: 'E', color: 0xe05040, role: 'exit' },
    { name: 'COIN', character: '$', color: 0xf0d040 },
  ],
  measures: [{ name: 'steps' }],
  check(grid) {
    const [start, exit] = [START, EXIT].map((element) => grid.cells.indexOf(element));
    if (start < 0 || exit < 0) throw new Rejection('no-doorway', 'paint a START and an EXIT');
    const steps = floodDistances(grid, [start], (element) => element !== WALL);
    if (steps[exit] < 0 || grid.cells.some((element, cell) => element === COIN && steps[cell] < 0)) {
      throw new Rejection('walled-off', 'use fewer walls');
    }
    return { steps: steps[exit] };
  },
});
