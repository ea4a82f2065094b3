import fc from 'fast-check';
import { expect, test } from 'vitest';
import { remarkOf, seedInRemark } from '../../../src/pipeline/generators/recipe.js';
import { embed, unembed } from '../../../src/pipeline/pages/embedding.js';

const text = fc.string({ unit: fc.constantFrom('</script>', '<!--', "'", '"', '\\', ' ', ' --seed ', '$', 'a', '洞') });

test('data comes back as it was, from a text that cannot end a script', () => {
  const data = fc.record(
    { text, moves: fc.uint8Array(), cells: fc.uint16Array(), limit: fc.constantFrom(3, Infinity, -Infinity) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(data, (value) => {
      expect(embed(value)).not.toContain('<');
      expect(unembed(embed(value))).toEqual(value);
    }),
    { seed: 1 },
  );
});

test('a remark gives back its seed, whatever the seed and the file are called', () => {
  fc.assert(
    fc.property(text, text, (name, seed) => {
      const recipe = { kind: 'reroll', name, version: '1.0.0', game: '', cave: null, number: 2 } as const;
      expect(seedInRemark(remarkOf(recipe, seed))).toBe(seed);
    }),
    { seed: 1 },
  );
  expect(seedInRemark('Try --seed 5')).toBeUndefined();
});
