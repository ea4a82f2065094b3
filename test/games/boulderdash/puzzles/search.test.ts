import { describe, expect, test } from 'vitest';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { Examiner, HARDNESSES } from '../../../../src/games/boulderdash/puzzles/examiner.js';
import { inventor } from '../../../../src/games/boulderdash/puzzles/inventor.js';
import { roomOf, Tile, tilesOf } from '../../../../src/games/boulderdash/puzzles/layout.js';
import { confirm } from '../../../../src/games/boulderdash/puzzles/play.js';
import { solutionOf } from '../../../../src/games/boulderdash/puzzles/solution.js';
import { HARDEST, type Site } from '../../../../src/graph/puzzles/inventor.js';
import { Random } from '../../../../src/random/random.js';
import { smallCave } from '../small-caves.js';

/** Rows with a blank between them. `_` is space, `<` the entrance, and `>` the exit of a passage. */
function siteOf(picture: string, isLinked = false): Site {
  const rows = picture.split(' ');
  const codes = [...rows.join('')];
  const grid = smallCave(rows, [], { _: 'SPACE', '<': 'DIRT', '>': 'DIRT' }).map;
  const [entrance, exit] = [codes.indexOf('<'), codes.indexOf('>')];
  const floor = [...codes.keys()].filter((cell) => !'W<>'.includes(codes[cell]));
  return { grid, floor, entrance, exits: [exit < 0 ? entrance : exit], linked: isLinked ? [exit] : [] };
}

function gradeOf(site: Site, isLenient: boolean) {
  const { states, grader, room } = new Examiner(roomOf(site), HARDNESSES[4]);
  return states.list(tilesOf(site, room), isLenient) ? grader.grade() : undefined;
}

const DEAD_END = 'WWWWWWWW W______W W______W <______W W______W W______W WWWWWWWW';
const PASSAGE = 'WW<WWWWW W______W W______W W______> W______W W______W WWWWWWWW';

describe('the model', () => {
  // biome-ignore format: one row a line
  test.each([
    ['a plain walk', 'WWWWW <_.dW WWWWW', { detours: 0, pushes: 0, halvings: -0 }],
    ['a boulder is pushed into a pit', 'WWWWWW <_r_dW WWW_WW WWWWWW', { pushes: 1 }],
    ['a boulder is pushed twice to reach the pit', 'WWWWWWW <_r__dW WWWW_WW WWWWWWW', { pushes: 2 }],
    ['a way round spares the push', 'WWWWWW <_r_dW W_W.WW W___WW WWWWWW', { pushes: 0 }],
    ['a boulder that cannot move bars the way', 'WWWWW <_rdW WWWWW', undefined],
    ['a boulder falls in behind the player', 'WWWWW WWrWW <_.dW WWWWW', undefined],
    ['a boulder follows the player down a shaft', 'WWWW WWrW <_.W WW_W WWdW WWWW', undefined],
    ['nothing may be pushed into a door', 'WWWWW <dr_> WWWWW', undefined],
    ['something is not at rest', 'WWWWW W_rwW W_wwW <__dW WWWWW', undefined],
  ])('%s', (_, picture, expected) => {
    const grade = gradeOf(siteOf(picture), false);
    if (expected) expect(grade).toMatchObject(expected);
    else expect(grade).toBeUndefined();
  });

  test('only a lenient listing has snaps', () => {
    const site = siteOf('WWWWW WWrWW <_dWW WW.WW WWWWW');
    const { states, room } = new Examiner(roomOf(site), HARDNESSES[0]);
    const movesOf = (isLenient: boolean) => states.list(tilesOf(site, room), isLenient) && states.firstMove[1];
    expect([movesOf(false), movesOf(true)]).toEqual([1, 2]);
  });

  test('a door that can be reached round the outside counts for the grade', () => {
    const picture = 'WWWWWWW <_r_d_> WWW_WWW WWWWWWW';
    expect(gradeOf(siteOf(picture), true)?.pushes).toBe(1);
    expect(gradeOf(siteOf(picture, true), true)?.pushes).toBe(0);
  });

  test('the engine confirms its solution of every random chamber', () => {
    const random = new Random('model');
    const examiner = new Examiner(roomOf(siteOf(DEAD_END)), HARDNESSES[4]);
    const { room, states } = examiner;
    const palette = [Tile.Space, Tile.Space, Tile.Dirt, Tile.Boulder, Tile.Brick, Tile.Brick];
    for (let solved = 0; solved < 150; ) {
      const tiles = room.bare.slice();
      for (const cell of room.floor) tiles[cell] = random.pick(palette);
      for (const _ of [1, 2]) tiles[random.pick(room.floor)] = Tile.Diamond;
      if (!states.list(tiles, false)) continue;
      solved++;
      const { route } = solutionOf(tiles, examiner);
      expect(confirm(tiles, room, route)).toBe(true);
      expect(confirm(tiles, room, route.slice(0, 1))).toBe(false);
    }
  });
});

describe('the inventor', () => {
  test('has a budget for each hardness', () => {
    expect(inventor.budgets).toHaveLength(HARDEST);
  });

  test.each([
    [1, DEAD_END],
    [2, PASSAGE],
    [3, DEAD_END],
  ])('meets hardness %i even for a player who snaps, and repeats itself', (hardness, picture) => {
    const site = siteOf(picture);
    const chamber = inventor.invent(site, hardness, new Random('1'));
    const grade = gradeOf({ ...site, grid: chamber.essence }, true);
    for (const figure of ['detours', 'stretches', 'pushes'])
      expect(grade[figure]).toBeGreaterThanOrEqual(HARDNESSES[hardness - 1][figure]);
    expect([chamber.route[0], chamber.route.at(-1)]).toEqual([site.entrance, site.exits[0]]);
    expect(chamber.grid.cells.filter((element) => element === El.DIAMOND).length).toBeGreaterThanOrEqual(2);
    expect(inventor.invent(site, hardness, new Random('1'))).toEqual(chamber);
  });

  test('the dirt that is added for looks makes no chamber easier', () => {
    for (const seed of ['1', '2', '3']) {
      const site = siteOf('WWWWWWW W_____W <_____W W_____W W_____W WWWWWWW');
      const { grid, essence } = inventor.invent(site, 1, new Random(seed));
      const { states, grader, room } = new Examiner(roomOf(site), { ...HARDNESSES[0], states: 15_000 });
      expect(grid).not.toEqual(essence);
      expect(states.list(tilesOf({ ...site, grid }, room), true)).toBe(true);
      expect(grader.grade().pushes).toBe(gradeOf({ ...site, grid: essence }, true).pushes);
    }
  });

  test('gives up on a floor that holds no puzzle', () => {
    expect(inventor.invent(siteOf('WWWWW <___W WWWWW'), 1, new Random('1'))).toBeUndefined();
  });
});
