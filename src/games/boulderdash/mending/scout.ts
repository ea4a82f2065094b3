// Where the player can get to alive, found by trying moves in the real engine. It proves nothing: it tells where to mend.
import { El } from '../element-ids.js';
import { look } from '../engine/cells.js';
import { STRAIGHT } from '../engine/directions.js';
import { startPlay, step } from '../engine/engine.js';
import { type State, Status } from '../engine/state.js';
import { Input } from '../input.js';
import { Kind } from '../kinds.js';
import { hasWon, isSafe } from '../pilot/pilot.js';
import { isPlayer, LONGEST_BIRTH } from '../proofs/proofs.js';
import type { EditedLevel } from './draft.js';
import { type Effort, Overhead } from './effort.js';
import { roomyTime } from './terms.js';

export interface Scouting {
  /** The game as the player can first move. */
  readonly born: State;
  /** By cell: the frames from then until he is first there, or -1. */
  readonly arrivals: Int32Array;
  readonly reached: readonly number[];
  readonly touchesExit: boolean;
}

const INPUTS: readonly Input[] = [Input.Idle, ...STRAIGHT.map((direction): Input => direction as number)];
/** A player who lives for this many frames has got away from his birth. */
export const GETAWAY = 24;
const MOST_LINES = 250;
/** A cell is gone on from at so many different times, since a way that is shut may open. */
const VISITS = 3;
/** Cells that the states of one frame may hold between them, which bounds the memory. */
const STORED_CELLS = 8_000_000;

/** The game once the player can move, or as he is lost. */
function birthOf({ start }: EditedLevel, effort: Effort): State {
  const state = startPlay(start);
  state.timeMs = state.rules.toMs(roomyTime(start));
  const isComing = (): boolean => {
    const element = state.cells[state.player];
    if (element === El.INBOX || (element >= El.GUYBIRTH1 && element <= El.GUYBIRTH3)) return true;
    return !isSafe(state) && state.cells.some(isPlayer);
  };
  while (state.frame < LONGEST_BIRTH && state.status !== Status.Dead && isComing()) step(state, Input.Idle);
  effort.spent += state.frame + Overhead.Game;
  return state;
}

/** Whether the player can live for so many frames after his birth. */
export function survives(draft: EditedLevel, effort: Effort, frames: number): boolean {
  const born = birthOf(draft, effort);
  let lines = 0;
  const getsAway = (from: State): boolean => {
    if (hasWon(from) || from.frame === born.frame + frames) return true;
    const next = from.clone();
    return INPUTS.some((input) => {
      if (lines === MOST_LINES || isWasted(draft, from, input)) return false;
      lines++;
      step(next.copyFrom(from), input);
      return isSafe(next) && getsAway(next);
    });
  };
  const lives = isSafe(born) && getsAway(born);
  effort.spent += lines;
  return lives;
}

function isWasted({ kinds }: EditedLevel, state: State, input: Input): boolean {
  return input !== Input.Idle && kinds[look(state, state.player, input as number)] >= Kind.Amoeba;
}

/** For a draft whose player lives. */
export function scout(draft: EditedLevel, effort: Effort): Scouting {
  const born = birthOf(draft, effort);
  const area = born.cells.length;
  const arrivals = new Int32Array(area).fill(-1);
  const visits = new Uint8Array(area);
  const reached = [born.player];
  const spare: State[] = [];
  let touchesExit = false;
  arrivals[born.player] = 0;
  for (let states = [born.clone()], frame = 1; states.length > 0 && !effort.isSpent; frame++) {
    const later = new Map<number, State>();
    for (const state of states) {
      touchesExit ||= STRAIGHT.some((direction) => draft.kinds[look(state, state.player, direction)] === Kind.Exit);
      for (const input of INPUTS) {
        if (isWasted(draft, state, input)) continue;
        const next = spare.pop()?.copyFrom(state) ?? state.clone();
        step(next, input);
        effort.spent++;
        const cell = next.player;
        const isNew = !later.has(cell) && visits[cell] < VISITS && later.size * area < STORED_CELLS;
        if (!isNew || !isSafe(next) || hasWon(next)) {
          spare.push(next);
          continue;
        }
        later.set(cell, next);
        visits[cell]++;
        if (arrivals[cell] >= 0) continue;
        arrivals[cell] = frame;
        reached.push(cell);
      }
      spare.push(state);
    }
    states = [...later.values()];
  }
  return { born, arrivals, reached, touchesExit };
}
