// What the wins of a cave are still good for once it has been changed.
import type { Account, RecordedSolution } from '../../workbench.js';
import { buildCave } from '../build.js';
import { type Cave, LEVELS, type Replay } from '../cave.js';
import { El } from '../element-ids.js';
import { FIXED_SEED } from '../flatten.js';
import { Level } from '../level.js';
import { makeMoves, parseMoves } from '../moves.js';
import { recordReplay, withoutFalseClaims, withReplay } from '../replay.js';
import { atLevel } from '../settings.js';
import { solve } from '../solver/solve.js';
import { planOf } from '../story.js';
import { levelsOf } from './paint.js';

/** Simulated frames. */
const RESUME_BUDGET = 150_000;
/** How much of an old win is played before the search takes over. Nothing tells where it now goes astray. */
const SHARES = [0.95, 0.85, 0.7, 0.55, 0.4, 0.25, 0.1];

type Game = Pick<Replay, 'moves' | 'seed'>;

/** The level's own come first. Those of other levels often win too, since levels tend to share a map. */
function gamesOf({ replays }: Cave, level: number, hints: readonly RecordedSolution[]): Game[] {
  const [own, others] = [replays.filter((it) => it.level === level), replays.filter((it) => it.level !== level)];
  return [...own, ...hints.map(gameOf), ...others];
}

function gameOf({ moves, seed = FIXED_SEED }: RecordedSolution): Game {
  return { moves: parseMoves(moves), seed };
}

export function confirm(
  cave: Cave,
  level: number,
  hints: readonly RecordedSolution[],
): (RecordedSolution & Account) | undefined {
  for (const { moves, seed } of gamesOf(cave, level, hints)) {
    const start = buildCave(cave, level, seed);
    const replay = recordReplay(start, moves);
    if (!replay) continue;
    const plan = planOf(Level.of(start), replay.moves);
    return { moves: makeMoves(replay.moves), seed, summary: `in ${replay.duration} s`, plan };
  }
  return undefined;
}

export function resume(cave: Cave, level: number, hints: readonly RecordedSolution[]): RecordedSolution | undefined {
  const [old] = gamesOf(cave, level, hints);
  if (!old) return undefined;
  const { moves, seed } = old;
  const openings = SHARES.map((share) => [...moves.subarray(0, Math.floor(share * moves.length))]);
  const request = { level: Level.of(buildCave(cave, level, seed)), openings, budget: RESUME_BUDGET };
  const { solution } = solve({ ...request, goal: { kind: 'win', tidy: true } });
  return solution && { moves: makeMoves(solution.moves), seed };
}

export function twinsOf(cave: Cave, level: number): number[] {
  const { timeValue: _, randSeed: __, ...bearing } = cave.settings;
  const lists = Object.values(bearing).filter((value) => typeof value === 'object');
  const prints = levelsOf(cave).map(({ level: each, grid, slimeRandom, outputsUsed }) => {
    const slime = grid.cells.includes(El.SLIME) ? slimeRandom : undefined;
    return JSON.stringify([grid.cells.join(), slime, outputsUsed, lists.map((list) => atLevel(list, each))]);
  });
  return LEVELS.filter((each) => prints[each - 1] === prints[level - 1]);
}

export function withSolution(cave: Cave, level: number, solution?: RecordedSolution): Cave {
  const game = solution && gameOf(solution);
  const replay = game && recordReplay(buildCave(cave, level, game.seed), game.moves);
  return replay ? withReplay(cave, replay) : withoutFalseClaims(cave, level);
}
