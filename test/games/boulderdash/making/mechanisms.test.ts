// Each mechanism of the library, in a small cave: a win does every stage in order, and none gets round one.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { shortcutOf } from '../../../../src/games/boulderdash/making/confirm.js';
import {
  mostUnder,
  type Restraint,
  restraintsOf,
  subgoalsOf,
} from '../../../../src/games/boulderdash/making/restraints.js';
import { solve } from '../../../../src/games/boulderdash/solver/solve.js';
import { eventsOf } from '../../../../src/games/boulderdash/story.js';
import { Rejection } from '../../../../src/graph/rejection.js';
import { checkRecipe, prepareGenerator } from '../../../../src/pipeline/generators/generator.js';

const LIBRARY = new URL('../../../../structures/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, LIBRARY), 'utf8');
const BUDGET = 12_000;
const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];

/** An amoeba might seal itself or grow into a pen, for all that a bound knows, so these are only searched. */
const SEARCHED = ['hem', 'feeder', 'overgrowth'];

// biome-ignore format: a mission a row
const MISSIONS: [stages: string, size: string, quota: number][] = [
  // The ten commonest pairs of hand-made caves come first.
  ['butterfly_pens feeder', '22x11', 3],
  ['firefly_pens breach gem_maze', '32x11', 1],
  ['ferry sapper gem_maze', '30x12', 1],
  ['boulder_seam millrun', '12x15', 3],
  ['ferry mill_pits', '21x12', 2],
  ['boulder_gate sleeping_flies', '22x11', 3],
  ['butterfly_pens deadfall', '23x11', 4],
  ['ferry crusher', '21x12', 4],
  ['butterfly_pens doll_fence', '24x12', 4],
  ['jailbreak feeder', '25x12', 3],
  ['ferry hem', '23x12', 8],
  ['shower millrun', '12x16', 3],
  ['overgrowth millrun', '17x19', 3],
  ['boulder_silo limpet gem_maze', '20x18', 1],
  ['boulder_silo sitting_ducks', '12x19', 4],
  ['shower doll_collector', '12x18', 2],
  ['reverse_mill limpet undermine', '18x20', 1],
  ['key_maze gatehouse gem_maze', '27x10', 1],
  ['key_warren wicket undermine', '27x10', 1],
  ['key_cairn key_warren toll undermine', '24x19', 1],
  ['closing_door undermine', '18x9', 2],
  ['gauntlet guarded_hollows', '23x11', 2],
  ['minefield guard_dens', '24x10', 2],
  ['postern patrolled_isles', '20x10', 2],
  ['postern column_lock', '21x11', 3],
  ['postern growing_garden', '20x10', 1],
  ['key_ring gatehouse barrow_mound', '33x11', 2],
  ['key_dens gatehouse ringed_hoard', '33x11', 2],
  ['riddle_gate undermine', '24x10', 6],
];

function generatorOf(stages: string[], size: string) {
  const [width, height] = size.split('x');
  return generatorFrom(`@import "std/mechanisms"
    @cave { AmoebaThreshold=${44 / (Number(width) * Number(height))} }
    start { size_x ${width}  size_y ${height}  mission { ${stages.map((name) => `stage { ${name} { } }`).join('  ')} } }`);
}

function generatorFrom(text: string) {
  const main = { name: 'test.cave', version: '1', source: { name: 'test.cave', text }, shaping: {} };
  return prepareGenerator(
    checkRecipe(main, (name) => ({ name, text: read(`${name.replace('std/', '')}.cave`) })).recipe,
  );
}

/** The caves that the seeds give, but for those that cannot be laid out in so small a box. */
function draftsOf(stages: string[], size: string) {
  const generator = generatorOf(stages, size);
  return SEEDS.flatMap((seed) => {
    try {
      return [{ seed, ...generator.draft(seed) }];
    } catch (error) {
      if (error instanceof Rejection) return [];
      throw error;
    }
  });
}

test.each(MISSIONS)('%s is won, and cannot be bypassed', (names, size, quota) => {
  const stages = names.split(' ');
  const drafts = draftsOf(stages, size);
  expect(drafts.length).toBeGreaterThan(SEEDS.length / 2);
  expect(new Set(drafts.map(({ cave }) => buildCave(cave, 1, 1).grid.cells.join())).size).toBe(drafts.length);

  // The quota is the least that no way round a stage can yield, so it must be finite for every seed.
  const isSearched = stages.some((name) => SEARCHED.includes(name));
  const trials = drafts.map(({ seed, cave, design }) => {
    const drawn = Level.of(buildCave(cave, 1, 1));
    const bounds = restraintsOf(drawn, design).map((restraint) => mostUnder(restraint) ?? Infinity);
    expect(bounds.length).toBeGreaterThanOrEqual(stages.length);
    cave.settings.diamondsRequired = [isSearched ? quota : Math.max(quota, ...bounds.map((most) => most + 1))];
    return { seed, design, cave, bounds };
  });
  if (!isSearched) expect(trials.filter(({ bounds }) => bounds.includes(Infinity)).map(({ seed }) => seed)).toEqual([]);

  const isWon = trials.some(({ cave, design }) => {
    const level = Level.of(buildCave(cave, 1, 1));
    const { solution } = solve({ level, goal: { kind: 'win' }, subgoals: subgoalsOf(level, design), budget: BUDGET });
    if (!solution) return false;
    const { moves } = solution;
    const events = eventsOf(level, moves);
    const isBypassed = (restraint: Restraint) =>
      restraint.isKeptBy(events) ||
      ((mostUnder(restraint) ?? Infinity) >= level.quota &&
        shortcutOf({ restraint, level: restraint.level, moves, isSolution: false }, BUDGET / 2));
    expect(
      restraintsOf(level, design)
        .filter(isBypassed)
        .map(({ lack }) => lack),
    ).toEqual([]);
    return true;
  });
  expect(isWon).toBe(true);
});

test('a deadfall has boulders under every seed', () => {
  const generator = generatorFrom('@import "std/mechanisms"\nstart { size_x 16  relations { deadfall_ground { } } }');
  const isBare = (seed: string) => !buildCave(generator.draft(seed).cave, 1, 1).grid.cells.includes(El.BOULDER);
  expect(Array.from({ length: 60 }, (_, seed) => `${seed}`).filter(isBare)).toEqual([]);
});

test('every mechanism is in the table', () => {
  const text = readdirSync(new URL('mechanisms', LIBRARY))
    .map((file) => read(`mechanisms/${file}`))
    .join('\n');
  const all = Array.from(text.matchAll(/^(\w+) \{\n {2}mechanism/gm), ([, name]) => name);
  expect([...new Set(MISSIONS.flatMap(([names]) => names.split(' ')))].sort()).toEqual(all.sort());
});
