import fc from 'fast-check';
import { expect, it } from 'vitest';
import { remarkOf, type StructureRecipe } from '../../../src/pipeline/generators/recipe.js';
import { readSeeds } from '../../../src/web/studio/pasted-seeds.js';

it.each([
  [' my own ', ['my own']],
  ['Remark=Cavewright 0.1.0: draw dens --seed k7tq2xmb --set guards=3', ['k7tq2xmb']],
  ["Remark: Bob's first draw\\nCavewright 0.1.0: draw 'my dens.cave' --seed 'it'\\''s 1'", ["it's 1"]],
  ['Remark: "Cavewright 0.1.0: draw dens --seed 12"', ['12']],
  ['`cavewright draw dens --seed=12 -o a.png`', ['12']],
  ['--seed "a b"', ['a b']],
  ['    seeds: k7tq2xmb 22bcdfgh', ['k7tq2xmb', '22bcdfgh']],
  ['no-position-k7tq2xmb.png', ['k7tq2xmb']],
  ['{"index":1,"seed":"k7tq2xmb","map":["wwwwwwww"]}', ['k7tq2xmb']],
  ['Remark=Cavewright 0.1.0: draw dens', []],
  ['draw dens --seed', []],
])('%j holds the seeds %j', (text, seeds) => {
  expect(readSeeds(text).seeds).toEqual(seeds);
  expect(readSeeds(text).isOfRun).toBeFalsy();
});

it('tells the seed of a run from that of a cave', () => {
  expect(readSeeds('cavewright generate dens -n 3 --seed 5')).toEqual({ seeds: ['5'], isOfRun: true });
});

it('reads back all that a Remark says', () => {
  const word = fc.stringMatching(/^[a-c1][a-c1 '"$~=,\\]{0,6}$/);
  const property = fc.property(word, word, word, (name, seed, value) => {
    const shaping = { structure: 'top', size: { width: 30, height: 20 }, set: { guards: value, rocks: 'WALL' } };
    const remark = remarkOf({ kind: 'structure', name, version: '1.0.0', shaping } as unknown as StructureRecipe, seed);
    expect(readSeeds(`Remark=${remark}`)).toEqual({ seeds: [seed], origin: { name, shaping } });
  });
  fc.assert(property, { seed: 1 });
});
