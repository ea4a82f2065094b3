// Playing a stored replay, and making one.
import type { Point } from '../../grid/geometry.js';
import { pointOf } from '../../grid/grid.js';
import type { ReplayResult } from '../engine.js';
import { buildCave } from './build.js';
import { type Cave, levelCount, newReplay, type Replay } from './cave.js';
import { checksum } from './digest.js';
import { El } from './element-ids.js';
import { ELEMENT_NAMES } from './elements.js';
import { has, look } from './engine/cells.js';
import { opposite, STRAIGHT } from './engine/directions.js';
import { startPlay, step, timeBonus } from './engine/engine.js';
import { flyBlast } from './engine/explosions.js';
import type { Start } from './engine/start.js';
import { type State, Status } from './engine/state.js';
import { Flag } from './flags.js';
import { Input } from './input.js';

export const SOLVER_NAME = 'Cavewright';

/** Whether GDash would stop here: at a win, a timeout, or fire pressed while dead. */
function endsReplay(state: State, input: Input): boolean {
  if (state.status === Status.Dead) return (input & Input.Fire) !== 0;
  return state.status === Status.Exited || state.status === Status.Timeout;
}

/** Plays moves from a fresh start, and shows `watch` the state after each frame. Returns the last state. */
export function playMoves(start: Start, moves: ArrayLike<Input>, watch?: (state: State) => void): State {
  const state = startPlay(start);
  for (let i = 0; i < moves.length; i++) {
    step(state, moves[i]);
    watch?.(state);
    if (endsReplay(state, moves[i])) break;
  }
  return state;
}

/** A replay of moves that win, or undefined if they do not. */
export function recordReplay(start: Start, moves: ArrayLike<Input>, player = SOLVER_NAME): Replay | undefined {
  let playedMs = 0;
  const end = playMoves(start, moves, (state) => {
    playedMs += state.frameMs;
  });
  if (end.status !== Status.Exited) return undefined;
  return newReplay({
    level: start.level,
    seed: start.seed,
    moves: Uint8Array.from(moves).slice(0, end.frame),
    player,
    score: end.score + timeBonus(end),
    duration: Math.ceil(playedMs / end.rules.second),
    success: true,
    checksum: checksum(start.grid.cells),
  });
}

function hasPlayer(state: State): boolean {
  return has(state.cells[state.player], Flag.Player);
}

export function verifyReplay(cave: Cave, { level, seed, moves, checksum: expected }: Replay): ReplayResult {
  if (level < 1 || level > levelCount(cave))
    return { level, won: false, frame: 0, cause: `there is no level ${level}` };
  const start = buildCave(cave, level, seed);
  let lastSeen = 0;
  const end = playMoves(start, moves, (state) => {
    if (hasPlayer(state) || state.cells[state.player] === El.INBOX) lastSeen = state.frame;
  });
  if (end.status === Status.Exited) return { level, won: true, frame: end.frame };
  const died = lastSeen < end.frame && (end.status === Status.Alive || end.status === Status.Dead);
  const frame = died ? lastSeen + 1 : end.frame;
  const cause = died ? causeOfDeath(playMoves(start, moves.subarray(0, lastSeen)), moves[lastSeen]) : causeOfStop(end);
  const changed = expected !== 0 && expected !== checksum(start.grid.cells);
  return {
    level,
    won: false,
    frame,
    cause: changed ? `${cause} (the cave has changed since the replay was recorded)` : cause,
  };
}

function causeOfStop(state: State): string {
  if (state.status === Status.Timeout) return 'the time ran out';
  if (!hasPlayer(state)) return 'the moves ran out before a player was born';
  if (state.gateOpen) return 'the moves ran out before the exit';
  return `the moves ran out with ${state.diamonds} of ${state.diamondsNeeded} diamonds`;
}

/** `state` is the last in which the player lived. */
function causeOfDeath(state: State, input: Input): string {
  if (state.cells[state.player] === El.INBOX) return 'the inbox was destroyed';
  if (!hasPlayer(state)) return 'no player was born';
  const { x, y } = pointOf(state.rules.topology, state.player);
  const place = `at ${x},${y}`;
  if (input & Input.Suicide) return `the player gave up ${place}`;
  if (state.doomed) return `a dummy was harmed, which killed the player ${place}`;
  const above = look(state, state.player, opposite(state.gravity));
  if (state.rules.fallers[above]?.falling === above) return `the player was hit by ${ELEMENT_NAMES[above]} ${place}`;
  const fly = STRAIGHT.map((direction) => look(state, state.player, direction)).find(
    (it) => flyBlast(state.rules.settings, it) !== undefined,
  );
  return fly === undefined
    ? `the player was killed ${place}`
    : `the player was caught by ${ELEMENT_NAMES[fly]} ${place}`;
}

/** The cells that the player passes in a replay that wins; none if it loses. */
export function routeOf(start: Start, moves: Uint8Array): Point[] {
  const cells: number[] = [];
  const end = playMoves(start, moves, ({ player, status }) => {
    if (status !== Status.Unborn && player !== cells.at(-1)) cells.push(player);
  });
  if (end.status !== Status.Exited) return [];
  // The game stops following the player in the frame in which he leaves.
  if (!end.fire) cells.push(end.around[end.player * 8 + end.direction]);
  return cells.map((cell) => pointOf(start.grid, cell));
}

/** Whether the replay has a checksum, and that is not its level's. */
export function isStale(replay: Replay, cave: Cave): boolean {
  return (
    replay.checksum !== 0 && (replay.checksum | 0) !== checksum(buildCave(cave, replay.level, replay.seed).grid.cells)
  );
}

/**
 * Adds a winning replay, unless a stored one wins that level in the same frame. It replaces those of the solver's that
 * lose, or that were made for the cave as it once was.
 */
export function withReplay(cave: Cave, replay: Replay): Cave {
  const { level } = replay;
  const kept = cave.replays.filter(
    (it) => it.level !== level || it.player !== SOLVER_NAME || (verifyReplay(cave, it).won && !isStale(it, cave)),
  );
  const { frame } = verifyReplay(cave, replay);
  const stored = kept.filter((it) => it.level === level).map((it) => verifyReplay(cave, it));
  const replays = stored.some((it) => it.won && it.frame === frame) ? kept : [...kept, replay];
  const isSame = kept.length === cave.replays.length && replays === kept;
  return withoutFalseClaims(isSame ? cave : { ...cave, replays }, level);
}

/** The cave, in which no replay of this level says that it wins if it does not. */
export function withoutFalseClaims(cave: Cave, level: number): Cave {
  const replays = cave.replays.map((it) =>
    it.level === level && it.success && !verifyReplay(cave, it).won ? { ...it, success: false } : it,
  );
  return replays.every((it, index) => it === cave.replays[index]) ? cave : { ...cave, replays };
}
