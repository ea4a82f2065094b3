import { Puzzle, WAYS_IN, WAYS_OUT } from '../../graph/nodes/puzzle.js';
import type { Program } from '../program.js';
import { type Block, expressionIn } from '../syntax.js';
import { traitsOf } from '../variables.js';
import { valueIn, wordIn } from './settings.js';

/** The checks have seen to it that the game has an inventor. */
export function lowerPuzzle(block: Block, key: string, owner: Block, { vocabulary, variables }: Program): Puzzle[] {
  const inventor = vocabulary.mechanics?.inventor;
  if (!inventor) return [];
  const hardness = expressionIn(block, 'hardness');
  const puzzle = new Puzzle(block.range, {
    key,
    inventor,
    hardness: valueIn(block, 'hardness', vocabulary),
    hardnessVariesByLevel: hardness !== undefined && traitsOf(hardness, variables.at(owner)).has('per-level'),
    wall: valueIn(block, 'wall', vocabulary),
    enter: wordIn(block, 'enter', WAYS_IN),
    leave: wordIn(block, 'leave', WAYS_OUT),
  });
  return [puzzle];
}
