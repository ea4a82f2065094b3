import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildCave } from '../../../src/games/boulderdash/build.js';
import type { Cave } from '../../../src/games/boulderdash/cave.js';
import { CHEATS } from '../../../src/games/boulderdash/cheats.js';
import { El } from '../../../src/games/boulderdash/element-ids.js';
import { PLAIN } from '../../../src/games/boulderdash/elements.js';
import { visitCost } from '../../../src/games/boulderdash/engine/cells.js';
import { startPlay, step } from '../../../src/games/boulderdash/engine/engine.js';
import { Direction } from '../../../src/games/boulderdash/input.js';
import { play } from '../../../src/games/boulderdash/playing.js';
import type { Playing } from '../../../src/games/playing.js';
import { GAMES } from '../../../src/games/registry.js';

const HATCHED = 30;
const BLAST_COST = 1200;

function caveOf(rows: string[], settings = 'DiamondsRequired=2') {
  const wall = 'W'.repeat(rows[0].length + 2);
  const map = [wall, ...rows.map((row) => `W${row}W`), wall];
  const lines = [`Size=${wall.length} ${map.length}`, 'DiamondValue=10 25', settings, '[map]', ...map, '[/map]'];
  const text = `[BDCFF]\n[game]\n[cave]\n${lines.join('\n')}\n[/cave]\n[/game]\n[/BDCFF]\n`;
  return GAMES[0].formats[0].read(Buffer.from(text), 'set.bd').set.caves[0] as Cave;
}

function run(game: Playing, frames: number, move: number = Direction.None) {
  for (let i = 0; i < frames; i++) game.step(move);
  return game;
}

const started = (rows: string[], settings?: string) => run(play(caveOf(rows, settings), 1, 0), HATCHED);
const count = ({ grid }: Playing, element: El) => grid.cells.filter((it) => PLAIN[it] === element).length;
const figure = (game: Playing, label: string) => game.figures().find((it) => it.label === label)?.value;

describe('cheats', () => {
  it('a switches the amoeba to fast growth, and back', () => {
    const rows = ['PW....a....', ...Array(6).fill('WW.........')];
    const game = started(rows, 'AmoebaGrowthProb=0 1\nAmoebaTime=999');
    game.cheating?.use('a');
    const grown = count(run(game, 5), El.AMOEBA);
    expect(grown).toBeGreaterThan(1);
    game.cheating?.use('a');
    expect(count(run(game, 50), El.AMOEBA)).toBe(grown);
  });

  it('d collects all diamonds at their values, and opens the exit', () => {
    const game = started(['PXWddd']);
    game.cheating?.use('d');
    expect([game.points?.score, count(game, El.DIAMOND), figure(game, 'Diamonds')]).toEqual([45, 0, '3/2']);
    expect(run(game, 3, Direction.Right).status).toBe('won');
  });

  it('d waits for a quota that is counted at hatching', () => {
    const game = play(caveOf(['PXWddd'], 'DiamondsRequired=-1'), 1, 0);
    expect(game.cheating?.use('d')).toBe(false);
    run(game, HATCHED).cheating?.use('d');
    expect(figure(game, 'Diamonds')).toBe('3/2');
  });

  it('e gives each fly its own blast, also side by side', () => {
    const game = started(['PW.........', 'WW.cc...q..', 'WW.........']);
    game.cheating?.use('e');
    expect(game.cues()).toContain('blast');
    run(game, 10);
    expect([count(game, El.DIAMOND), count(game, El.SPACE)]).toEqual([12, 9]);
  });

  it('k leaves space where the flies were', () => {
    const game = started(['PW.c.q.']);
    game.cheating?.use('k');
    expect([count(game, El.SPACE), count(game, El.DIRT)]).toEqual([2, 3]);
  });

  it('t gives the whole time back', () => {
    const game = run(started(['P.X'], 'CaveTime=50'), 40);
    expect(figure(game, 'Time')).not.toBe('50');
    game.cheating?.use('t');
    expect(figure(game, 'Time')).toBe('50');
  });

  it('wakes a resting boulder when the cell below is cleared, and drops one that is placed', () => {
    const game = started(['PWrW W', 'WWWW W']);
    game.cheating?.use('left click', { x: 3, y: 2 });
    game.cheating?.use('right click', { x: 5, y: 1 });
    const { cells, width } = run(game, 4).grid;
    expect([...cells.keys()].filter((at) => cells[at] === El.BOULDER)).toEqual([2 * width + 3, 2 * width + 5]);
  });

  it.each([0, HATCHED])('ignores clicks on the player and off the map in frame %i', (frame) => {
    const game = run(play(caveOf(['PddX']), 1, 0), frame);
    for (const trigger of ['left click', 'right click']) {
      for (const cell of [
        { x: 1, y: 1 },
        { x: 6, y: 0 },
        { x: 0, y: 3 },
      ])
        expect(game.cheating?.use(trigger, cell)).toBe(false);
    }
    expect(run(game, 2 * HATCHED, Direction.Right).recorded('Ada')?.replays).toHaveLength(1);
  });

  it.each(CHEATS.map(({ trigger }) => trigger))('records no replay after %s, nor does a copy', (trigger) => {
    const game = started(['PddX']);
    expect(game.cheating?.use(trigger, { x: 0, y: 0 })).toBe(true);
    const copy = run(game.clone(), 9, Direction.Right);
    expect([copy.status, copy.recorded('Ada')]).toEqual(['won', undefined]);
  });

  it('keeps the running cost right, and leaves no cell asleep that should act', () => {
    const cave = caveOf(['P.r.d.rr.a', '..c ..d ..', 'r.  .q  rd', '.dr.w. ...', '..X..rd...']);
    const turn = fc.tuple(fc.constantFrom(...CHEATS), fc.nat(11), fc.nat(6), fc.nat(4));
    const property = fc.property(fc.array(turn, { maxLength: 12 }), (turns) => {
      const state = startPlay(buildCave(cave, 1, 0));
      let killsPaidFor = 0;
      for (const [cheat, x, y, frames] of turns) {
        cheat.use(state, { x, y });
        const scanned = [...state.cells.subarray(state.scanStart, state.scanEnd)];
        const blasts = (state.kills - killsPaidFor) * BLAST_COST;
        expect(state.work).toBe(scanned.reduce((sum, it) => sum + visitCost(it), blasts));
        expect(state.restingWork).toBe(scanned.reduce((sum, it) => sum + visitCost(PLAIN[it]), 0));
        const awake = state.clone();
        for (let at = state.scanStart; at < state.scanEnd; at++) awake.active[at >> 5] |= 1 << at;
        for (let i = 0; i < frames; i++) for (const it of [state, awake]) step(it, Direction.None);
        expect(state.cells).toEqual(awake.cells);
        if (frames > 0) killsPaidFor = state.kills;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
