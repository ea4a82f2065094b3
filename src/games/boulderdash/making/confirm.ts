// Hunts for a win that gets round a demand, on every level, with the quota and the time that the cave will be given.

import type { Rejection } from '../../../graph/rejection.js';
import { demandsOf, rejectionFor, unmet } from '../../demands.js';
import type { Confirmation, Design } from '../../maker.js';
import { buildCave } from '../build.js';
import type { Cave } from '../cave.js';
import { El } from '../element-ids.js';
import type { EventKind } from '../engine/event-kinds.js';
import type { Start } from '../engine/start.js';
import type { Input } from '../input.js';
import { haveSameMap, Level } from '../level.js';
import { boundsOf, mayAppear } from '../proofs/bounds.js';
import { atLevel } from '../settings.js';
import { solve } from '../solver/solve.js';
import { eventsOf } from '../story.js';
import { familyOf } from '../vocabulary.js';
import { mostUnder, type Restraint, restraintsOf } from './restraints.js';
import { fullBudget } from './tour.js';
import { causesOf, kinOf } from './uses.js';

export interface Hunt {
  readonly restraint: Restraint;
  /** The level as the restraint alters it, with the fitted quota and time. */
  readonly level: Level;
  /** The solution of the real level. */
  readonly moves: readonly Input[];
  /** Whether that solution already gets round the demand, so that no search is needed. */
  readonly isSolution: boolean;
}

/** The elements known to `boundsOf` that may act differently from level to level, by a timer or a setting. */
const TIMED = [El.AMOEBA, El.MAGICWALL, El.SLIME];

/** Rejects a level that plainly lacks what is needed. */
export function screenDemands(start: Start, design: Design): void {
  const { level } = start;
  // In a cave that `boundsOf` does not cover, the element might still be made from another.
  const lacks = (elements: readonly El[]): boolean =>
    !mayAppear(start, (element) => elements.includes(element)) && boundsOf(start) !== undefined;
  for (const demand of demandsOf(design, level)) {
    if (demand.kind === 'needs') {
      if (!lacks(kinOf(demand.element))) continue;
      throw rejectionFor({ ...demand, remedy: 'draw one' }, `level ${level} has no ${familyOf(demand.element)}`, level);
    }
    for (const { kind } of demand.steps) {
      const causes = causesOf(kind as EventKind);
      if (!causes || !lacks(causes.elements)) continue;
      const wording = { reason: 'no-event', remedy: 'draw one, or name another event' };
      throw rejectionFor(
        { ...demand, ...wording },
        `level ${level} has no ${causes.name} for the event ${kind}`,
        level,
      );
    }
  }
}

/** `cave` is proven: it has one replay for each level, and `checkSolutions` has passed them. */
export function confirm(cave: Cave, design: Design): Confirmation[] {
  const hunts = huntsOf(cave, design);
  const open = hunts.filter(({ restraint, level }) => (mostUnder(restraint) ?? Infinity) >= level.quota);
  const budget = Math.max(0, ...open.map(({ level }) => fullBudget(level, design)));
  for (const group of groupsOf(open)) {
    // Levels that play alike are searched once, with their lowest quota and longest time. Only if that finds a win is
    // each searched by itself.
    const lead = group.length > 1 ? shortcutOf({ ...group[0], level: easiestOf(group) }, budget) : [];
    const beaten = lead && group.find((hunt) => shortcutOf(hunt, budget, lead));
    if (beaten) throw shortcutIn(beaten);
  }
  return hunts.map((hunt) => ({
    demand: hunt.restraint.demand,
    level: hunt.level.start.level,
    budget: open.includes(hunt) ? budget : undefined,
  }));
}

/** Rejects a cave whose own solution misses a demand. */
export function checkSolutions(cave: Cave, design: Design): void {
  const missed = huntsOf(cave, design).find(({ isSolution }) => isSolution);
  if (missed) throw shortcutIn(missed);
}

function shortcutIn({ restraint, level }: Hunt): Rejection {
  return unmet(restraint.demand, restraint.lack, level.start.level);
}

export function huntsOf(cave: Cave, design: Design): Hunt[] {
  return cave.replays.flatMap(({ level: number, seed, moves: replayed }) => {
    if (demandsOf(design, number).length === 0) return [];
    const real = Level.of(buildCave(cave, number, seed));
    const moves: Input[] = Array.from(replayed);
    const events = eventsOf(real, moves);
    // A quota that is counted from the map stays what it is in the real level.
    const quota = real.play(moves).diamondsNeeded;
    return restraintsOf(real, design).map((restraint) => ({
      restraint,
      level: restraint.level.with({ quota }),
      moves,
      isSolution: restraint.isKeptBy(events),
    }));
  });
}

/**
 * A win that gets round the demand, if one is found. The search also starts from the real solution, and from `lead`.
 */
export function shortcutOf(
  { restraint, level, moves }: Hunt,
  budget: number,
  lead: readonly Input[] = [],
): Input[] | undefined {
  const forbidden = restraint.bans;
  const walked = solve({ level, goal: { kind: 'glean' }, forbidden, budget }).solution?.moves ?? [];
  const openings = [[], ...[moves, walked, lead].filter((opening) => opening.length > 0)];
  return solve({ level, goal: { kind: 'win' }, forbidden, openings, budget }).solution?.moves;
}

function groupsOf(hunts: readonly Hunt[]): Hunt[][] {
  const groups: Hunt[][] = [];
  for (const hunt of hunts) {
    const group = groups.find(([first]) => playAlike(first, hunt));
    if (group) group.push(hunt);
    else groups.push([hunt]);
  }
  return groups;
}

/** Whether the same moves do the same in both, frame for frame, so that only the quota and the clock differ. */
function playAlike(a: Hunt, b: Hunt): boolean {
  const { start, rules } = a.level;
  const birthOf = ({ level }: Hunt): number | undefined => level.after([])?.state.frame;
  return (
    a.restraint.demand.text === b.restraint.demand.text &&
    JSON.stringify(a.restraint.bans) === JSON.stringify(b.restraint.bans) &&
    haveSameMap(start, b.level.start) &&
    !rules.schedule.countsWork &&
    start.settings.reversalTime === 0 &&
    TIMED.every(
      (element) =>
        !start.grid.cells.includes(element) || isSwitchedOff(element, a) || runsAlike(element, a.level, b.level),
    ) &&
    boundsOf(start) !== undefined &&
    birthOf(a) === birthOf(b)
  );
}

/** Whether no timer of the element matters in either level, and its other settings are the same in both. */
function runsAlike(element: El, ...levels: Level[]): boolean {
  const [a, b] = levels.map(({ start: { settings, level }, rules, timeMs }) => {
    if (element === El.AMOEBA)
      return settings.amoebaSlowChance === settings.amoebaFastChance && atLevel(settings.amoebaLimit, level);
    if (element === El.SLIME) return rules.slimePredictable ? rules.slimeMask === 0 : rules.slimeChance;
    // The wall's timer may start before the clock does.
    return rules.toMs(atLevel(settings.magicWallTime, level)) > 2 * timeMs;
  });
  return a !== false && a === b;
}

/** A magic wall or slime through which nothing may ever pass is the same on every level, unless it draws on the play seed. */
function isSwitchedOff(element: El, { restraint: { demand }, level }: Hunt): boolean {
  const isSieve = element === El.MAGICWALL || (element === El.SLIME && level.rules.slimePredictable);
  return isSieve && demand.kind === 'needs' && demand.element === element;
}

function easiestOf(group: readonly Hunt[]): Level {
  const framesOf = ({ timeMs, rules }: Level): number => timeMs / rules.schedule.baseMs;
  const [longest] = group.map(({ level }) => level).sort((a, b) => framesOf(b) - framesOf(a));
  return longest.with({ quota: Math.min(...group.map(({ level }) => level.quota)) });
}
