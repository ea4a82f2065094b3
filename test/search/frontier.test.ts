import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Frontier } from '../../src/search/frontier.js';

test('without fatigue, items come cheapest first, whatever their niches', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer(), fc.nat(3))), (items) => {
      const frontier = new Frontier<number>(0);
      for (const [cost, niche] of items) frontier.add(cost, cost, niche);
      expect(items.map(() => frontier.take())).toEqual(items.map(([cost]) => cost).sort((a, b) => a - b));
      expect(frontier.take()).toBeUndefined();
    }),
    { seed: 1 },
  );
});

test('a niche that is much used gives way to a dearer one', () => {
  const frontier = new Frontier<string>(10);
  for (let i = 0; i < 3; i++) frontier.add('cheap', 0, 1);
  frontier.add('dear', 15, 2);
  expect(Array.from({ length: 4 }, () => frontier.take())).toEqual(['cheap', 'cheap', 'dear', 'cheap']);
});
