// Each mechanism of the library, in a small cave: a win does every stage in order, and none gets round one.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { shortcutOf } from '../../../../src/games/boulderdash/making/confirm.js';
import { mostUnder, restraintsOf, subgoalsOf } from '../../../../src/games/boulderdash/making/restraints.js';
import { solve } from '../../../../src/games/boulderdash/solver/solve.js';
import { eventsOf } from '../../../../src/games/boulderdash/story.js';
import { Rejection } from '../../../../src/grid/rejection.js';
import { checkRecipe, prepareGenerator } from '../../../../src/pipeline/generator.js';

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
  ['ferry sapper gem_maze', '29x11', 1],
  ['boulder_seam millrun', '12x15', 3],
  ['ferry mill_pits', '21x12', 2],
  ['boulder_gate sleeping_flies', '22x11', 3],
  ['butterfly_pens deadfall', '23x11', 4],
  ['ferry crusher', '21x12', 4],
  ['butterfly_pens doll_fence', '24x12', 4],
  ['jailbreak feeder', '23x11', 3],
  ['ferry hem', '23x12', 8],
  ['shower millrun', '12x16', 3],
  ['overgrowth millrun', '17x19', 3],
  ['boulder_silo limpet gem_maze', '20x18', 1],
  ['boulder_silo sitting_ducks', '12x19', 4],
  ['shower doll_collector', '12x18', 2],
  ['reverse_mill limpet gem_maze', '19x20', 5],
  ['key_maze gatehouse gem_maze', '27x10', 1],
  ['key_warren wicket undermine', '27x10', 1],
  ['key_cairn key_warren toll undermine', '20x18', 1],
  ['closing_door undermine', '18x9', 2],
  ['gauntlet guarded_hollows', '23x11', 2],
  ['minefield guard_dens', '24x10', 2],
  ['postern patrolled_isles', '20x10', 2],
  ['postern column_lock', '21x11', 3],
  ['postern growing_garden', '20x10', 1],
  ['riddle_gate undermine', '24x10', 6],
];

function generatorOf(stages: string[], size: string) {
  const [width, height] = size.split('x');
  const text = `@import "std/mechanisms"
    @cave { AmoebaThreshold=${44 / (Number(width) * Number(height))} }
    start { size_x ${width}  size_y ${height}  mission { ${stages.map((name) => `stage { ${name} { } }`).join('  ')} } }`;
  const main = { name: 'test.cave', version: '1', source: { name: 'test.cave', text }, shaping: {} };
  return prepareGenerator(
    checkRecipe(main, (name) => ({ name, text: read(`${name.replace('std/', '')}.cave`) })).recipe,
  );
}

test.each(MISSIONS)('%s is won, and cannot be bypassed', (names, size, quota) => {
  const stages = names.split(' ');
  const generator = generatorOf(stages, size);
  const fateOf = (seed: string): string => {
    const { cave, brief } = generator.draft(seed);
    cave.settings.diamondsRequired = [quota];
    const level = Level.of(buildCave(cave, 1, 1));
    const restraints = restraintsOf(level, brief);
    const open = restraints.filter((restraint) => (mostUnder(restraint) ?? Infinity) >= quota);
    if (open.length > 0 && !stages.some((name) => SEARCHED.includes(name))) return `not proved: ${open[0].lack}`;
    const moves = solve({ level, goal: { kind: 'win' }, subgoals: subgoalsOf(level, brief), budget: BUDGET }).solution
      ?.moves;
    if (!moves) return 'unsolved';
    const events = eventsOf(level, moves);
    const bypassed =
      restraints.find(({ isKeptBy }) => isKeptBy(events)) ??
      open.find((restraint) => shortcutOf({ restraint, level, moves, isSolution: false }, BUDGET / 2));
    return bypassed ? `won without ${bypassed.lack}` : 'sound';
  };
  const fates: string[] = [];
  for (const seed of SEEDS) {
    try {
      if (fates.at(-1) !== 'sound') fates.push(fateOf(seed));
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      fates.push(error.reason);
    }
  }
  expect(fates, fates.join()).toContain('sound');
});

test('every mechanism is in the table', () => {
  const text = readdirSync(new URL('mechanisms', LIBRARY))
    .map((file) => read(`mechanisms/${file}`))
    .join('\n');
  const all = Array.from(text.matchAll(/^(\w+) \{\n {2}mechanism/gm), ([, name]) => name);
  expect([...new Set(MISSIONS.flatMap(([names]) => names.split(' ')))].sort()).toEqual(all.sort());
});
