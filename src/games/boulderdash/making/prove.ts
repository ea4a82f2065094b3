// Solves each level of a candidate and fits its quota and its time.
import type { Random } from '../../../grid/random.js';
import { Rejection } from '../../../grid/rejection.js';
import type { Brief, Proof } from '../../game.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS, type Replay } from '../cave.js';
import { startPlay } from '../engine/engine.js';
import type { Start } from '../engine/start.js';
import { FIXED_SEED } from '../flatten.js';
import type { Input } from '../input.js';
import { playMoves, recordReplay } from '../replay.js';
import { type Harvest, harvest } from '../solver/harvest.js';
import { Search } from '../solver/search.js';
import { tidied } from '../solver/tidy.js';
import { fitQuotas, fitTimes } from './fit.js';
import { isUnset } from './furnish.js';

/** Simulated frames. */
const enum Budget {
  HarvestWithoutPushes = 12_000,
  Harvest = 60_000,
  Patience = 1200,
  /** To finish a level from where the harvest has met its quota. */
  Finish = 20_000,
  /** For a level whose quota its author has set. */
  Solve = 300_000,
}

/** Higher than any cave yields, yet low enough for the solver's scores. */
const ENDLESS_QUOTA = 400;
/** Seconds on the clock while the time is yet to be fitted. */
const TRIAL_TIME = 600;
/** So that each level can ask for one more. */
const FEWEST_DIAMONDS = LEVELS.length;

export function prove(cave: Cave, brief: Brief): Proof<Cave> {
  const random = brief.random.split('solver');
  const settings = { ...cave.settings };
  const fitted = { ...cave, settings };
  const startOf = (level: number): Start => buildCave(fitted, level, FIXED_SEED);
  const fitsTime = isUnset(brief, 'CaveTime');
  if (fitsTime) settings.caveTime = [TRIAL_TIME];

  let harvests: Harvest[] = [];
  if (isUnset(brief, 'DiamondsRequired')) {
    settings.diamondsRequired = [ENDLESS_QUOTA];
    harvests = harvestLevels(LEVELS.map(startOf), random);
    settings.diamondsRequired = fitQuotas(
      harvests.map(({ diamonds }) => diamonds),
      LEVELS.map(() => 1),
    );
  }
  const solutions = LEVELS.map((level) => solve(startOf(level), harvests[level - 1], random));
  if (fitsTime)
    settings.caveTime = fitTimes(
      LEVELS.map((level) => secondsTaken(startOf(level), solutions[level - 1])),
      settings,
    );
  const replays = LEVELS.map((level) => record(startOf(level), solutions[level - 1]));
  return { cave: { ...fitted, replays }, measures: { moves: solutions[0].length } };
}

function harvestLevels(starts: readonly Start[], random: Random): Harvest[] {
  const harvests: Harvest[] = [];
  for (const start of starts) {
    const last = harvests.at(-1);
    // Levels that share a map mostly share a harvest too.
    const shared = last && playMoves(start, last.moves).diamonds === last.diamonds;
    harvests.push(shared ? last : harvestLevel(start, random));
  }
  return harvests;
}

function harvestLevel(start: Start, random: Random): Harvest {
  const search = new Search(startPlay(start), random);
  const options = { atLeast: FEWEST_DIAMONDS, patience: Budget.Patience };
  search.run.mayPush = false;
  let found = harvest(search, { ...options, budget: Budget.HarvestWithoutPushes });
  if (!found || found.diamonds < options.atLeast) {
    search.run.mayPush = true;
    found = harvest(search, { ...options, budget: Budget.Harvest });
  }
  if (!found)
    throw new Rejection('unsolved', 'the solver found no way to both diamonds and the exit; open the cave up');
  if (found.diamonds < options.atLeast)
    throw new Rejection('too-few-diamonds', 'add diamonds, or make them easier to get');
  return found;
}

function solve(start: Start, crop: Harvest | undefined, random: Random): Input[] {
  const root = startPlay(start);
  const search = new Search(root, random);
  const born = search.startAfter([], Budget.Solve);
  let enough = 0;
  if (crop)
    playMoves(start, crop.moves, ({ gateOpen }) => {
      enough += Number(!gateOpen);
    });
  const openings = crop
    ? [crop.moves.slice(0, enough + 1), crop.moves].map((moves) => search.startAfter(moves, Infinity))
    : [born];
  const starts = openings.filter((opening) => opening !== undefined);
  search.run.mayPush = !crop;
  const moves =
    starts.length > 0 ? search.win(starts, search.spent + (crop ? Budget.Finish : Budget.Solve)) : undefined;
  if (!born || !moves)
    throw new Rejection('unsolved', 'the solver found no way to both diamonds and the exit; open the cave up');
  return tidied(search, born, moves);
}

function secondsTaken(start: Start, moves: readonly Input[]): number {
  const end = playMoves(start, moves);
  return (end.rules.toMs(start.settings.caveTime) - end.timeMs) / end.rules.second;
}

function record(start: Start, moves: readonly Input[]): Replay {
  const replay = recordReplay(start, moves);
  if (!replay)
    throw new Rejection('unsolved', 'the solution does not fit in the time; raise CaveMaxTime, or shorten the route');
  return replay;
}
