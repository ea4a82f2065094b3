import { expect, test } from 'vitest';
import { Signatures, signatureOf } from '../../../src/pipeline/variety/signature.js';
import { Random } from '../../../src/random/random.js';

/** A grid of rooms full of dirt, in which `loose` cells have been given a boulder. */
function rooms(width: number, height: number, loose: number, random: Random) {
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (x % 10 === 0 || y % 6 === 0 ? 'w' : '.')),
  );
  return strewn(
    cells.map((row) => row.join('')),
    loose,
    'r',
    random,
  );
}

function strewn(rows: string[], count: number, code: string, random: Random) {
  const cells = rows.map((row) => [...row]);
  for (let left = count; left > 0; ) {
    const [row, x] = [random.pick(cells), random.below(rows[0].length)];
    if (row[x] !== '.') continue;
    row[x] = code;
    left--;
  }
  return cells.map((row) => row.join(''));
}

test.each([
  { width: 40, height: 22, loose: 150, changes: 9 },
  { width: 40, height: 22, loose: 20, changes: 9 },
  { width: 20, height: 12, loose: 8, changes: 3 },
])('of $width x $height rooms with $loose boulders, only those within $changes cells are near', (shape) => {
  const random = new Random('rooms');
  const maps = Array.from({ length: 500 }, () => rooms(shape.width, shape.height, shape.loose, random));
  const kept = new Signatures();
  const near = maps.map(signatureOf).filter((signature) => {
    const isNear = kept.hasNear(signature);
    kept.add(signature);
    return isNear;
  });
  expect(near).toEqual([]);
  const copies = maps.map((map, index) => strewn(map, index % (shape.changes + 1), 'd', random));
  expect(copies.filter((copy) => !kept.hasNear(signatureOf(copy)))).toEqual([]);
});

test('maps of the same cells in another shape are not near', () => {
  const kept = new Signatures();
  kept.add(signatureOf(['....', '....']));
  expect(kept.hasNear(signatureOf(['..', '..', '..', '..']))).toBe(false);
});

test('a small level in a large map is held to its own size', () => {
  const padded = (row: string) =>
    Array.from({ length: 32 }, (_, y) => (y === 15 ? row : '').padStart(20, '#').padEnd(32, '#'));
  const kept = new Signatures();
  kept.add(signatureOf(padded('@  $   E')));
  expect(['@  $ $ E', '@$  $ $E'].map((row) => kept.hasNear(signatureOf(padded(row))))).toEqual([true, false]);
});
