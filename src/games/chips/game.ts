import type { Diagnostic } from '../../diagnostics/diagnostics.js';
import type { Solved } from '../engine.js';
import type { PlayableGame } from '../game.js';
import { hasUnknownTile, illegality } from './engine/start.js';
import { FORMATS } from './formats/index.js';
import type { Header, Level } from './level.js';
import { describe, measure, relabel, terms } from './making/examine.js';
import { cornerOf, furnish } from './making/furnish.js';
import { judge } from './making/judge.js';
import { confirm } from './making/needs.js';
import { prove } from './making/prove.js';
import { screen } from './making/screen.js';
import { mapRows } from './map-codes.js';
import { campaign, play, recording } from './playing.js';
import { makeMoves, verifySolution, withFaster } from './replay.js';
import { scene } from './scene.js';
import { solveLevel } from './solver/solve.js';
import { planOf } from './story.js';
import { vocabulary } from './vocabulary.js';

function refusal({ ruleset }: Level): Diagnostic | undefined {
  if (ruleset === 'lynx') return undefined;
  return {
    severity: 'error',
    message: 'this set is for the MS rules, which Cavewright does not play',
    hint: 'to play it by the Lynx rules, write the two lines file=PATH/TO/SET.dat and ruleset=lynx into a .dac file, and open that',
  };
}

function solve(level: Level, _: number, options: { readonly budget: number }): Solved<Level> {
  const fault = illegality(level);
  const result = fault
    ? ({ verdict: 'impossible', reason: `the Lynx rules do not allow it: ${fault}`, simulated: 0 } as const)
    : solveLevel(level, options);
  const doubt = level.doubt ?? (hasUnknownTile(level) && 'a tile of unknown meaning was taken for a wall');
  if (result.verdict === 'impossible' && doubt) {
    return { ...result, verdict: 'unknown', reason: `${result.reason}; but ${doubt}` };
  }
  if (result.verdict !== 'won') return result;
  const { solution, simulated } = result;
  return {
    verdict: 'won',
    seed: solution.seed,
    moves: makeMoves(solution),
    plan: planOf(level, solution),
    simulated,
    cave: withFaster(level, solution),
  };
}

export const chips: PlayableGame<Level, Header> = {
  name: 'chips',
  noun: 'level',
  levels: 1,
  vocabulary,
  formats: FORMATS,
  caves: { describe, relabel, terms, mapRows, scene },
  sets: { newHeader: () => ({ ruleset: 'lynx' }) },
  maker: { furnish, cornerOf, screen, prove, judge, confirm },
  engine: {
    conventions: { snaps: false, signsReplays: false, waitsForPress: true },
    refusal,
    play: (level, _, seed) => play(level, seed),
    campaign,
    recording,
    verify: (level) => (level.solution ? [verifySolution(level, level.solution)] : []),
    measure,
    solve,
  },
};
