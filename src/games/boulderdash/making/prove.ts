// Solves each level of a candidate and fits its quota and its time.

import { Rejection } from '../../../graph/rejection.js';
import { clamp } from '../../../grid/geometry.js';
import type { Design, Proof } from '../../maker.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS, type Replay } from '../cave.js';
import { El } from '../element-ids.js';
import { FIXED_SEED } from '../flatten.js';
import type { Input } from '../input.js';
import { Level } from '../level.js';
import { boundsOf } from '../proofs/bounds.js';
import { recordReplay } from '../replay.js';
import type { Settings } from '../settings.js';
import { aimsAt, isUnset } from './aims.js';
import { chambersOf, looseDiamonds, thinkingTime } from './chambers.js';
import { checkSolutions } from './confirm.js';
import { asksForHard } from './demands.js';
import { difficultyOf } from './difficulty.js';
import { fitQuotas, fitTimes, type Room, risingFloors, roomsOf, SHARES, shareOf, TIME_LEFT } from './fit.js';
import { Floors } from './floors.js';
import { dullnessOf } from './judge.js';
import type { MeasureName } from './measure-table.js';
import { allows, rangeOf } from './measure-table.js';
import { clockUsed, type Trace, traceOf } from './measures.js';
import { cutShort, harvestBeyond, richestTour, type Tour, tourForQuota } from './tour.js';

/** The most seconds that a solution may take while the time is yet to be fitted. */
const TRIAL_TIME = 600;
/** How many quotas are tried for a level 1 that meets the conditions. */
const QUOTAS_TRIED = 12;
/** An amoeba yields less under some seeds, so less of it is required. */
const AMOEBA_SHARE = 0.75;

interface Solutions {
  readonly quotas: readonly number[];
  readonly moves: readonly Input[][];
  /** The diamonds that level 1 was seen to yield. */
  readonly harvest: number;
}

export function prove(cave: Cave, design: Design): Proof<Cave> {
  const settings = { ...cave.settings };
  const fitsTime = isUnset(design, 'CaveTime');
  const fitsQuota = isUnset(design, 'DiamondsRequired');
  const levels = LEVELS.map((number) => {
    const level = Level.of(buildCave(cave, number, FIXED_SEED));
    const { rules } = level;
    const allowed = (fitsTime ? rules.toMs(settings.maxTime - LEVELS.length) : level.timeMs) * (1 - TIME_LEFT);
    return level.with({ timeMs: Math.floor(fitsTime ? Math.min(allowed, rules.toMs(TRIAL_TIME)) : allowed) });
  });
  const { quotas, moves, harvest } = (fitsQuota ? fitQuota : solveAsSet)(levels, design);
  if (fitsQuota) settings.diamondsRequired = quotas;
  const fitted = levels.map((level, index) => (fitsQuota ? level.with({ quota: quotas[index] }) : level));
  if (fitsTime) {
    const seconds = fitted.map((level, index) => clockUsed(level, moves[index]) + thinkingTime(level, design));
    settings.caveTime = fitTimes(seconds, asksForHard(design) || aimsAt(design, 'race'), settings.maxTime);
  }
  const replays = levels.map((level, index) => record(level, settings, moves[index]));

  const proven = { ...cave, settings, replays };
  // Checked before `judge`, which would often reject the same cave as trivial: a less helpful reason.
  checkSolutions(proven, design);

  const first = fitted[0].with({ timeMs: fitted[0].rules.toMs(settings.caveTime) });
  const trace = traceOf(first, moves[0]);
  const measures = {
    ...countsOf(trace, harvest),
    difficulty: difficultyOf(first, moves[0], trace, design.random.split('difficulty')),
  };
  return { cave: proven, measures, mayRecolor: isUnset(design, 'Colors') };
}

function countsOf({ figures, end }: Trace, harvest: number): Record<Exclude<MeasureName, 'difficulty'>, number> {
  const { moves, seconds, ...rest } = figures;
  const diamonds = end.diamondsNeeded;
  return { moves, seconds, diamonds, spare: Math.max(0, harvest - diamonds), ...rest };
}

/** The last level comes first: it has the least time and the highest quota, so its tour often serves all. */
function toursOf(levels: readonly Level[], find: (level: Level, index: number, later?: Tour) => Tour): Tour[] {
  const tours: Tour[] = [];
  for (let index = levels.length - 1; index >= 0; index--) tours.unshift(find(levels[index], index, tours[0]));
  return tours;
}

function solutionOf({ level, moves }: Tour, quota = level.quota): Input[] {
  return cutShort(level.with({ quota }), moves) ?? moves;
}

function solveAsSet(levels: readonly Level[], design: Design): Solutions {
  const tours = toursOf(levels, (level, _, later) => tourForQuota(level, design, later));
  // A tour of chambers leaves as soon as it can, and must keep its waits.
  const moves = tours.map((tour) => (chambersOf(tour.level, design).length > 0 ? tour.moves : solutionOf(tour)));
  const harvest = Math.max(harvestBeyond(levels[0], moves[0]), levels[0].play(tours[0].moves).diamonds);
  return { quotas: tours.map(({ diamonds }) => diamonds), moves, harvest };
}

/** A cave whose diamonds all lie in chambers asks for every one: each chamber has some that are easy to get. */
function fitQuota(levels: readonly Level[], design: Design): Solutions {
  const demanding = (): Level[] => levels.map((level) => level.with({ quota: level.stock.lying }));
  if (levels.every((level) => looseDiamonds(level, design) === 0 && !level.stock.canMake))
    return solveAsSet(demanding(), design);
  const takesAll = aimsAt(design, 'all') && levels.every(({ stock }) => stock.lying > 0 && !stock.canMake);
  return takesAll ? collectAll(demanding(), design) : fitToHarvest(levels, design);
}

/** Searches for the most diamonds, not for a win, since that gives up sooner if one diamond cannot be had. */
function collectAll(levels: readonly Level[], design: Design): Solutions {
  const tours = toursOf(levels, (level, _, later) => {
    const tour = richestTour(level, level.quota, design, later);
    if (tour.diamonds >= level.quota) return tour;
    throw new Rejection('too-few-diamonds', 'the solver did not get all the diamonds; make each easier to get');
  });
  const quotas = levels.map(({ quota }) => quota);
  return { quotas, moves: tours.map(({ moves }) => moves), harvest: quotas[0] };
}

function fitToHarvest(levels: readonly Level[], design: Design): Solutions {
  const { low, high } = rangeOf(design, 'diamonds');
  const floors = new Floors(levels, design);
  const leastOf = (): number[] => risingFloors(floors.quotas.map((quota) => Math.max(quota, Math.ceil(low))));
  const makeRoom = (index: number, harvest: number, moves?: readonly Input[]): void => {
    while (leastOf()[index] > harvest) if (!floors.lower(index, harvest, moves)) throw tooFewDiamonds(design);
  };
  const last = levels.length - 1;
  while (floors.quotas[0] > high && floors.lower(0, high));
  if (leastOf()[last] > levels[last].stock.lying)
    makeRoom(last, boundsOf(levels[last].start)?.mostDiamonds ?? Infinity);
  const spare = Math.max(0, Math.ceil(rangeOf(design, 'spare').low));
  const tours = toursOf(levels, (level, index, later) => {
    const wanted = leastOf();
    const tour = richestTour(level, Math.max(wanted[index], wanted[0] + spare), design, later);
    makeRoom(index, tour.diamonds, tour.moves);
    return tour;
  });

  const harvests = tours.map(({ diamonds }) => diamonds);
  // If the cave yields enough, the quota exceeds the diamonds outside the chambers, so that a chamber must be solved.
  const indoors = Math.min((looseDiamonds(levels[0], design) ?? 0) + 1, roomsOf(leastOf(), harvests)[0].high);
  const rooms = roomsOf(risingFloors(leastOf().map((quota) => Math.max(quota, indoors))), harvests);
  const shares = SHARES[asksForHard(design) || aimsAt(design, 'tight') || aimsAt(design, 'all') ? 'tight' : 'usual'];
  const caution = levels[0].start.grid.cells.includes(El.AMOEBA) ? AMOEBA_SHARE : 1;
  const [easiest, hardest] = shares.map((share) => shareOf(rooms, harvests[last], share * caution));
  const opener = fitFirstLevel(tours[0], rooms[0], easiest, design);
  const quotas = fitQuotas(rooms, opener.quota, hardest);
  const moves = tours.map((tour, index) => (index === 0 ? opener.moves : solutionOf(tour, quotas[index])));
  return { quotas, moves, harvest: harvests[0] };
}

function tooFewDiamonds({ conditions }: Design): Rejection {
  const line = conditions.find((condition) => condition.kind === 'measure' && condition.measure === 'diamonds');
  const advice = 'the solver got too few diamonds for five rising quotas; add some, or make them easier to get';
  return new Rejection('too-few-diamonds', advice, line?.range);
}

/** The quota nearest to `wanted` whose solution meets the conditions. If none does, a later step names the one missed. */
function fitFirstLevel(tour: Tour, room: Room, wanted: number, design: Design): { quota: number; moves: Input[] } {
  const { level, diamonds: harvest } = tour;
  const all = Array.from({ length: room.high - room.low + 1 }, (_, offset) => room.low + offset)
    .filter((quota) => allows(design, 'diamonds', quota) && allows(design, 'spare', harvest - quota))
    .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || b - a);
  // The list has quotas above and below `wanted` in turn, so an odd stride samples both.
  const stride = Math.ceil(all.length / QUOTAS_TRIED) | 1;
  let lowest = 0;
  for (const quota of all.filter((_, index) => index % stride === 0)) {
    if (quota < lowest) continue;
    const moves = solutionOf(tour, quota);
    const trace = traceOf(level.with({ quota }), moves);
    const figures = Object.entries(trace.figures) as [MeasureName, number][];
    const meetsAll = figures.every(([name, value]) => allows(design, name, value));
    // If no figure of the best quota is too high, lower quotas are skipped: they would only make the solution shorter.
    if (quota === all[0] && figures.every(([name, value]) => value <= rangeOf(design, name).high)) lowest = quota;
    if (meetsAll && !dullnessOf(level, trace, design)) return { quota, moves };
  }
  const quota = all[0] ?? clamp(wanted, room.low, room.high);
  return { quota, moves: solutionOf(tour, quota) };
}

function record({ start }: Level, settings: Settings, moves: readonly Input[]): Replay {
  const replay = recordReplay({ ...start, settings }, moves);
  if (replay) return replay;
  throw new Rejection(
    'unsolved',
    'the solution does not win once the level is fitted; set CaveTime, or raise CaveMaxTime',
  );
}
