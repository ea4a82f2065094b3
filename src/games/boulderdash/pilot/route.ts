import { look } from '../engine/cells.js';
import { step } from '../engine/engine.js';
import type { State } from '../engine/state.js';
import { Direction, Input } from '../input.js';
import { Kind } from '../kinds.js';
import { hasWon, type Script } from './pilot.js';

/** A solution as a route that can be followed again in a game that runs a little differently. */
export interface Route extends Script {
  /** For each input, whether it gained something: a diamond, an item, a push, a kill or the exit. */
  readonly gains: boolean[];
}

/**
 * The route of moves that are played from `state`, which this plays on. The failed tries before a push are left out,
 * since whoever follows the route pushes until it works.
 */
export function routeOf(state: State, moves: ArrayLike<Input>, kinds: Uint8Array): Route {
  const route: Route = { inputs: [], cells: [], gains: [] };
  for (let i = 0; i < moves.length; i++) {
    let input = moves[i];
    const direction: Direction = input & Input.DirectionMask;
    const { player, diamonds, pushes, kills, tapePlace } = state;
    const kind: Kind = direction === Direction.None ? Kind.Ground : kinds[look(state, player, direction)];
    step(state, input);
    const gained = state.diamonds > diamonds || state.pushes > pushes || state.kills > kills || hasWon(state);
    const stuck = !gained && state.player === player;
    if (stuck && kind === Kind.Boulder && state.tapePlace > tapePlace && moves[i + 1] === input) continue;
    if (stuck && kind >= Kind.Boulder && !(input & Input.Fire)) input = Input.Idle;
    route.inputs.push(input);
    route.cells.push(state.player);
    route.gains.push(gained || kind === Kind.Item || kind === Kind.Switch || kind === Kind.Door);
  }
  return route;
}

/** The part of a script from input `first` on. */
export function scriptFrom({ inputs, cells }: Script, first: number, end?: number): Script {
  return { inputs: inputs.slice(first, end), cells: cells.slice(first, end) };
}
