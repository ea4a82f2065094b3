import { buildCave } from '../../dist/games/boulderdash/build.js';
import type { Cave } from '../../dist/games/boulderdash/cave.js';
import { digest } from '../../dist/games/boulderdash/digest.js';
import { ELEMENT_NAMES, PLAIN } from '../../dist/games/boulderdash/elements.js';
import { startPlay, step } from '../../dist/games/boulderdash/engine/engine.js';
import { type State, Status } from '../../dist/games/boulderdash/engine/state.js';
import { parseMoves } from '../../dist/games/boulderdash/moves.js';
import { firstDifference, hexDigest } from './compare.js';

export interface PlayLine {
  readonly cave: number;
  readonly level: number;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  readonly start: string;
  readonly moves: string;
  /** Four hex digits a frame. */
  readonly frames: string;
  readonly end: { frame: number; digest: string; player: string; diamonds: number; score: number; timeMs: number };
  readonly cells?: readonly number[];
  /** Per frame: its duration, the time left, then pairs of cell index and element. */
  readonly changes?: readonly (readonly number[])[];
}

const FRAME_DIGITS = 4;
const STATUS_NAMES: Readonly<Record<Status, string>> = {
  [Status.Unborn]: 'unborn',
  [Status.Alive]: 'alive',
  [Status.Dead]: 'dead',
  [Status.Exited]: 'exited',
  [Status.Timeout]: 'timeout',
};

export function checkPlay(cave: Cave, line: PlayLine): string | undefined {
  const difference = playDifference(cave, line);
  return difference && `level ${line.level}: ${difference}`;
}

function playDifference(cave: Cave, line: PlayLine): string | undefined {
  const start = buildCave(cave, line.level, line.seed);
  const { width, height, cells } = start.grid;
  const expected = line.cells && [...line.cells];
  const drawn = wrongCell(cells, expected, width) ?? firstDifference({ width, height, start: hexDigest(cells) }, line);
  if (drawn) return `at the start: ${drawn}`;

  const state = startPlay(start);
  const moves = parseMoves(line.moves);
  const frames = line.frames.length / FRAME_DIGITS;
  if (moves.length < frames) return `${moves.length} moves cannot play ${frames} frames`;
  for (let frame = 0; frame < frames; frame++) {
    step(state, moves[frame]);
    const changes = line.changes?.[frame];
    const wanted = line.frames.slice(frame * FRAME_DIGITS, (frame + 1) * FRAME_DIGITS);
    const difference =
      (changes && wrongChange(state, changes, expected, width)) ??
      firstDifference({ digest: shortDigest(state.cells) }, { digest: wanted });
    if (difference) return `frame ${frame + 1}: ${difference}`;
  }
  const { frame, diamonds, score, timeMs } = state;
  const end = { frame, digest: hexDigest(state.cells), player: STATUS_NAMES[state.status], diamonds, score, timeMs };
  const difference = firstDifference(end, line.end);
  return difference && `at the end: ${difference}`;
}

/** Brings `expected` up to date, and compares the state with it. */
function wrongChange(
  state: State,
  changes: readonly number[],
  expected: number[] | undefined,
  width: number,
): string | undefined {
  const [frameMs, timeMs, ...pairs] = changes;
  if (expected) for (let i = 0; i < pairs.length; i += 2) expected[pairs[i]] = pairs[i + 1];
  return (
    wrongCell(state.cells, expected, width) ??
    firstDifference({ frameMs: state.frameMs, timeMs: state.timeMs }, { frameMs, timeMs })
  );
}

function wrongCell(cells: Uint16Array, expected: readonly number[] | undefined, width: number): string | undefined {
  if (!expected) return undefined;
  const index = cells.findIndex((element, at) => PLAIN[element] !== PLAIN[expected[at]]);
  if (index < 0) return undefined;
  const place = `${index % width},${Math.floor(index / width)}`;
  return `cell ${place} is ${ELEMENT_NAMES[cells[index]]}, expected ${ELEMENT_NAMES[expected[index]]}`;
}

function shortDigest(cells: Uint16Array): string {
  const full = digest(cells);
  return ((full >>> 16) ^ (full & 0xffff)).toString(16).padStart(FRAME_DIGITS, '0');
}
