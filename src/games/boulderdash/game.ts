import { gridRows } from '../../grid/grid.js';
import type { Scene } from '../../pixels/picture.js';
import type { Attempt } from '../attempts.js';
import type { ReplayResult, Solved } from '../engine.js';
import type { CaveSet } from '../format.js';
import type { PlayableGame } from '../game.js';
import { buildCave } from './build.js';
import { type Cave, type Header, LEVELS, levelCount, newHeader, type Replay } from './cave.js';
import { recolor } from './color-schemes.js';
import { ELEMENT_TABLE } from './element-table.js';
import { PLAIN } from './elements.js';
import { FIXED_SEED, flattenCave } from './flatten.js';
import { amiga } from './formats/amiga/amiga.js';
import { withAmigaLevel } from './formats/amiga/to-cave.js';
import { bdcff } from './formats/bdcff.js';
import { learn } from './learning/learn.js';
import { Level } from './level.js';
import { confirm } from './making/confirm.js';
import { measure, terms } from './making/examine.js';
import { furnish } from './making/furnish.js';
import { judge } from './making/judge.js';
import { prove } from './making/prove.js';
import { screen } from './making/screen.js';
import { store } from './making/store.js';
import { mend } from './mending/mend.js';
import { makeMoves } from './moves.js';
import { campaign, play, recording } from './playing.js';
import { doubtOf } from './proofs/proofs.js';
import { recordReplay, routeOf, verifyReplay, withoutFalseClaims, withReplay } from './replay.js';
import { rerollSeeds } from './reroll.js';
import { caveWith, headerWith } from './restyle.js';
import { solveLevel } from './solver/solve.js';
import { tileSet } from './sprites/tiles.js';
import { planOf } from './story.js';
import { vocabulary } from './vocabulary.js';

/** Stands for an element that has no map code of its own. */
const NO_CODE = '?';

function scene(cave: Cave, level: number): Scene {
  const tiles = tileSet(withAmigaLevel(cave, level).colors, cave.settings);
  for (const replay of cave.replays.filter((it) => it.level === level)) {
    const start = buildCave(cave, level, replay.seed);
    const route = routeOf(start, replay.moves);
    if (route.length > 0) return { grid: start.grid, tiles, route };
  }
  return { grid: buildCave(cave, level, FIXED_SEED).grid, tiles, route: [] };
}

function resultOf(cave: Cave, replay: Replay): ReplayResult | Attempt {
  const result = verifyReplay(cave, replay);
  return result.won || replay.success ? result : { ...result, isAttempt: true };
}

function solve(cave: Cave, level: number, { budget }: { budget: number }): Solved<Cave> {
  const start = buildCave(cave, level, FIXED_SEED);
  const result = solveLevel(start, { budget });
  const { simulated } = result;
  if (result.verdict !== 'won') {
    const doubt = result.verdict === 'impossible' ? doubtOf(cave, start) : undefined;
    const reason = `as it was read, ${result.reason}; but the cave was only partly understood: ${doubt}`;
    const honest = withoutFalseClaims(cave, level);
    return { ...result, ...(doubt && { verdict: 'unknown', reason }), ...(honest !== cave && { cave: honest }) };
  }
  const replay = recordReplay(start, result.moves);
  if (!replay) return { verdict: 'unknown', reason: 'the moves that were found did not win again', simulated };
  const solved = withReplay(cave, replay);
  const plan = planOf(Level.of(start), replay.moves);
  return { verdict: 'won', seed: replay.seed, moves: makeMoves(replay.moves), plan, simulated, cave: solved };
}

function mapRows(cave: Cave, level: number): string[] {
  const { grid } = buildCave(cave, level, FIXED_SEED);
  return gridRows(grid, (element) => ELEMENT_TABLE[PLAIN[element]].code ?? NO_CODE);
}

function creditEachCave({ header, caves }: CaveSet<Cave, Header>): CaveSet<Cave, Header> {
  return {
    header: { ...header, author: '' },
    caves: caves.map((cave) => ({ ...cave, author: cave.author || header.author })),
  };
}

export const boulderdash: PlayableGame<Cave, Header> = {
  name: 'boulderdash',
  noun: 'cave',
  levels: LEVELS.length,
  vocabulary,
  formats: [bdcff, amiga],
  caves: {
    describe: (cave) => ({ name: cave.name, author: cave.author, remark: cave.remark, levels: levelCount(cave) }),
    relabel: (cave, { name, remark }) => ({ ...cave, name, remark }),
    terms,
    mapRows,
    scene,
  },
  sets: { newHeader, headerWith, authorOf: ({ author }) => author, creditEachCave },
  maker: { furnish, screen, prove, judge, confirm, store, recolor },
  engine: {
    conventions: { snaps: true, signsReplays: true, waitsForPress: false },
    play,
    campaign,
    recording,
    verify: (cave) => cave.replays.map((replay) => resultOf(cave, replay)),
    measure,
    solve,
  },
  tools: { reroll: rerollSeeds, learn, flatten: (cave) => flattenCave(cave), caveWith, mend },
};
