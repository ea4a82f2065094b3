import { contains } from '../../grid/geometry.js';
import { type Grid, isInside, makeGrid, pointOf } from '../../grid/grid.js';
import { CaveView } from '../cave-view.js';
import { gridOf } from '../ground.js';
import type { Instance } from '../instance.js';
import type { Reference } from '../structure.js';
import type { Vocabulary } from '../vocabulary.js';
import type { Constraint } from './constraints.js';
import { cached } from './paint.js';
import { findInstances } from './reference.js';

/** Finding the way takes about as long as painting the cave this many times. */
const CAVES_PER_SEARCH = 4;

export function reachable(reference: Reference): Constraint {
  return {
    range: reference.range,
    wish: 'that a player could reach',
    remedy: 'open a way from where the player starts, or loosen its other conditions',
    testAt({ parent, canvas }) {
      if (!(canvas instanceof CaveView)) throw new Error('reachable stands outside finish');
      const { graph, budget } = parent.shared;
      const { vocabulary } = graph;
      const grid = gridOf(parent.root, canvas.cave);
      const origins = findInstances(reference, parent);
      budget.spend('cells', (CAVES_PER_SEARCH + origins.length) * grid.cells.length, reference);
      const isOpen = cached((element) => isWalkable(element, vocabulary));
      const starts = origins.flatMap((origin) => startsIn(origin, grid, isOpen));
      const reached = vocabulary.traits.reach(grid, starts);
      return (x, y) => {
        const place = canvas.frame.toCave({ x, y });
        const cell = place.y * grid.width + place.x;
        return isInside(grid, place.x, place.y) && reached[cell] === 1 && isOpen(grid.cells[cell]);
      };
    },
  };
}

/** A doorway does not count, so that nothing is put on top of one. */
export function isWalkable(element: number, vocabulary: Vocabulary): boolean {
  return (
    !vocabulary.traits.isDoorway(element) &&
    vocabulary.traits.reach(makeGrid({ width: 2, height: 1 }, element), [0])[1] === 1
  );
}

/** Its doorways, else its open cells, else all of it. To start inside the wall of a room would be to get out of it. */
function startsIn({ caveBox, shared }: Instance, grid: Grid, isOpen: (element: number) => boolean): number[] {
  const cells = [...grid.cells.keys()].filter((cell) => {
    const { x, y } = pointOf(grid, cell);
    return contains(caveBox, x, y);
  });
  const doorways = cells.filter((cell) => shared.graph.vocabulary.traits.isDoorway(grid.cells[cell]));
  const open = cells.filter((cell) => isOpen(grid.cells[cell]));
  return [doorways, open].find((starts) => starts.length > 0) ?? cells;
}
