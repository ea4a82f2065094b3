// Each way round a demand, as a level in which the player is held to that way.
import { ENTERED } from '../../../graph/condition-table.js';
import type { Demand, EventsCondition, NeedsCondition, Step } from '../../../graph/conditions.js';
import { allDemandsOf, boxesOf, bypassesOf, demandsOf, isBypassed, lackOf } from '../../demands.js';
import type { Design } from '../../maker.js';
import { El } from '../element-ids.js';
import { PLAIN } from '../elements.js';
import type { EventKind } from '../engine/event-kinds.js';
import { type CaveEvent, Level } from '../level.js';
import { boundsOf } from '../proofs/bounds.js';
import { type Ban, type EventPattern, isMatch } from '../referee.js';
import { eventsOf } from '../story.js';
import { familyOf } from '../vocabulary.js';
import { kinOf, useOf } from './uses.js';

export interface Restraint {
  readonly demand: Demand;
  /** What the player does without, for a message. */
  readonly lack: string;
  /** The real level, with its quota and time, but perhaps with elements taken off its map. */
  readonly level: Level;
  readonly bans: readonly Ban[];
  /** Whether the very start of the game breaks the restraint, so that no win keeps to it. */
  readonly isBroken?: boolean;
  /** Whether a game of the real level, with these events, kept to it. */
  isKeptBy(events: readonly CaveEvent[]): boolean;
}

export function restraintsOf(level: Level, design: Design): Restraint[] {
  return demandsOf(design, level.start.level).flatMap((demand) =>
    demand.kind === 'needs' ? doingWithout(level, demand) : bypassing(level, demand, design),
  );
}

/** What the conditions ask for, as the solver is told of it. */
export function subgoalsOf({ start }: Level, design: Design): EventPattern[] {
  return allDemandsOf(design, start.level).flatMap((wish) =>
    wish.kind === 'needs'
      ? (useOf(wish.element).events ?? [])
      : wish.steps.map((step) => patternOf(step, design, start.level)),
  );
}

/** A bound on the diamonds of a win under the restraint: -1 if there is no such win, infinite if it needs none. */
export function mostUnder({ level: { start }, bans, isBroken }: Restraint): number | undefined {
  if (isBroken) return -1;
  const bounds = boundsOf(start, bans);
  if (bounds?.stepsToExit === Infinity) return -1;
  return bounds && (hasOpenExit(start.grid.cells) ? Infinity : bounds.mostDiamonds);
}

export function hasOpenExit(cells: Uint16Array): boolean {
  return cells.includes(El.OUTBOXopen) || cells.includes(El.HIDDENOUTBOXopen);
}

function patternOf(step: Step, design: Design, level: number): EventPattern {
  const elements = step.element === undefined ? undefined : kinOf(step.element);
  return { kinds: [step.kind as EventKind], elements, boxes: boxesOf(step, design, level) };
}

function firstMatch(pattern: EventPattern, { start }: Level, events: readonly CaveEvent[]): number {
  return events.findIndex(({ kind, cell, element }) => isMatch(pattern, start.grid.width, kind, cell, element));
}

function bypassing(level: Level, demand: EventsCondition, design: Design): Restraint[] {
  const of = (step: Step): EventPattern => patternOf(step, design, level.start.level);
  return bypassesOf(demand).map((bypass) => ({
    demand,
    lack: lackOf(bypass),
    level,
    bans: [{ ...of(bypass.skipped), until: bypass.until && of(bypass.until) }],
    isBroken: bypass.skipped.kind === ENTERED && firstMatch(of(bypass.skipped), level, eventsOf(level, [])) >= 0,
    isKeptBy: (events) => isBypassed(bypass, (step) => firstMatch(of(step), level, events)),
  }));
}

function doingWithout(level: Level, demand: NeedsCondition): Restraint {
  const { events: use, standIn } = useOf(demand.element);
  const kin = kinOf(demand.element);
  const common = {
    demand,
    lack: familyOf(demand.element),
    isKeptBy: (events: readonly CaveEvent[]) => use !== undefined && firstMatch(use, level, events) < 0,
  };
  if (standIn !== undefined || !use) {
    const replaced = (element: El): El => (kin.includes(PLAIN[element]) ? (standIn ?? element) : element);
    return { ...common, level: altered(level, replaced), bans: [] };
  }
  return { ...common, level: use.kinds.includes('dropped') ? withoutLoose(level, kin) : level, bans: [use] };
}

/**
 * Takes away those of `kin` that fall before the player is born. If a ban held them in place, they might block a way
 * that is open in the real level.
 */
function withoutLoose(level: Level, kin: readonly El[]): Level {
  const falls = level.events(level.after([])?.trail.moves ?? []).filter(({ kind }) => kind === 'dropped');
  const loose = new Set(falls.map(({ cell }) => cell));
  const isFalling = (element: El): boolean => level.rules.fallers[element]?.falling === element;
  return altered(level, (element, cell) =>
    kin.includes(PLAIN[element]) && (loose.has(cell) || isFalling(element)) ? El.SPACE : element,
  );
}

function altered({ start, quota, timeMs }: Level, change: (element: El, cell: number) => El): Level {
  return Level.of({ ...start, grid: { ...start.grid, cells: start.grid.cells.map(change) } }).with({ quota, timeMs });
}
