// A search wanders, dithers and waits for nothing. This cuts out whatever the win does not depend on.
import { cellDistance } from '../../../grid/grid.js';
import type { State } from '../engine/state.js';
import { Input } from '../input.js';
import { hasWon, type Script } from '../pilot/pilot.js';
import { type Route, routeOf, scriptFrom } from '../pilot/route.js';
import type { Bot } from './bot.js';
import type { Search } from './search.js';

const PASSES = 3;
const WORTH_ANOTHER_PASS = 0.92;
/** A cut may be patched up with this many frames of dodging. */
const ALLOWANCE = 6;
const LOOPS_TRIED = 3;
/** Fewer spare frames than these are not worth a trial. */
const LONG_WAIT = 6;
const NO_DETOUR: Script = { inputs: [], cells: [] };

/** Frames that may be spent per frame of the solution. */
const EFFORT = 400;

/** `moves` win from the first frame. Returns moves that start with `kept` too, and win no later, spending up to `limit`. */
export function tidied(search: Search, kept: readonly Input[], moves: Input[], limit: number): Input[] {
  search.stopAt(limit);
  const born = search.open(kept);
  if (!born) return moves;
  const waited = born.trail.moves;
  const end = Math.min(limit, search.spent + moves.length * EFFORT);
  let best = moves.slice(waited.length);
  for (let pass = 0; pass < PASSES; pass++) {
    const before = best.length;
    best = tidyOnce(search.bot, born.state, best, end);
    if (best.length > before * WORTH_ANOTHER_PASS) break;
  }
  return [...waited, ...best];
}

function tidyOnce(bot: Bot, born: State, moves: Input[], limit: number): Input[] {
  const { pilot } = bot;
  const here = born.clone();
  let best = moves;
  let played: Input[] = [];
  const routeFromHere = (rest: readonly Input[]): Route => {
    pilot.spent += rest.length;
    return routeOf(bot.bookmark.copyFrom(here), rest, bot.kinds);
  };
  /** Whether going by `detour` to input `resume` of the route wins sooner. If so, that is the new best. */
  const improves = (route: Route, detour: Script, resume: number): boolean => {
    bot.load(here, [...played]);
    pilot.follow(joined(detour, scriptFrom(route, resume)), ALLOWANCE);
    if (!hasWon(pilot.state) || !isTidier(pilot.moves, best)) return false;
    best = pilot.moves;
    return true;
  };
  /** Whether a walk that cannot be hurried can be made directly, with the rest of its time spent standing. */
  const standsStill = (route: Route, walk: Script, next: number, gain: number): boolean => {
    const spare = gain - next - walk.inputs.length;
    const stand = (cell: number): Script => ({
      inputs: new Array(spare).fill(Input.Idle),
      cells: new Array(spare).fill(cell),
    });
    return spare > LONG_WAIT && improves(route, joined(walk, stand(route.cells[gain - 1])), gain);
  };

  if (pilot.spent + 2 * moves.length > limit) return moves;
  pilot.limit = limit - moves.length;
  let route = routeFromHere(moves);
  for (let next = 0; next < route.inputs.length && pilot.spent < pilot.limit; ) {
    const current = route;
    const gain = Math.max(next, current.gains.indexOf(true, next));
    const isAfterGain = next === 0 || current.gains[next - 1];
    const shortcut = isAfterGain ? shortcutTo(bot, here, current, next, gain) : undefined;
    if (
      (shortcut && improves(current, shortcut, gain)) ||
      loopEnds(current, here.player, next, gain).some((end) => improves(current, NO_DETOUR, end)) ||
      (shortcut && standsStill(current, shortcut, next, gain))
    ) {
      route = routeFromHere(best.slice(played.length));
      next = 0;
      continue;
    }
    bot.load(here, played);
    if (pilot.follow(scriptFrom(current, next, ++next), 0) === 0) break;
    here.copyFrom(pilot.state);
    played = pilot.moves;
  }
  return best;
}

function joined(first: Script, second: Script): Script {
  return { inputs: [...first.inputs, ...second.inputs], cells: [...first.cells, ...second.cells] };
}

/** Shorter, or as long and with less fidgeting. */
function isTidier(moves: readonly Input[], than: readonly Input[]): boolean {
  const idleIn = (inputs: readonly Input[]): number => inputs.filter((input) => input === Input.Idle).length;
  return moves.length < than.length || (moves.length === than.length && idleIn(moves) > idleIn(than));
}

/** A shorter walk to where the route makes its next gain, if there is one. */
function shortcutTo(bot: Bot, here: State, route: Route, next: number, gain: number): Script | undefined {
  const { width } = here.rules.topology;
  const to = route.cells[gain - 1];
  if (gain - next <= cellDistance(width, here.player, to) || gain === next) return undefined;
  bot.load(here);
  const walk = bot.scriptTo([to]);
  return walk && walk.inputs.length < gain - next ? walk : undefined;
}

/** Inputs before the next gain at which the route is back in this cell: the last one, and a few nearer ones. */
function loopEnds(route: Route, cell: number, next: number, gain: number): number[] {
  const ends: number[] = [];
  for (let end = gain; end > next; end--) if (route.cells[end - 1] === cell) ends.push(end);
  return ends.length <= LOOPS_TRIED ? ends : [ends[0], ends[ends.length >> 1], ends[ends.length - 1]];
}
