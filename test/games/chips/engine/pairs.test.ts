// Odd levels must be refused, won and lost in Tile World as they are in our engine.
import { join } from 'node:path';
import { expect } from 'vitest';
import { illegality } from '../../../../src/games/chips/engine/start.js';
import { dat } from '../../../../src/games/chips/formats/dat.js';
import { FieldId } from '../../../../src/games/chips/formats/dat-layout.js';
import { tws } from '../../../../src/games/chips/formats/tws.js';
import type { Level } from '../../../../src/games/chips/level.js';
import { verifySolution } from '../../../../src/games/chips/replay.js';
import { disprove } from '../../../../src/games/chips/solver/proofs.js';
import { Direction, stacked, TILE_COUNT, Tile } from '../../../../src/games/chips/tiles.js';
import { folderWith } from '../../../node/folder.js';
import { testWith, verifyInTileWorld } from '../../../outside.js';
import { levelOf, solutionOf } from './boards.js';

const EASTWARDS = solutionOf('0E 4E 8E 12E 16E 20E 24E 28E', 60);
/** With one that means nothing. */
const TILES = Array.from({ length: TILE_COUNT + 1 }, (_, tile) => tile);

/** Gives how many are won. */
function compare(levels: Level[]): number {
  const games = levels.map((level) => ({ ...verifySolution(level, EASTWARDS), level, isLegal: !illegality(level) }));
  const caves = games.map(({ level, won, frame }) => ({
    ...level,
    solution: won ? { ...EASTWARDS, ticks: frame } : EASTWARDS,
  }));
  const set = { header: { ruleset: 'lynx' as const }, caves };
  const folder = folderWith({ 'set.dat': dat.write(set).bytes, 'set.tws': tws.write(set).bytes });
  const lost = games.flatMap(({ isLegal, won }, index) => (isLegal && !won ? index + 1 : []));
  const wins = games.filter(({ won }) => won);
  expect(verifyInTileWorld(join(folder, 'set.dat'))).toEqual({
    valid: wins.length,
    invalid: lost.length,
    invalidLevels: lost,
    timeDifferences: [],
  });
  expect(wins.flatMap(({ level }) => disprove(level) ?? [])).toEqual([]);
  return wins.length;
}

testWith('tworld', "every tile on every other, in Chip's way", () => {
  const board = levelOf({ rows: ['## ##', '@   E', '## ##'] });
  const levels = TILES.flatMap((top) =>
    TILES.map((bottom) => ({ ...board, top: board.top.with(34, top), bottom: board.bottom.with(34, bottom) })),
  );
  expect(compare(levels)).toBeGreaterThan(TILE_COUNT);
});

testWith('tworld', 'every code under Chip, and in his way', () => {
  const levels = Array.from({ length: 256 }, (_, tile) => [
    levelOf({ rows: ['C  E'], legend: { C: stacked(Tile.Chip, tile) } }),
    levelOf({ rows: ['@C E'], legend: { C: tile } }),
  ]).flat();
  expect(compare(levels)).toBeGreaterThan(0);
});

testWith('tworld', 'fields that override others, and wires with large numbers', () => {
  const field = (id: FieldId, ...words: number[]) => ({ id, data: new Uint8Array(Uint16Array.from(words).buffer) });
  const wire = (x: number, y = 0) => [{ from: { x: 0, y: 1 }, to: { x, y } }];
  const trap = { rows: ['@U E', '[###'], legend: { '[': stacked(Tile.Block, Tile.BrownButton) } };
  const machine = { rows: ['@2 6E', '###B#'], legend: { B: stacked(Tile.Ball + Direction.North, Tile.CloneMachine) } };
  const idle = [{ from: { x: 9, y: 9 }, to: { x: 9, y: 9 } }];
  const won = [
    levelOf({ rows: ['@HE'], chips: 1, fields: [field(FieldId.Chips, 0)] }),
    levelOf({ rows: ['@HE'], fields: [field(FieldId.Chips, 1), field(FieldId.Chips, 0)] }),
    levelOf({ rows: ['@      E'], seconds: 1, fields: [field(FieldId.Seconds, 9)] }),
    levelOf({ ...trap, traps: idle, fields: [field(FieldId.Traps, 0, 1, 1, 0, 0)] }),
    levelOf({ ...machine, cloners: idle, fields: [field(FieldId.Cloners, 1, 0, 3, 1)] }),
  ];
  const others = [
    levelOf({ rows: ['@      E'], fields: [field(FieldId.Seconds, 1)] }),
    levelOf({ ...trap, traps: wire(1), fields: [field(FieldId.Traps)] }),
    levelOf({ ...trap, traps: wire(1), fields: [field(FieldId.Traps), field(FieldId.Chips, 0)] }),
    ...[wire(257), wire(1, 256), wire(33)].map((traps) => levelOf({ ...trap, traps })),
  ];
  expect(compare(won)).toBe(won.length);
  expect(compare(others)).toBe(3);
});
