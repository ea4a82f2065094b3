import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compress, expand } from '../../../../../src/games/chips/formats/lynx/compression.js';

const fail = (offset: number, problem: string): never => {
  throw new Error(`${offset}: ${problem}`);
};

test('any data comes back, and grows by no more than the header', () => {
  const data = fc.constantFrom(1, 3, 255).chain((max) => fc.uint8Array({ max, maxLength: 1500, size: 'max' }));
  const property = fc.property(data, (bytes) => {
    const packed = compress(bytes);
    expect(packed.length).toBeLessThanOrEqual(bytes.length + 4);
    expect(expand(packed, fail).data).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a long run shrinks to a few rules', () => {
  expect(compress(new Uint8Array(1024)).length).toBe(4 + 3 * 8 + 4);
});

test('a rule is expanded by the rules before it, even when it takes a key again', () => {
  expect([...expand(Uint8Array.of(2, 0, 2, 0, 9, 1, 2, 9, 9, 3, 9, 4), fail).data]).toEqual([1, 2, 3, 4]);
});

test.each([
  ['rules', 40, 1, 40],
  ['a body', 12, 2, 41],
])('%s that would fill the memory: refused', (_, rules, body, offset) => {
  const bytes = Uint8Array.of(rules, 0, body, 0, ...new Array(3 * rules + body).fill(7));
  expect(() => expand(bytes, fail)).toThrow(`${offset}: the data expands to more than the 4096 bytes`);
});
