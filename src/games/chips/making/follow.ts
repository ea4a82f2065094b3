// A player who knows the solution's route but not its timing. He may wait, and step aside, to let a monster by.
import { cellDistance } from '../../../grid/grid.js';
import { Heap } from '../../../search/heap.js';
import { NOWHERE, neighbour } from '../engine/compass.js';
import { step } from '../engine/engine.js';
import { footing } from '../engine/passage.js';
import { startPlay } from '../engine/start.js';
import { type State, Status } from '../engine/state.js';
import { SURFACES, Surface } from '../engine/terrain.js';
import { CELLS, Input, inputOf, type Level, type Luck, SIDE, type Solution } from '../level.js';
import { inputsOf } from '../replay.js';
import { DIRECTIONS, Direction, Tile } from '../tiles.js';

/** What a person may get in place of the solution's luck. */
export const OTHER_LUCKS: readonly Luck[] = [
  { seed: 20_011, stepping: 4, randomForce: Direction.South },
  { seed: 77_003, stepping: 0, randomForce: Direction.West },
];

/** The ticks that a step takes. From a standstill he sets off on one tick of each beat, which he cannot choose. */
const BEAT = 4;
/** How far he strays from the route, in cells. */
const LEEWAY = 4;
/** How many steps of the route he may leave out, if nothing happens on them. */
const SHORTCUT = 12;
/** A step nearer to the end is worth this many ticks of delay. */
const EAGERNESS = 6 * BEAT;
/** Bounds the ticks that are simulated. */
const BUDGET = { least: 12_000, perStep: 60 };
const PLAIN_GROUND: readonly Tile[] = [Tile.Floor, Tile.Gravel, Tile.Hint];

/** One move of Chip's, from rest to rest. */
interface Stride {
  readonly from: number;
  readonly to: number;
  readonly input: Input;
  /** It changes nothing but his place. */
  readonly isPlain: boolean;
}

interface Attempt {
  readonly state: State;
  /** The stride that he has to make next. */
  readonly next: number;
}

export function stridesOf(level: Level, solution: Solution): Stride[] {
  const inputs = inputsOf(solution);
  const state = startPlay(level, solution);
  const before = state.clone();
  const strides: Stride[] = [];
  const isOn = (): boolean => state.status === Status.Playing && state.tick < inputs.length;
  while (isOn()) {
    before.copyFrom(state);
    const input = inputs[state.tick] || state.input;
    step(state, input);
    if (!hasMoved(state, before)) continue;
    const isPlain = isPlainCell(before, state.chip.cell);
    while (isOn() && state.chip.distance > 0) step(state, inputs[state.tick]);
    strides.push({ from: before.chip.cell, to: state.chip.cell, input, isPlain });
  }
  return strides;
}

/** Whether he wins if he first sets off on the tick `start`, and after each stop a whole number of beats later. */
export function canFollow(level: Level, strides: readonly Stride[], luck: Luck, start: number): boolean {
  const first = startPlay(level, luck);
  while (first.status === Status.Playing && first.tick < start) step(first, Input.None);
  if (first.status !== Status.Playing) return first.status === Status.Won;
  const queue = new Heap<Attempt>();
  queue.push({ state: first, next: rejoined(strides, 0, first.chip.cell) }, 0);
  const seen = new Set<number>();
  let budget = BUDGET.least + BUDGET.perStep * strides.length;
  for (let attempt = queue.pop(); attempt && budget > 0; attempt = queue.pop()) {
    const stride = strides[attempt.next];
    for (const input of choicesOf(attempt.state, stride)) {
      const state = attempt.state.clone();
      const isDone = play(state, attempt.state, input, start);
      budget -= state.tick - attempt.state.tick + 1;
      if (state.status === Status.Won) return true;
      if (!isDone) continue;
      const { cell } = state.chip;
      const isMade = attempt.state.chip.cell === stride.from && cell === stride.to;
      const next = rejoined(strides, Math.min(attempt.next + Number(isMade), strides.length - 1), cell);
      const astray = cellDistance(SIDE, cell, strides[next].from);
      const key = (state.tick * strides.length + next) * CELLS + cell;
      if (seen.has(key) || (astray > LEEWAY && footing(state, state.chip) === Surface.Firm)) continue;
      seen.add(key);
      queue.push({ state, next }, state.tick + EAGERNESS * (strides.length - next + astray));
    }
  }
  return false;
}

function hasMoved({ chip }: State, before: State): boolean {
  return chip.distance > 0 || chip.cell !== before.chip.cell;
}

function isPlainCell(state: State, cell: number): boolean {
  const tile = state.terrain[cell];
  return (PLAIN_GROUND.includes(tile) || SURFACES[tile] !== Surface.Firm) && state.occupant(cell)?.kind !== Tile.Block;
}

function choicesOf(state: State, stride: Stride): Set<Input> {
  const { cell } = state.chip;
  const choices = new Set([cell === stride.from ? stride.input : Input.None, Input.None]);
  if (footing(state, state.chip) === Surface.Ice) return choices;
  for (const direction of DIRECTIONS) {
    const side = neighbour(cell, direction);
    if (side !== NOWHERE && isPlainCell(state, side)) choices.add(inputOf(direction));
  }
  return choices;
}

/** Makes one move, or waits for the beat. False if he dies or walks into something. */
function play(state: State, before: State, input: Input, start: number): boolean {
  step(state, input);
  if (input !== Input.None && !hasMoved(state, before) && footing(state, state.chip) === Surface.Firm) return false;
  const isWaiting = (): boolean => !hasMoved(state, before) && (state.tick - start) % BEAT !== 0;
  while (state.status === Status.Playing && (state.chip.distance > 0 || isWaiting())) step(state, Input.None);
  return state.status === Status.Playing;
}

/** The latest stride from this cell that he can skip to. */
function rejoined(strides: readonly Stride[], next: number, cell: number): number {
  let found = next;
  const end = Math.min(next + SHORTCUT, strides.length - 1);
  for (let index = next; index < end && strides[index].isPlain; index++)
    if (strides[index].to === cell) found = index + 1;
  return found;
}
