import { counted } from '../../diagnostics/words.js';
import type { Solved } from '../engine.js';
import type { PlayableGame } from '../game.js';
import { kouriku as format } from './formats/kouriku.js';
import type { Header, Level } from './level.js';
import { confirm } from './making/confirm.js';
import { describe, elementMap, measure, relabel, terms } from './making/examine.js';
import { furnish } from './making/furnish.js';
import { judge } from './making/judge.js';
import { prove } from './making/prove.js';
import { screen } from './making/screen.js';
import { mapRows } from './map-codes.js';
import { campaign, play, recording } from './playing.js';
import { verifySolution } from './replay.js';
import { scene } from './scene.js';
import { solveLevel } from './solver.js';
import { planOf } from './story.js';
import { vocabulary } from './vocabulary.js';
import { storedMoves } from './world.js';

function solve(level: Level, _: number, options: { readonly budget: number }): Solved<Level> {
  const result = solveLevel(level, options);
  const { verdict, simulated } = result;
  if (result.verdict !== 'won') return { verdict, reason: result.reason, simulated };
  const { solution } = result;
  const summary = solution ? `in ${counted(solution.length, 'move')}, the fewest: ${solution}` : 'without a move';
  const isStoredAsShort = level.solution?.length === solution.length && storedMoves(level) !== undefined;
  const plan = planOf(level, solution);
  return { verdict, moves: solution, summary, plan, simulated, cave: isStoredAsShort ? level : { ...level, solution } };
}

export const kouriku: PlayableGame<Level, Header> = {
  name: 'kouriku',
  noun: 'level',
  levels: 1,
  vocabulary,
  formats: [format],
  caves: { describe, relabel, terms, mapRows, scene, elementMap },
  sets: { newHeader: (name) => ({ name }) },
  maker: { furnish, screen, prove, judge, confirm },
  engine: {
    conventions: { snaps: false, signsReplays: false, waitsForPress: true },
    play,
    campaign,
    recording,
    verify: (level) => (level.solution === undefined ? [] : [verifySolution(level, level.solution)]),
    measure,
    solve,
  },
};
