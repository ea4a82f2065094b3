// How Kouriku Snow's files are edited in place.

import { decodeText } from '../../../text/decode.js';
import { encodeLike } from '../../../text/encode.js';
import { edited } from '../../editing.js';
import type { CaveSet } from '../../format.js';
import type { Workbench } from '../../workbench.js';
import { VERSION } from '../formats/syntax.js';
import type { Header, Level } from '../level.js';
import { SNOW } from '../map-codes.js';
import { type Direction, isDirection } from '../tile.js';
import { brushes, paint } from './brushes.js';
import { lines, store } from './places.js';
import { adjust, caveAt, fields, revise, startingAt } from './revise.js';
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

const solutionOf = ({ solution }: Level): string | undefined => solution;

/** The file, which holds `held`, with the solutions of `set`. */
export function withSolutions(file: Uint8Array, set: CaveSet<Level, Header>, held: CaveSet<Level, Header>): Uint8Array {
  const changed = new Map<number, string>();
  for (const [index, { solution }] of set.caves.entries()) {
    if (solution !== undefined && solution !== held.caves[index].solution) changed.set(index, solution);
  }
  if (changed.size === 0) return file;
  const text = decodeText(file);
  return encodeLike(file, edited(text, store(text, changed)));
}

export const workbench: Workbench<Level> = {
  isHandWritten: true,
  comment: '//',
  proof: 'solution',
  budget: 20_000_000,
  ground: SNOW,
  starter: (extension) => (extension === '.tiles' ? TILES_STARTER : LEVEL_STARTER),
  scan,
  suggest,
  lines,
  caveAt,
  brushes,
  paint,
  revise,
  fields,
  adjust,
  startingAt,
  puzzleOf: ({ width, height, tiles, cells, inactive }) => ({ width, height, tiles, cells, inactive }),
  withSolution: (level, _, solution) => (solution ? { ...level, solution: solution.moves } : level),
  shortest: { solutionOf, arrows: (moves) => [...moves].filter(isDirection).map((move) => ARROWS[move]) },
};
