import { expect, test } from 'vitest';
import { explainCell } from '../../src/graph/explain.js';
import { graphOf } from '../language/helpers.js';

const graph = graphOf(`@cave { InitialFill=SPACE }
start { size_x 7  size_y 3
  objects { Line=0 1 1 1 WALL }
  relations { gem { x 1  y 1 } }
  symmetry x
  finish { objects { Point=2 1 SLIME } } }
gem { flags OVERLAP  size_x 1  element BOULDER
  map { |d| } }`);

test.each([
  [0, ['3 start WALL', '- - STEELWALL, from InitialBorder']],
  [1, ['3 start WALL', '7 gem BOULDER', '8 gem DIAMOND']],
  [2, ['1 - SPACE, from InitialFill', '6 start SLIME']],
  [5, ['8 gem DIAMOND, copied by the symmetry on line 5']],
])('all that painted column %i, in order', (x, strokes) => {
  const found = explainCell(graph, '1', 1, { x, y: 1 });
  expect(found.map(({ range, structure, what }) => `${range?.start.line ?? '-'} ${structure ?? '-'} ${what}`)).toEqual(
    strokes,
  );
});

test('a cell outside the cave is refused', () => {
  expect(() => explainCell(graph, '1', 1, { x: 7, y: 0 })).toThrow(
    'there is no cell 7,0: the cave runs from 0,0 to 6,2',
  );
});
