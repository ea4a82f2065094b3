// The block that has the game invent a chamber.
import { WAYS_IN, WAYS_OUT } from '../../graph/nodes/puzzle.js';
import { HARDEST } from '../../graph/puzzles/inventor.js';
import { type Context, oneOf } from './rules.js';

export const PUZZLE_CONTEXT: Context = {
  help: 'Fills the box with a chamber of order and pushes, which the game invents by search.',
  where: 'in a puzzle',
  example: 'hardness 3  enter left  leave right',
  settings: {
    hardness: {
      takes: ['whole'],
      example: '2~4',
      bounds: { least: 1, most: HARDEST },
      help: `How much thought it takes, from 1 to ${HARDEST}; 3 by default.`,
    },
    enter: oneOf(WAYS_IN, 'The side of its entrance; any by default.'),
    leave: oneOf(WAYS_OUT, 'The side of its exit. By default it is a dead end, which is left back the way one came.'),
    wall: {
      takes: ['elements'],
      example: 'WALL',
      help: 'What it builds round itself. With NONE it uses the walls that are there, and the doors that connect opens.',
    },
  },
};
