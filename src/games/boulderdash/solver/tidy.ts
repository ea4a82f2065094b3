// A search wanders, dithers and waits for nothing. This cuts out whatever the win does not depend on.
import { cellDistance } from '../../../grid/grid.js';
import type { Start } from '../../../search/explorer.js';
import type { State } from '../engine/state.js';
import type { Input } from '../input.js';
import { hasWon, type Script } from './pilot.js';
import type { Run } from './run.js';
import { type Plan, planOf, scriptFrom } from './script.js';
import type { Search } from './search.js';

const PASSES = 3;
const WORTH_ANOTHER_PASS = 0.92;
/** A cut may be patched up with this many frames of dodging. */
const ALLOWANCE = 6;
const LOOPS_TRIED = 3;
const NO_DETOUR: Script = { inputs: [], cells: [] };

/** Frames that may be spent per frame of the solution. */
const EFFORT = 400;

/** `moves` win from the first frame, by way of `born`. Returns moves that win no later, spending up to `limit`. */
export function tidied(search: Search, born: Start<State>, moves: Input[], limit = Infinity): Input[] {
  const waited = born.trail.moves;
  const end = Math.min(limit, search.spent + moves.length * EFFORT);
  let best = moves.slice(waited.length);
  for (let pass = 0; pass < PASSES; pass++) {
    const before = best.length;
    best = tidyOnce(search.run, born.state, best, end);
    if (best.length > before * WORTH_ANOTHER_PASS) break;
  }
  return [...waited, ...best];
}

function tidyOnce(run: Run, born: State, moves: Input[], limit: number): Input[] {
  const { pilot } = run;
  const here = born.clone();
  let best = moves;
  let played: Input[] = [];
  const planFromHere = (rest: readonly Input[]): Plan => {
    pilot.spent += rest.length;
    return planOf(run.bookmark.copyFrom(here), rest, run.kinds);
  };
  /** Whether going by `detour` to input `resume` of the plan wins sooner. If so, that is the new best. */
  const improves = (plan: Plan, detour: Script, resume: number): boolean => {
    const rest = scriptFrom(plan, resume);
    run.load(here, [...played]);
    pilot.follow({ inputs: [...detour.inputs, ...rest.inputs], cells: [...detour.cells, ...rest.cells] }, ALLOWANCE);
    if (!hasWon(pilot.state) || pilot.moves.length >= best.length) return false;
    best = pilot.moves;
    return true;
  };

  if (pilot.spent + 2 * moves.length > limit) return moves;
  pilot.limit = limit - moves.length;
  let plan = planFromHere(moves);
  for (let next = 0; next < plan.inputs.length && pilot.spent < pilot.limit; ) {
    const current = plan;
    const gain = Math.max(next, current.gains.indexOf(true, next));
    const shortcut = next === 0 || current.gains[next - 1] ? shortcutTo(run, here, current, next, gain) : undefined;
    if (
      (shortcut && improves(current, shortcut, gain)) ||
      loopEnds(current, here.player, next, gain).some((end) => improves(current, NO_DETOUR, end))
    ) {
      plan = planFromHere(best.slice(played.length));
      next = 0;
      continue;
    }
    run.load(here, played);
    if (pilot.follow(scriptFrom(current, next, ++next), 0) === 0) break;
    here.copyFrom(pilot.state);
    played = pilot.moves;
  }
  pilot.limit = Infinity;
  return best;
}

/** A shorter walk to where the plan makes its next gain, if there is one. */
function shortcutTo(run: Run, here: State, plan: Plan, next: number, gain: number): Script | undefined {
  const { width } = here.rules.topology;
  const to = plan.cells[gain - 1];
  if (gain - next <= cellDistance(width, here.player, to) || gain === next) return undefined;
  run.load(here);
  const walk = run.scriptTo(to);
  return walk && walk.inputs.length < gain - next ? walk : undefined;
}

/** Inputs before the next gain at which the plan is back in this cell: the last one, and a few nearer ones. */
function loopEnds(plan: Plan, cell: number, next: number, gain: number): number[] {
  const ends: number[] = [];
  for (let end = gain; end > next; end--) if (plan.cells[end - 1] === cell) ends.push(end);
  return ends.length <= LOOPS_TRIED ? ends : [ends[0], ends[ends.length >> 1], ends[ends.length - 1]];
}
