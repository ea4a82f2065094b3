// Tries every position for a win that gets round a demand.
import type { EventsCondition, Step } from '../../../graph/conditions.js';
import { pointOf } from '../../../grid/grid.js';
import { findShortest, type Shortest, WON } from '../../../search/shortest.js';
import { type Bypass, boxesOf, bypassesOf, demandsOf, isBypassed, isInAny, lackOf, unmet } from '../../demands.js';
import type { Confirmation, Design } from '../../maker.js';
import { positionOf, restore } from '../engine/position.js';
import type { Level } from '../level.js';
import { eventsOf, type LevelEvent, WatchedGame } from '../story.js';
import { DIRECTIONS } from '../tile.js';
import { contrastsOf, testContrast, tooManyPositions, vocabularyOf } from './needs.js';
import { BUDGET } from './prove.js';

/** `level` is proven: it has a solution, which is the shortest. `budget` is for each search. */
export function confirm(level: Level, design: Design, budget = BUDGET): Confirmation[] {
  const { solution } = level;
  if (solution === undefined) throw new Error('the level has not been proven');
  return demandsOf(design).flatMap((demand) => {
    const proofs =
      demand.kind === 'events'
        ? bypassesOf(demand).map((bypass) => isProvedShut(level, demand, bypass, design, budget))
        : contrastsOf(level, demand, design).map((contrast) => {
            const result = testContrast(contrast, solution.length, budget);
            if (result === 'unmet') throw unmet(demand, vocabularyOf(design).kinOf(demand.element).name);
            if (result === 'unknown') throw tooManyPositions();
            return result === 'proved';
          });
    return proofs.map((isProved) => ({ demand, level: 1, budget: isProved ? undefined : budget }));
  });
}

/** Throws if a win takes the bypass. False if the budget runs out first. */
function isProvedShut(level: Level, demand: EventsCondition, bypass: Bypass, design: Design, budget: number): boolean {
  const finders = new Map(demand.steps.map((step) => [step, finderOf(step, level, design)]));
  const firstIn = (events: readonly LevelEvent[]) => (step: Step) => finders.get(step)?.(events) ?? -1;
  const isTaken = isBypassed(bypass, firstIn(eventsOf(level, level.solution ?? '')));
  const end = isTaken ? 'won' : searchBypass(level, bypass, firstIn, budget);
  if (end === 'won') throw unmet(demand, lackOf(bypass));
  return end === 'exhausted';
}

/** The place of a step's first event, or -1. */
function finderOf(step: Step, level: Level, design: Design): (events: readonly LevelEvent[]) => number {
  const boxes = boxesOf(step, design);
  const kin = step.element === undefined ? undefined : vocabularyOf(design).kinOf(step.element).tiles;
  const isKin = ({ tile }: LevelEvent): boolean =>
    !kin || (kin.length === 0 ? !tile : kin.some(({ name }) => name === tile?.name));
  return (events) =>
    events.findIndex((it) => it.kind === step.kind && isKin(it) && (!boxes || isInAny(boxes, pointOf(level, it.cell))));
}

/**
 * The first character of a position. `FREE`: the later event has come first, so any win from here gets round the
 * demand.
 */
const [HELD, FREE] = ['-', '+'];

function searchBypass(
  level: Level,
  bypass: Bypass,
  firstIn: (events: readonly LevelEvent[]) => (step: Step) => number,
  budget: number,
): Shortest<string>['end'] {
  const game = new WatchedGame(level);
  const { state } = game;
  /** Undefined once the steps have come in their order. */
  const markAfter = (events: readonly LevelEvent[]): string | undefined => {
    if (!isBypassed(bypass, firstIn(events))) return undefined;
    return bypass.until && firstIn(events)(bypass.until) >= 0 ? FREE : HELD;
  };
  const first = markAfter(game.opening);
  if (first === undefined) return 'exhausted';
  return findShortest({
    start: first + positionOf(state),
    moves: DIRECTIONS,
    play(position, direction) {
      restore(state, position.slice(1));
      const events = game.move(direction);
      const mark = position[0] === FREE ? FREE : markAfter(events);
      if (mark === undefined) return undefined;
      if (state.status === 'won') return WON;
      return state.status === 'playing' ? mark + positionOf(state) : undefined;
    },
    isSpent: () => state.effort >= budget,
  }).end;
}
