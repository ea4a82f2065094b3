// Random small levels with random input must end in Tile World as they do in our engine.
import { join } from 'node:path';
import { expect } from 'vitest';
import { Status } from '../../../../src/games/chips/engine/state.js';
import { dat } from '../../../../src/games/chips/formats/dat.js';
import { tws } from '../../../../src/games/chips/formats/tws.js';
import { cellAt, Input, type Level } from '../../../../src/games/chips/level.js';
import { playSolution } from '../../../../src/games/chips/replay.js';
import { Tile } from '../../../../src/games/chips/tiles.js';
import { Random } from '../../../../src/random/random.js';
import { folderWith } from '../../../node/folder.js';
import { testWith, verifyInTileWorld } from '../../../outside.js';
import { levelOf } from './boards.js';

const LEVELS = 1000;
const TICKS = 300;
/** A game that ends sooner shows little. */
const LEAST_TICKS = 15;

const span = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

const TERRAIN = [
  ...span(Tile.Wall, Tile.ThinWallEast),
  ...span(Tile.Dirt, Tile.ForceSouth),
  ...span(Tile.ForceNorth, Tile.Swimmer - 1),
  ...span(Tile.BlueKey, Tile.ForceBoots),
];
const ACTORS = [...span(Tile.Swimmer, Tile.Paramecium + 3), ...span(Tile.CloneBlock, Tile.CloneBlock + 3)];
/** Tiles that only show their rules together. */
const THEMES = [
  [Tile.Teleport, Tile.Teleport, Tile.Ice],
  [Tile.Trap, Tile.BrownButton, Tile.Ice],
  [Tile.CloneMachine, Tile.RedButton, Tile.Water, Tile.Bomb],
  [Tile.ForceRandom, Tile.ForceSouth, ...span(Tile.ForceNorth, Tile.ForceWest), Tile.Ice, Tile.ForceBoots],
  [...span(Tile.IceSoutheast, Tile.IceNortheast), Tile.Ice, Tile.IceBoots, Tile.BlueButton],
  [Tile.AppearingWall, Tile.RealBlueWall, Tile.GreenButton, Tile.ToggleOpen, Tile.ToggleClosed],
];
const STRAIGHT = [Input.North, Input.West, Input.South, Input.East];
const INPUTS = [
  ...STRAIGHT,
  ...STRAIGHT,
  ...STRAIGHT,
  ...STRAIGHT.map((key, index) => key | STRAIGHT[(index + 1) % 4]),
];

function randomLevel(random: Random): Level {
  const [width, height] = [random.between(4, 7), random.between(4, 7)];
  const level = levelOf({ rows: Array(height).fill(' '.repeat(width)) });
  const { top, bottom } = level;
  const points = span(0, width * height - 1).map((index) => ({ x: index % width, y: Math.floor(index / width) }));
  const terrain = [...random.pick(THEMES), ...random.pick(THEMES), random.pick(TERRAIN), random.pick(TERRAIN)];
  const actors = [random.pick(ACTORS), random.pick(ACTORS), Tile.Block];
  const [density, crowding] = [random.between(20, 80) / 100, random.below(25) / 100];
  for (const cell of points.map(cellAt)) {
    if (random.chance(density)) top[cell] = random.pick(terrain);
    if (top[cell] === Tile.CloneMachine || random.chance(crowding)) {
      [top[cell], bottom[cell]] = [random.pick(actors), top[cell]];
    }
  }
  const start = random.pick(points);
  const exit = random.pick(points.filter((point) => point !== start));
  [top[cellAt(start)], bottom[cellAt(start)]] = [Tile.Chip, random.chance(0.3) ? random.pick(terrain) : Tile.Floor];
  [top[cellAt(exit)], bottom[cellAt(exit)]] = [Tile.Exit, Tile.Floor];

  const placesOf = (tile: Tile) => points.filter((point) => [top, bottom].some((it) => it[cellAt(point)] === tile));
  const wires = (button: Tile, device: Tile) =>
    placesOf(device).length > 0 ? placesOf(button).map((from) => ({ from, to: random.pick(placesOf(device)) })) : [];
  return { ...level, traps: wires(Tile.BrownButton, Tile.Trap), cloners: wires(Tile.RedButton, Tile.CloneMachine) };
}

function randomGame(random: Random) {
  const level = randomLevel(random);
  const moves = [];
  for (let tick = random.below(3); tick < TICKS; tick += random.between(1, 5)) {
    moves.push({ tick, input: random.pick(INPUTS) });
  }
  const luck = { seed: random.below(2 ** 31), stepping: random.below(8), randomForce: random.below(4) };
  const { status, tick } = playSolution(level, { ...luck, ticks: TICKS, moves });
  const won = status === Status.Won;
  return { won, tick, level: { ...level, solution: { ...luck, ticks: won ? tick : TICKS, moves } } };
}

testWith('tworld', 'random games are won and lost as in Tile World, in the same ticks', () => {
  const random = new Random('tile world');
  const games = [];
  while (games.length < LEVELS) {
    const game = randomGame(random);
    // Most games are lost, and a win tells more.
    if (game.tick >= LEAST_TICKS && (game.won || random.chance(0.2))) games.push(game);
  }
  const set = { header: { ruleset: 'lynx' as const }, caves: games.map(({ level }) => level) };
  const folder = folderWith({ 'set.dat': dat.write(set).bytes, 'set.tws': tws.write(set).bytes });
  const lost = games.flatMap(({ won }, index) => (won ? [] : index + 1));
  expect(lost.length).toBeLessThan(LEVELS / 2);
  expect(verifyInTileWorld(join(folder, 'set.dat'))).toEqual({
    valid: LEVELS - lost.length,
    invalid: lost.length,
    invalidLevels: lost,
    timeDifferences: [],
  });
});
