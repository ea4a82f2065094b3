import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Level } from '../../../src/games/kouriku/level.js';
import { campaign, play, recording } from '../../../src/games/kouriku/playing.js';
import { playMoves } from '../../../src/games/kouriku/replay.js';
import { scene } from '../../../src/games/kouriku/scene.js';
import { DIRECTIONS } from '../../../src/games/kouriku/tile.js';
import type { Playing } from '../../../src/games/playing.js';
import { levelOf } from './boards.js';

const CONTROLS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] } as const;
const CORNER = '@.*/.../..X';
const BUSY = '@.B..s/.*..G./F.~.v./..O..X';

function begin(playing: Playing, move: string) {
  const [dx, dy] = CONTROLS[move as keyof typeof CONTROLS];
  playing.step(playing.moveOf({ dx, dy, fire: false }));
}

function make<Cave>(playing: Playing<Cave>, moves: string) {
  for (const move of moves) {
    begin(playing, move);
    while (playing.busy) playing.step(0);
  }
  return playing;
}

const puzzleOf = (level: Level) => campaign({ header: { name: '' }, caves: [level] }).world?.puzzles[0];

describe('a level in play', () => {
  it.each([
    [CORNER, 'NWENES', 'won', 2, undefined],
    ['@.!/*.X', 'E', 'lost', 1, 'The @ was killed'],
    ['@>v*/.^<X', 'E', 'lost', 1, 'The slide never ends'],
    ['@.<*X', 'E', 'playing', 0, undefined],
  ])('%s after %s is %s, and counts %i moves', (map, moves, status, counted, loss) => {
    const playing = make(play(levelOf(map)), moves);
    expect([playing.status, playing.turns?.moves, playing.loss]).toEqual([status, counted, loss]);
  });

  it('glides from cell to cell, and sounds what happens', () => {
    const playing = play(levelOf(CORNER));
    begin(playing, 'E');
    expect(playing.motion?.(0.25).movers).toMatchObject([{ x: 0.25, y: 0 }]);
    const cues = [playing.cues()];
    while (playing.busy) {
      playing.step(0);
      cues.push(playing.cues());
    }
    expect(cues).toEqual([['step'], ['collect', 'open'], ['thud']]);
  });

  it('follows the engine, and undoes every move back to the start', () => {
    const level = levelOf(BUSY);
    const look = (it: Playing) => [it.digest(), it.status, it.figures(), [...it.grid.cells]];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 12 }), (moves) => {
        const playing = play(level);
        const seen = [look(playing)];
        for (const move of moves) {
          make(playing, move);
          seen[playing.turns?.moves ?? 0] = look(playing);
        }
        expect(playing.turns?.prizes).toBe(playMoves(level, moves.join('')).state.crystals);
        expect(look(playing.clone())).toEqual(look(playing));
        for (const earlier of seen.slice(0, -1).reverse()) {
          playing.turns?.undo();
          expect(look(playing)).toEqual(earlier);
        }
        expect(playing.turns?.canUndo).toBe(false);
      }),
      { seed: 8, numRuns: 60 },
    );
  });

  it('undoes a slide that is under way', () => {
    const playing = play(levelOf(CORNER));
    begin(playing, 'E');
    playing.turns?.undo();
    expect([playing.busy, playing.digest()]).toEqual([false, play(levelOf(CORNER)).digest()]);
  });

  it.each([
    [undefined, 'EWES'],
    ['SNEWES', 'EWES'],
    ['W', 'EWES'],
    ['ES', 'ES'],
  ])('with the solution %s, a win in four moves leaves %s', (solution, kept) => {
    expect(make(play({ ...levelOf(CORNER), solution }), 'NEWES').recorded('')?.solution).toBe(kept);
  });

  it('has a recording only if its solution wins', () => {
    expect(recording({ ...levelOf(CORNER), solution: 'S' })).toBeUndefined();
    const { start, moves } = recording({ ...levelOf(CORNER), solution: 'ES' }) ?? expect.fail();
    for (const move of Array.from(moves)) start.step(move);
    expect([start.status, start.frame]).toEqual(['won', moves.length]);
  });
});

describe('a puzzle', () => {
  // Each move sets so many tiles sliding that the search cannot afford to look seven moves ahead.
  const rows = ['@*', '#.', '..', '.#', '..', '#.', 'X.', '##'].map((row) => row.padEnd(60, '#'));
  const crowded = levelOf([...rows, ...Array(40).fill('p'.repeat(20).padEnd(60, '.'))].join('/'));

  it.each([
    [
      { ...levelOf(CORNER), solution: 'EWES' },
      { basis: 'shortest', moves: 2 },
    ],
    [levelOf('@#*X'), { basis: 'impossible' }],
    [crowded, { basis: 'unknown' }],
    [
      { ...crowded, solution: 'ESWSESW' },
      { basis: 'stored', moves: 7 },
    ],
  ])('says what its par rests on: %#', (level, par) => expect(puzzleOf(level)?.par()).toEqual(par));

  it('keeps its key through all but an edit of the board', () => {
    const level = levelOf(CORNER);
    const last = level.tiles.length - 1;
    const same: Level[] = [
      { ...level, name: 'New', solution: 'ES', place: { x: 1, y: 2 } },
      { ...level, tiles: level.tiles.map((tile) => ({ ...tile, name: 'x', character: 'x', description: 'x' })) },
      { ...level, tiles: level.tiles.toReversed(), cells: level.cells.map((it) => it.map((index) => last - index)) },
    ];
    const edited = [
      levelOf('@*./.../..X'),
      levelOf('@.*.....X'),
      levelOf(CORNER, { '*': {} }),
      levelOf(CORNER, {}, ['red']),
    ];
    // Stored profiles depend on this very text.
    expect(puzzleOf(level)?.key).toMatchInlineSnapshot(`"3x3-2a1839bb"`);
    for (const other of same) expect(puzzleOf(other)?.key).toBe(puzzleOf(level)?.key);
    for (const other of edited) expect(puzzleOf(other)?.key).not.toBe(puzzleOf(level)?.key);
  });
});

describe('a scene', () => {
  const dot = (art: string[], color: number) => ({ sprite: { art, palette: { o: color } } });
  const kinds = { a: dot(['o.', '..'], 0xff0000), b: { ...dot(['oo', '..'], 0x0000ff), colour: 'red' } };
  function pixels(level: Level, ...xs: number[]) {
    const { grid, tiles } = scene(level);
    return xs.map((x) => [...tiles.sprite(grid.cells[0]).pixels.subarray(4 * x, 4 * x + 3)].join());
  }

  it('draws a stack of the user’s tiles with the first on top', () => {
    expect(pixels(levelOf('[ab]', kinds), 0, 8)).toEqual(['255,0,0', '0,0,255']);
    expect(pixels(levelOf('[ba]', kinds), 0, 8)).toEqual(['0,0,255', '0,0,255']);
  });

  it('draws a tile of an inactive colour otherwise', () => {
    expect(pixels(levelOf('b', kinds, ['red']), 0)).not.toEqual(pixels(levelOf('b', kinds), 0));
  });

  it('cuts the route into the moves that count', () => {
    const { slides } = scene({ ...levelOf(CORNER), solution: 'NES' });
    expect(slides?.map(({ cells }) => cells.map(({ x, y }) => `${x}${y}`).join(' '))).toEqual(['00 10 20', '20 21 22']);
  });
});
