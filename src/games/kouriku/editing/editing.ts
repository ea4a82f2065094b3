// How the studio edits Kouriku Snow's files.
import type { Editing } from '../../editing.js';
import { VERSION } from '../formats/syntax.js';
import type { Level } from '../level.js';
import { type Direction, isDirection } from '../tile.js';
import { brushes, paint } from './brushes.js';
import { lines, store } from './places.js';
import { scan } from './scan.js';
import { suggest } from './suggest.js';

const ARROWS: Readonly<Record<Direction, string>> = { N: '↑', E: '→', S: '↓', W: '←' };

const LEVEL_STARTER = `kouriku ${VERSION}

// The hero (@) slides until something stops it.
// It must collect each crystal (*), then reach the exit (E).
// Type in the map, or paint on the picture.
// For a world, add more Level blocks.

Level {
  Name: First slide
  Map {
    @....#...
    ........#
    .#.......
    ....*...#
    ....#....
    ..#......
    .E.....#.
  }
}
`;

const TILES_STARTER = `kouriku ${VERSION}

// A generator gets these tiles by naming this file in @tiles.

PlayTile SLEDGE like BLOCK {
  Description: A block that only moves east and west.
  Movement: E, W
  Tint: #3a8fd0
}
`;

export const editing: Editing<Level> = {
  starter: (extension) => (extension === '.tiles' ? TILES_STARTER : LEVEL_STARTER),
  comment: '//',
  budget: 20_000_000,
  scan,
  suggest,
  lines,
  store,
  brushes,
  paint,
  puzzleOf: ({ width, height, tiles, cells, inactive }) => {
    return { name: '', author: '', remark: '', width, height, tiles, cells, inactive };
  },
  solutionOf: ({ solution }) => solution,
  withSolution: (level, solution) => ({ ...level, solution }),
  arrows: (moves) => [...moves].filter(isDirection).map((move) => ARROWS[move]),
};
