import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attributePage } from '../../scripts/attributes/page.js';

/** The formatter pads the cells of tables. */
const unpadded = (page: string) => page.replace(/([ -])\1+/g, '$1');

test('docs/attributes.md is what `npm run attributes` writes', () => {
  expect(unpadded(readFileSync('docs/attributes.md', 'utf8'))).toBe(unpadded(attributePage()));
});
