import { digest } from '../../dist/games/boulderdash/digest.js';

/** Names the first field of `actual` that is not as expected. */
export function firstDifference<Fields extends object>(actual: Fields, expected: NoInfer<Fields>): string | undefined {
  const field = (Object.keys(actual) as (keyof Fields & string)[]).find((key) => actual[key] !== expected[key]);
  return field && `${field} is ${actual[field]}, expected ${expected[field]}`;
}

export function hexDigest(cells: Uint16Array): string {
  return digest(cells).toString(16).padStart(8, '0');
}
