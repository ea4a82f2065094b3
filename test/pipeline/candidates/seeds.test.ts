import { expect, test } from 'vitest';
import { candidateSeed } from '../../../src/pipeline/candidates/seeds.js';
import { type Recipe, remarkOf, titleOf } from '../../../src/pipeline/generators/recipe.js';

const recipe = (name: string, shaping = {}): Recipe => ({
  kind: 'structure',
  name,
  version: '1.2.3',
  source: { name: `/home/me/${name}`, text: '' },
  imports: [],
  shaping,
});

test('candidates of like runs have short seeds, all different', () => {
  const runs = ['', '1', '11', '1/1', 'é 🪨'];
  const seeds = runs.flatMap((run) => Array.from({ length: 1000 }, (_, index) => candidateSeed(run, index + 1)));
  expect(new Set(seeds).size).toBe(seeds.length);
  expect(seeds.filter((seed) => !/^[a-z0-9]{8}$/.test(seed))).toEqual([]);
});

test('a remark is a command for a shell, whatever the order of the options', () => {
  const shaping = { set: { walls: 'WALL, DIRT', guards: '1~3' }, size: { width: 30, height: 20 }, structure: 'den' };
  expect(remarkOf(recipe("Al's\n.cave", shaping), 'abc')).toBe(
    "Cavewright 1.2.3: draw 'Al'\\''s\uFFFD.cave' --seed abc --structure den --size 30x20 --set guards=1~3 --set 'walls=WALL, DIRT'",
  );
});

test.each([
  ['classic', 'Classic'],
  ['two-towers.cave', 'Two towers'],
  ['_.cave', 'Cave'],
])('%s has the title %s', (name, title) => {
  expect(titleOf(recipe(name))).toBe(title);
});
