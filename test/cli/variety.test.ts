// Layouts, as `generate` and `stats` treat them.
import { expect, test } from 'vitest';
import { workspace } from './cavewright.js';

/** A pool in one of three shapes, and chips that are strewn anew in each level. */
const POOLS = `@game chips
@require { moves 1~ }
start {
  size_x 17  size_y 15
  relations { @choose { flags OVERLAP  tall { x 3  y 2 }  wide { x 2  y 2 }  square { x 6  y 5 } } }
}
tall { size_x 2  size_y 11  element WATER }
wide { size_x 13  size_y 2  element WATER }
square { size_x 5  size_y 5  element WATER }
`;
const FILES = { 'pools.cave': POOLS, 'set.cave': '@set {\n  "pools.cave"\n  "pools.cave"\n  "pools.cave"\n}\n' };

const poolsIn = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).map.join('').split(',').length - 1);

test.each(['pools.cave -n 3', 'set.cave'])('generate %s gives each layout before any twice', (what) => {
  const { run } = workspace(FILES);
  const [alone, together] = [1, 3].map((jobs) => run(`generate ${what} --seed 2 --json --jobs ${jobs}`).stdout);
  expect(poolsIn(alone).toSorted()).toEqual([22, 25, 26]);
  expect(together).toBe(alone);
});

test('stats counts the layouts, and generate fills its count from the same candidates', () => {
  const { run } = workspace(FILES);
  const { kept, layout } = JSON.parse(run('stats pools.cave -n 12 --seed 2 --json --jobs 1').stdout);
  expect(layout).toMatchObject({ different: 3, variety: expect.any(Number), fixtures: expect.any(Number) });
  const { status, stdout } = run(`generate pools.cave -n ${kept} --attempts 12 --seed 2 --json --jobs 1`);
  const pools = poolsIn(stdout);
  const sizes = [22, 25, 26].map((cells) => pools.filter((it) => it === cells).length).sort((a, b) => b - a);
  expect([status, layout.groups.map(({ count }: { count: number }) => count)]).toEqual([
    0,
    sizes.filter((it) => it > 1),
  ]);
  expect(run('stats pools.cave -n 12 --seed 2 -o a.png --jobs 1').stdout).toContain(
    `3 different layouts in ${kept} kept levels`,
  );
});
