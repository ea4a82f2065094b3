import { expect, test } from 'vitest';
import { seedInRemark } from '../../../src/pipeline/generators/recipe.js';

test.each([
  ['Cavewright 1.0.0: draw dens --seed abc', 'abc'],
  ["Cavewright 1.0.0: draw dens --seed 'a b' --set guards=2", 'a b'],
  ['Mind the gap.\nCavewright 1.0.0: draw dens --seed abc', 'abc'],
  ['Cavewright 1.0.0: draw dens --seed old\nCavewright 1.0.0: draw set.bd --seed new --cave 1', 'new'],
  ['Mind the gap.', undefined],
])('the seed in %j is %s', (remark, seed) => {
  expect(seedInRemark(remark)).toBe(seed);
});
