// Playing, recording and verifying solutions.
import type { Point } from '../../grid/geometry.js';
import { pointOf } from '../../grid/grid.js';
import type { ReplayResult } from '../engine.js';
import { step } from './engine/engine.js';
import { illegality, startPlay } from './engine/start.js';
import { type State, Status } from './engine/state.js';
import { Input, type Level, type Luck, MAP_SIZE, type Move, type Solution } from './level.js';

/** The most that a .tws file can count. */
const MAX_TICKS = 2 ** 23;

const LOSSES: Readonly<Record<Status, string>> = {
  [Status.Playing]: 'the moves ran out',
  [Status.Won]: '',
  [Status.Drowned]: 'Chip drowned',
  [Status.Burned]: 'Chip burned',
  [Status.Bombed]: 'Chip stepped on a bomb',
  [Status.Collided]: 'Chip was hit by a monster or a block',
  [Status.OutOfTime]: 'the time ran out',
};

/** Why a game that has stopped was not won. */
export function lossOf({ status }: State): string {
  return LOSSES[status];
}

/** Plays a legal level to its end. Like Tile World, it gives up once the moves and the stored time have both run out. */
export function playSolution(level: Level, solution: Solution, afterTick?: (state: State) => void): State {
  const { moves } = solution;
  const state = startPlay(level, solution);
  const end = lengthOf(solution);
  for (let next = 0; state.status === Status.Playing && state.tick < end; ) {
    step(state, moves[next]?.tick === state.tick ? moves[next++].input : Input.None);
    afterTick?.(state);
  }
  return state;
}

export function verifySolution(level: Level, solution: Solution): ReplayResult {
  const fault = illegality(level);
  if (fault) return { level: 1, won: false, frame: 0, cause: `the Lynx rules do not allow this level: ${fault}` };
  const end = playSolution(level, solution);
  const won = end.status === Status.Won;
  return { level: 1, won, frame: end.tick, ...(won ? {} : { cause: lossOf(end) }) };
}

/** The solution that one input for each tick makes, if it wins from a fresh start. */
export function recordSolution(level: Level, luck: Luck, inputs: ArrayLike<Input>): Solution | undefined {
  const state = startPlay(level, luck);
  const moves: Move[] = [];
  while (state.status === Status.Playing && state.tick < inputs.length) {
    const { tick } = state;
    if (inputs[tick] !== Input.None) moves.push({ tick, input: inputs[tick] });
    step(state, inputs[tick]);
  }
  if (state.status !== Status.Won) return undefined;
  // Tile World skips a solution without moves. On the last tick Chip is under way, so this one changes nothing.
  if (moves.length === 0) moves.push({ tick: state.tick - 1, input: Input.North });
  const { seed, stepping, randomForce } = luck;
  return { seed, stepping, randomForce, ticks: state.tick, moves };
}

/** A level has room for one solution, so it takes this one unless its own wins as fast. */
export function withFaster(level: Level, solution: Solution): Level {
  const stored = level.solution && verifySolution(level, level.solution);
  return stored?.won && stored.frame <= solution.ticks ? level : { ...level, solution };
}

/** One input for each tick of a solution. */
export function inputsOf(solution: Solution): Uint8Array {
  const inputs = new Uint8Array(lengthOf(solution));
  for (const { tick, input } of solution.moves) inputs[tick] = input;
  return inputs;
}

const LETTERS = [
  [Input.North, 'N'],
  [Input.South, 'S'],
  [Input.West, 'W'],
  [Input.East, 'E'],
] as const;

/** Each move as its tick and its direction: `0E 4E 9NW`. */
export function makeMoves({ moves }: Solution): string {
  return moves
    .map(({ tick, input }) => tick + LETTERS.map(([key, letter]) => (input & key ? letter : '')).join(''))
    .join(' ');
}

/** The cells that Chip passes, in order. Empty unless the solution wins. */
export function routeOf(level: Level, solution: Solution): Point[] {
  if (level.ruleset !== 'lynx' || illegality(level)) return [];
  const cells = [startPlay(level, solution).chip.cell];
  const end = playSolution(level, solution, ({ chip }) => {
    if (chip.cell !== cells.at(-1)) cells.push(chip.cell);
  });
  return end.status === Status.Won ? cells.map((cell) => pointOf(MAP_SIZE, cell)) : [];
}

function lengthOf({ ticks, moves }: Solution): number {
  return Math.min(MAX_TICKS, Math.max(ticks, (moves.at(-1)?.tick ?? 0) + 1));
}
