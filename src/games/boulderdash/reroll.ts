import type { Random } from '../../random/random.js';
import { groundPairs } from './build.js';
import { type Cave, type CaveObject, LEVELS } from './cave.js';

/** The C64 generator has no more states than this. */
const SEED_COUNT = 65536;

/**
 * Another cave of the same design: new seeds for the ground and for each object that has seeds, and no replays or
 * high scores. Undefined if nothing in the cave depends on a seed.
 */
export function rerollSeeds(cave: Cave, random: Random): Cave | undefined {
  const { settings } = cave;
  const hasGround =
    !cave.map && groundPairs(settings).some(({ element, limit }) => limit > 0 && element !== settings.initialFill);
  if (!hasGround && !cave.objects.some(({ command }) => 'seeds' in command)) return undefined;
  const seeds = (stream: Random): number[] => LEVELS.map(() => stream.below(SEED_COUNT));
  const objects = cave.objects.map((object, index): CaveObject => {
    const { command } = object;
    return 'seeds' in command ? { ...object, command: { ...command, seeds: seeds(random.split(index)) } } : object;
  });
  const randSeed = cave.map ? settings.randSeed : seeds(random.split('ground'));
  return { ...cave, settings: { ...settings, randSeed }, objects, replays: [], highScores: [] };
}
