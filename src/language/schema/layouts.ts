// The blocks that divide, join, repeat and rewrite.
import { DEALS } from '../../graph/nodes/split.js';
import { PLANS } from '../../graph/parts/network.js';
import { RULE_FLAGS } from '../../graph/rewriting/rule.js';
import { APPEARANCE, CHANCE, CHOOSING, WEIGHT, WHEN } from './placing.js';
import {
  type Context,
  type ContextName,
  elements,
  flags,
  oneOf,
  reference,
  repeated,
  type SettingRule,
  sides,
} from './rules.js';

function amount(example: string, least: number, help: string): SettingRule {
  return { takes: ['whole'], example, bounds: { least }, help };
}

function share(example: string, help: string): SettingRule {
  return { takes: ['share'], example, help };
}

export const MARGIN = amount('1', 0, "Keeps this far from the edge; by default, only off the cave's border.");

const RULE_ORDER = flags(
  RULE_FLAGS,
  // These hold for one rule, not for the block, so the rules' own check sees to those that clash.
  [],
  { example: 'ALL|MIRROR', help: 'In what order, and which ways round, the rule before it applies.' },
  {
    ALL: 'Applies all matches at once, in count passes; one by default.',
    LATEST: 'Takes a match that came to fit last, so that growth goes on from its tip.',
    MIRROR: 'The rule also applies with left and right swapped.',
    FLIP: 'The rule also applies with top and bottom swapped.',
    TURN: 'The rule applies in all four quarter turns.',
  },
);

const { x: _x, y: _y, ...UNPLACED } = APPEARANCE;

export const LAYOUT_CONTEXTS = {
  split: {
    help: 'Divides the box into parts, and fills each with one of the structures that it lists.',
    where: 'in split',
    example: 'columns 3  wall WALL  room { }',
    settings: {
      columns: amount('3~5', 1, 'Cuts the box into so many columns. With rows, into a grid.'),
      rows: amount('2', 1, 'Cuts the box into so many rows. With columns, into a grid.'),
      halves: amount('7', 1, 'Cuts the largest part in two until there are so many.'),
      rings: amount('3', 1, 'Makes so many rings round one another, the last of them a core.'),
      regions: amount('6', 1, 'Grows so many irregular regions.'),
      wall: elements('What is painted between the parts.'),
      gap: amount('2', 0, 'How many cells lie between parts; 1 with a wall, and 0 without.'),
      uneven: share('50%', 'How much parts differ; 60% for halves and regions, and 0% for the rest.'),
      min_size: sides('No part is narrower or lower than this. Fewer are made if need be.'),
      deal: oneOf(DEALS, 'How parts get their structures: by weight, without repeats, or in the order written.'),
      margin: MARGIN,
    },
    named: 'part',
  },
  part: {
    help: 'A structure that a part may be filled with.',
    where: 'in a part of split',
    example: 'weight 3',
    settings: CHOOSING,
  },
  connect: {
    help: 'Opens ways between the parts of a split, or other instances, so that all are joined.',
    where: 'in connect',
    example: 'loops 20%  gate { }',
    settings: {
      between: repeated(reference('The instances to join; by default the parts of the split before it.')),
      plan: oneOf(PLANS, 'How the ways branch: at random, as little as they can, or from one room.'),
      loops: share('20%', 'The chance of a way between each two neighbours that need none.'),
      element: elements("What the ways are painted with; by default the cave's fill."),
      on: elements('A way starts and ends on one of these; by default on any that can be walked on.'),
      through: elements('A way may be dug through these elements in a room; by default through none.'),
      margin: MARGIN,
    },
    named: 'door',
  },
  door: {
    help: 'A structure that may be placed where a way crosses the wall.',
    where: 'in a door of connect',
    example: 'when $upright',
    settings: { ...UNPLACED, chance: CHANCE, weight: WEIGHT },
  },
  repeat: {
    help: 'Rolls a motif once, and covers the box with copies of it.',
    where: 'in repeat',
    example: 'step 6 5  cell { }',
    settings: {
      step: {
        takes: ['cells', 'cells'],
        example: '6 5',
        help: "The width and height of each copy's room; by default the motif's size.",
      },
      stagger: { takes: ['cells'], example: '50%', help: 'Each row lies this much further right than the one above.' },
      alternate: repeated(oneOf(['x', 'y'], 'x mirrors every other column, and y flips every other row.')),
      edges: oneOf(['cut', 'whole'], 'Whether copies that cross the edge are cut off there, or left out.'),
      margin: MARGIN,
    },
    named: 'motif',
  },
  motif: {
    help: 'A structure that may be the motif, or with odd an exception to it.',
    where: 'in a motif of repeat',
    example: 'odd 2',
    settings: {
      ...CHOOSING,
      odd: {
        takes: ['cells'],
        example: '2~3',
        bounds: { least: 0 },
        help: 'So many of the whole copies are this structure instead, each rolled by itself.',
      },
    },
  },
  rewrite: {
    help: 'Replaces patterns of cells, rule after rule. A | starts the next row of a pattern.',
    where: 'in rewrite',
    example: '"r| " -> "r|."  flags ALL',
    // Each rule may have each of these once.
    settings: {
      flags: RULE_ORDER,
      count: repeated({
        takes: ['cells'],
        example: '20',
        bounds: { least: 0 },
        help: 'The most matches that the rule before it applies; by default, until none fits.',
      }),
      chance: repeated(share('30%', 'With ALL, the chance that each match is applied.')),
      when: { ...WHEN, help: 'The rule before it applies only if this holds.' },
      rounds: amount('10', 0, 'Runs all the rules so many times, or until a round applies none.'),
      margin: MARGIN,
    },
  },
} satisfies Partial<Record<ContextName, Context>>;
