// Games in small caves of any elements, under any settings.
import fc from 'fast-check';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { ELEMENT_COUNT, ELEMENT_NAMES, PLAIN } from '../../../../src/games/boulderdash/elements.js';
import { STRAIGHT } from '../../../../src/games/boulderdash/engine/directions.js';
import type { Start } from '../../../../src/games/boulderdash/engine/start.js';
import { Direction, Input } from '../../../../src/games/boulderdash/input.js';
import {
  CERTAIN,
  defaultSettings,
  SCHEDULINGS,
  type Settings,
  SLOTS,
  type SlotType,
} from '../../../../src/games/boulderdash/settings.js';
import { Random } from '../../../../src/random/random.js';

export interface RandomGame {
  readonly start: Start;
  readonly moves: readonly Input[];
}

const FRAMES = 60;
const STAPLES = [El.SPACE, El.SPACE, El.SPACE, El.SPACE, El.DIRT, El.DIRT, El.BOULDER, El.DIAMOND, El.WALL];

/** Elements that show what they do only in each other's company, which chance alone would seldom arrange. */
const COMPANIES = [
  /^(PNEUMATIC_HAMMER|WALL|WALLED_DIAMOND)$/,
  /^(POT|SKELETON|GRAVITY_SWITCH)$/,
  /^CONVEYOR/,
  /^(.?EXPANDINGWALL|EXPANDINGWALLSWITCH)$/,
  /^(KEY|DOOR|DIAMONDRELEASEKEY|TRAPPEDDIAMOND|OUTBOX$)/,
  /^(BITERu|REPLICATOR|.*(BITER|REPLICATOR|FLY)SWITCH)$/,
  /^(BLADDER|BLADDERSPENDER|WALLSLOPED.*|WAITINGBOULDER)$/,
  /^(AMOEBA2?|MAGICWALL|SLIME|DUMMY|BUTTERFLYl)$/,
].map((names) => ELEMENT_NAMES.flatMap((name, element) => (names.test(name) ? [element] : [])));

const anyElement = (random: Random) => random.below(ELEMENT_COUNT);

const VALUES: Record<SlotType, (random: Random) => unknown> = {
  int: (random) => random.below(6),
  bool: (random) => random.chance(0.5),
  prob: (random) => random.pick([0, CERTAIN / 4, CERTAIN]),
  ratio: (random) => random.below(30),
  element: anyElement,
  effect: anyElement,
  direction: (random) => random.pick(STRAIGHT),
  scheduling: (random) => random.pick(SCHEDULINGS),
};

function randomSettings(random: Random): Settings {
  const settings = { ...defaultSettings(), slimePredictable: random.chance(0.5) };
  for (const [key, { type, initial }] of Object.entries(SLOTS)) {
    if (!random.chance(type === 'element' || type === 'effect' ? 0.1 : 0.6)) continue;
    const value = VALUES[type](random);
    Object.assign(settings, { [key]: Array.isArray(initial) ? [value] : value });
  }
  return { ...settings, caveTime: [random.between(5, 99)], frameTime: [random.between(100, 400)] };
}

function randomGame(seed: number): RandomGame {
  const random = new Random(String(seed));
  const [width, height] = [random.between(3, 13), random.between(3, 9)];
  const guests = Array.from({ length: random.between(1, 6) }, () => PLAIN[anyElement(random)]);
  const palette = [...STAPLES, ...guests, ...random.pick(COMPANIES), El.GUY, El.INBOX];
  const cells = new Uint16Array(width * height).map(() =>
    random.chance(0.02) ? anyElement(random) : random.pick(palette),
  );
  const moves = Array.from(
    { length: FRAMES },
    () =>
      random.between(Direction.Up, Direction.None) |
      (random.chance(0.3) ? Input.Fire : 0) |
      (random.chance(0.01) ? Input.Suicide : 0),
  );
  const slimeRandom = { high: random.below(256), low: random.below(256) };
  const settings = { ...randomSettings(random), width, height };
  return { start: { settings, level: 1, grid: { width, height, cells }, seed, outputsUsed: 0, slimeRandom }, moves };
}

/** Checks the same `count` games in every run. A failure names the game's seed. */
export function forRandomGames(count: number, check: (game: RandomGame) => void) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(randomGame(seed))),
    { seed: 1984, numRuns: count },
  );
}
