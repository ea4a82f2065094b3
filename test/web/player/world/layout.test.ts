import { expect, it } from 'vitest';
import { EDGE_STEPS } from '../../../../src/grid/geometry.js';
import { layOut, nearestAhead } from '../../../../src/web/player/world/layout.js';

it('keeps a level’s own place, as far as its marker stays on the map', () => {
  expect(
    layOut(
      [
        { x: 40, y: 50 },
        { x: 0, y: 100 },
      ],
      15,
    ),
  ).toEqual([
    { x: 40, y: 50 },
    { x: 7, y: 87 },
  ]);
});

it('lays out fifteen levels so that the arrows lead from each to the next', () => {
  const places = layOut(Array(15).fill(undefined), 15);
  expect(places).toHaveLength(15);
  places.slice(0, -1).forEach((place, index) => {
    expect(EDGE_STEPS.map((heading) => nearestAhead(places, place, heading))).toContain(index + 1);
  });
});
