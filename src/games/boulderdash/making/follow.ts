// Following a solution as a person would: he may hesitate, and he goes by what he sees, not by counting frames.
import type { Random } from '../../../random/random.js';
import { Growth, type State } from '../engine/state.js';
import { Input } from '../input.js';
import type { Level } from '../level.js';
import type { Opening, Script } from '../pilot/pilot.js';
import { type Route, scriptFrom } from '../pilot/route.js';

/** An event that a player waits to see before he goes on, such as a fly's death. */
type Sight = (before: State, after: State) => boolean;

const flyDies: Sight = (before, after) => after.kills > before.kills;
const amoebaTurns: Sight = (_, after) => after.amoeba.growth === Growth.Enclosed;

interface Milestone {
  /** How many inputs of the route had been given when it happened. */
  readonly at: number;
  readonly isSeen: Sight;
}

export interface TimedRoute extends Route {
  readonly milestones: readonly Milestone[];
}

const HESITATION_CHANCE = 0.15;
const LONGEST_HESITATION = 3;
/** The move that has to be timed is looked for this many inputs before a milestone. */
const LONGEST_LEAD = 14;
/** Frames for which he waits for a fly to come round again, or for the amoeba to fill its pen. */
const LONGEST_WATCH = 100;

export function timedRouteOf(level: Level, from: Opening, moves: readonly Input[]): TimedRoute {
  const seen: [frame: number, isSeen: Sight][] = [];
  let [killed, turned] = [0, false];
  level.play(moves, ({ kills, amoeba, frame }) => {
    const isEnclosed = amoeba.growth === Growth.Enclosed;
    if (kills > killed) seen.push([frame, flyDies]);
    else if (isEnclosed && !turned) seen.push([frame, amoebaTurns]);
    [killed, turned] = [kills, isEnclosed];
  });
  const milestones = seen.map(([frame, isSeen]) => ({
    at: level.routeAfter(from, moves.slice(0, frame)).inputs.length,
    isSeen,
  }));
  return { ...level.routeAfter(from, moves), milestones };
}

/** The inputs of a route before which a player has something to decide: turns, and those after a pick-up. */
export function decisionsOf({ inputs, gains }: Route): number[] {
  const found: number[] = [];
  for (let next = 1; next < inputs.length; next++) {
    if (inputs[next] !== Input.Idle && (inputs[next] !== inputs[next - 1] || gains[next - 1])) found.push(next);
  }
  return found;
}

/**
 * Follows the route, waiting where needed for each milestone to happen; it stops at one that no wait brings about. With
 * `random` the player also hesitates.
 */
export function followByEye(level: Level, from: Opening, route: TimedRoute, random?: Random): Opening {
  const decisions = decisionsOf(route);
  const pauses = new Map<number, number>();
  for (const next of decisions) {
    if (random?.chance(HESITATION_CHANCE)) pauses.set(next, random.between(1, LONGEST_HESITATION));
  }
  let [here, done] = [from, 0];
  for (const milestone of route.milestones) {
    const { at } = milestone;
    if (at <= done + 1) continue;
    const earliest = Math.max(done, at - LONGEST_LEAD);
    const cues = [...decisions.filter((next) => next >= earliest && next < at - 1), at - 1];
    here = level.follow(here, withPauses(route, done, cues[0], pauses));
    const reached = here.state.player === route.cells[cues[0] - 1] && waitFor(level, here, route, cues, milestone);
    if (!reached) return here;
    [here, done] = [reached, at];
  }
  return level.follow(here, withPauses(route, done, route.inputs.length, pauses));
}

/**
 * `cues` are the inputs before which he may wait. Plays on to the milestone with the shortest wait that makes it
 * happen.
 */
function waitFor(
  level: Level,
  from: Opening,
  route: Route,
  cues: readonly number[],
  { at, isSeen }: Milestone,
): Opening | undefined {
  const watches = cues.map((cue) => level.follow(from, scriptFrom(route, cues[0], cue)));
  for (let waited = 0; waited <= LONGEST_WATCH; waited++) {
    for (const [index, cue] of cues.entries()) {
      const end = level.follow(watches[index], scriptFrom(route, cue, at));
      if (isSeen(from.state, end.state) && end.state.player === route.cells[at - 1]) return end;
      watches[index] = level.follow(watches[index], { inputs: [Input.Idle], cells: [route.cells[cue - 1]] });
    }
  }
  return undefined;
}

/** The inputs from `first` up to `end`, with so many idle frames before each that `pauses` names. */
function withPauses(route: Route, first: number, end: number, pauses: ReadonlyMap<number, number>): Script {
  const script: Script = { inputs: [], cells: [] };
  for (let next = first; next < end; next++) {
    for (let frames = pauses.get(next) ?? 0; frames > 0; frames--) {
      script.inputs.push(Input.Idle);
      script.cells.push(route.cells[next - 1]);
    }
    script.inputs.push(route.inputs[next]);
    script.cells.push(route.cells[next]);
  }
  return script;
}
