import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LIMITS } from '../../src/diagnostics/limits.js';
import { vocabulary as chips } from '../../src/games/chips/vocabulary.js';
import { DEEPEST_STACK } from '../../src/games/kouriku/formats/syntax.js';
import { LONGEST_SIDE, MOST_COLOURS } from '../../src/games/kouriku/level.js';

it('docs/limits.md states every limit, and no other', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| (.+?) +\| +([\d,]+) +\|$/gm)];
  expect(Object.fromEntries(rows.map(([, what, most]) => [what, Number(most.replaceAll(',', ''))]))).toEqual({
    ...Object.fromEntries(Object.values(LIMITS).map(({ of, most }) => [of, most])),
    "cells along a side in Chip's Challenge": chips.settings.longestSide,
    'cells along a side in Kouriku Snow': LONGEST_SIDE,
    'tiles in one cell of Kouriku Snow': DEEPEST_STACK,
    'colours in one level of Kouriku Snow': MOST_COLOURS,
  });
});
