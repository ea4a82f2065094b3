// Proofs that a level cannot be won, whatever the player does and whatever the play seed.
import type { Cave } from '../cave.js';
import { El } from '../element-ids.js';
import { has } from '../engine/cells.js';
import { startPlay, step } from '../engine/engine.js';
import { frameDuration } from '../engine/schedule.js';
import type { Start } from '../engine/start.js';
import { type State, Status } from '../engine/state.js';
import { Flag } from '../flags.js';
import { Direction, Input } from '../input.js';
import { type Bounds, boundsOf, mayAppear } from './bounds.js';

export interface Impossibility {
  /** A few words in kebab case. */
  readonly name: string;
  readonly reason: string;
}

export const isPlayer = (element: El): boolean => element === El.INBOX || has(element, Flag.Player);
const isOutbox = (element: El): boolean => element >= El.OUTBOX && element <= El.HIDDENOUTBOXopen;
const isOpenOutbox = (element: El): boolean => element === El.OUTBOXopen || element === El.HIDDENOUTBOXopen;

export function proveImpossible(start: Start): Impossibility | undefined {
  // Another play seed would draw another map.
  if (start.outputsUsed > 0) return undefined;
  const lack = lackOf(start);
  if (lack) return lack;
  const state = startPlay(start);
  const bounds = boundsOf(start);
  return (bounds && outOfBounds(start, state, bounds)) ?? deathAtBirth(start, state);
}

/** The proof for a map that has no inbox or no outbox anywhere, and can make none. */
export function lackOf(start: Start): Impossibility | undefined {
  if (!mayAppear(start, isPlayer)) return { name: 'no-inbox', reason: 'the cave has no inbox' };
  return mayAppear(start, isOutbox) ? undefined : { name: 'no-outbox', reason: 'the cave has no outbox' };
}

/** A proof holds for the cave that was read, which may not be the one that was meant. */
export function doubtOf({ doubt }: Cave, { grid }: Start): string | undefined {
  return doubt ?? (grid.cells.includes(El.UNKNOWN) ? 'it has cells of an unknown element' : undefined);
}

function outOfBounds(start: Start, state: State, { stepsToExit, mostDiamonds }: Bounds): Impossibility | undefined {
  if (stepsToExit === Infinity) {
    return { name: 'sealed-exit', reason: 'the exit is sealed off by what nothing in the cave can open or destroy' };
  }
  const quota = start.grid.cells.some(isOpenOutbox) ? 0 : state.diamondsNeeded;
  if (quota > mostDiamonds) {
    return {
      name: 'too-few-diamonds',
      reason: `${quota} ${quota === 1 ? 'diamond is' : 'diamonds are'} required, but the cave can yield at most ${mostDiamonds} to the player`,
    };
  }
  // Several players, or a player and a dummy, can collect in the same frame.
  const isAlone = playerCount(start.grid.cells) === 1 && !start.grid.cells.includes(El.DUMMY);
  const frames = Math.max(stepsToExit, isAlone ? quota : 0);
  const leastMs = frames * frameDuration(state.rules.schedule, 0);
  if (leastMs <= 0 || leastMs < state.timeMs) return undefined;
  const [least, given] = [leastMs, state.timeMs].map((ms) => Number((ms / state.rules.second).toFixed(1)));
  const moves = frames === 1 ? 'one move that a win needs takes' : `${frames} moves that a win needs take`;
  return {
    name: 'too-little-time',
    reason: `the ${moves} at least ${least} seconds, and the clock starts at ${given}`,
  };
}

function playerCount(cells: Uint16Array): number {
  return cells.reduce((count, element) => count + Number(isPlayer(element)), 0);
}

export const LONGEST_BIRTH = 2000;
/** A player who lives this many frames is not counted as dead at birth. */
const HORIZON = 8;
const MOST_LINES = 3000;
const INPUTS: readonly Input[] = Array.from({ length: Direction.None + 1 }, (_, direction) => [
  direction,
  direction | Input.Fire,
])
  .flat()
  .reverse();

/** Tries every input in every frame, for the few frames until all lines have ended in death. */
function deathAtBirth(start: Start, state: State): Impossibility | undefined {
  const inbox = state.player;
  if (start.grid.cells[inbox] !== El.INBOX) return undefined;
  const withoutInbox = { ...start, grid: { ...start.grid, cells: start.grid.cells.with(inbox, El.SPACE) } };
  if (mayAppear(withoutInbox, (element) => isPlayer(element) || element === El.REPLICATOR)) return undefined;
  while (isPlayer(state.cells[inbox]) && state.cells[inbox] !== El.GUY && state.status !== Status.Timeout) {
    if (state.frame > LONGEST_BIRTH) return undefined;
    step(state, Input.Idle);
  }
  const inputs = INPUTS.filter((input) => start.settings.diagonalMovement || (input & 1) === 0);
  let lines = 0;
  const mayLive = (from: State, depth: number): boolean => {
    // Once chance has had a say, another seed might end otherwise.
    if (from.tapePlace > 0 || from.status === Status.Exited || ++lines > MOST_LINES) return true;
    if (!isPlayer(from.cells[from.player]) && !from.cells.some(isPlayer)) return false;
    if (depth === HORIZON) return true;
    const next = from.clone();
    return inputs.some((input) => {
      step(next.copyFrom(from), input);
      return mayLive(next, depth + 1);
    });
  };
  return mayLive(state, 0)
    ? undefined
    : { name: 'death-at-birth', reason: 'the player dies at birth, whatever he does' };
}
