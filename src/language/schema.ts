// Which settings and blocks may stand where, and what each takes. The checks follow from this table.
import { LIMITS } from '../diagnostics/limits.js';
import { LAYOUT_CONTEXTS } from './schema/layouts.js';
import { MISSION_CONTEXTS } from './schema/missions.js';
import { APPEARANCE, CHOOSING, endFlags, RELATION, ROUTE_FLAGS, SYMMETRY } from './schema/placing.js';
import { PUZZLE_CONTEXT } from './schema/puzzles.js';
import {
  type Context,
  type ContextName,
  definition,
  elements,
  id,
  neighbours,
  oneOf,
  position,
  reference,
  repeated,
  type SettingRule,
  sides,
} from './schema/rules.js';
import { type Block, keyOf, type Setting } from './syntax.js';

export type { ArgumentType, ContextName, SettingRule, ValueType } from './schema/rules.js';

const DRAWING_BLOCKS: Context['blocks'] = {
  relations: 'relations',
  paths: 'paths',
  objects: 'objects',
  map: 'map',
  automaton: 'automaton',
  split: 'split',
  connect: 'connect',
  repeat: 'repeat',
  rewrite: 'rewrite',
  puzzle: 'puzzle',
};

export const CONTEXTS: Readonly<Record<ContextName, Context>> = {
  file: {
    help: 'A structure file: directives, and structures that hold other structures.',
    where: 'outside a structure',
    example: 'tower { size_x 9 }',
    settings: {
      '@game': { takes: ['name'], example: 'boulderdash', help: 'Whose elements and rules apply.' },
      '@import': {
        takes: ['string'],
        example: '"./mine.cave"',
        repeats: true,
        help: 'Uses the structures, parameters and legend of a bundled file ("std/…") or of your own.',
      },
      '@tiles': {
        takes: ['string'],
        example: '"./mine.tiles"',
        repeats: true,
        help: 'Adds your own tiles to the elements of Kouriku Snow.',
      },
      '@param': definition('A variable that is rolled once for each cave, and that --set can replace.'),
      '@ideas': {
        takes: ['names'],
        example: 'butterflies, amoeba',
        help: 'What a player must know for these caves. A choice in a @set brings one new idea at a time.',
      },
      '@vary': oneOf(['levels'], 'Gives each level its own random ground.'),
    },
    blocks: { '@cave': 'cave', '@legend': 'legend', '@require': 'require', '@set': 'set' },
    named: 'structure',
  },
  structure: {
    help: 'A box that paints itself and holds other structures.',
    where: 'in a structure',
    example: 'size_x 9',
    settings: {
      ...APPEARANCE,
      id_1: id('What the shape is filled with, by its number in the legend.'),
      id_2: id('A second number, for legend lines such as 2:1.'),
      symmetry: SYMMETRY,
      min_size: sides('It is not placed where its box would be narrower or lower than this.'),
      max_size: sides('It is not placed where its box would be wider or higher than this.'),
      depth: {
        takes: ['whole'],
        example: '3',
        bounds: { least: 1, most: LIMITS.nesting.most },
        help: 'Lets the structure hold itself, with at most so many instances in one another.',
      },
    },
    blocks: {
      ...DRAWING_BLOCKS,
      replace: 'replace',
      legend: 'own-legend',
      finish: 'finish',
      wires: 'wires',
      mission: 'mission',
      mechanism: 'mechanism',
    },
  },
  finish: {
    help: 'Blocks that run on the whole cave, once paths, fill and border are drawn.',
    where: 'in finish',
    example: 'relations { key { on DIRT } }',
    settings: { symmetry: SYMMETRY },
    blocks: DRAWING_BLOCKS,
  },
  relations: {
    help: 'Places other structures in this one.',
    where: 'in relations',
    example: 'tower { count 2 }',
    blocks: { '@choose': 'choose' },
    named: 'relation',
  },
  relation: {
    help: 'Places instances of the structure of this name.',
    where: 'in a relation',
    example: 'count 2',
    settings: RELATION,
  },
  choose: {
    help: 'Picks one of its alternatives for each instance, by weight.',
    where: 'in @choose',
    example: 'tower { weight 3 }',
    settings: RELATION,
    named: 'alternative',
  },
  alternative: {
    help: 'A structure that @choose may pick.',
    where: 'in an alternative of @choose',
    example: 'weight 3',
    settings: CHOOSING,
  },
  paths: {
    help: 'Stamps a brush at each step between two instances.',
    where: 'in paths',
    example: 'road { to tower }',
    named: 'path',
  },
  path: {
    help: 'A path whose brush is the structure of this name.',
    where: 'in a path',
    example: 'to tower',
    settings: {
      flags: ROUTE_FLAGS,
      from: reference('The instance where the path starts; the owner by default.'),
      from_flags: endFlags('What from_x and from_y count from.'),
      from_x: position('The column where the path starts, within the box of from.'),
      from_y: position('The row where the path starts, within the box of from.'),
      to: reference('The instance where the path ends.'),
      to_flags: endFlags('What to_x and to_y count from.'),
      to_x: position('The column where the path ends, within the box of to.'),
      to_y: position('The row where the path ends, within the box of to.'),
      at: {
        takes: ['cells', 'reference'],
        example: '50% door',
        repeats: true,
        help: 'Places a structure that far along the path.',
      },
      let: definition('A variable for the brush, rolled for each step.'),
      x: position('Shifts the brush to the right, rolled for each step.'),
      y: position('Shifts the brush down, rolled for each step.'),
    },
  },
  wires: {
    help: 'Joins buttons to devices, in a game that has wires.',
    where: 'in wires',
    example: 'from lever to cage',
    settings: {
      from: repeated(reference('The instances whose buttons are joined; the structure itself by default.')),
      to: repeated(reference('The instances whose devices they work; the structure itself by default.')),
    },
  },
  replace: {
    help: 'The structure is stamped on empty cells, and on those that match one of these lines.',
    where: 'in replace',
    example: 'element WALL',
    settings: {
      id_1: repeated(id('Cells with this id_1 may be painted over.')),
      id_2: repeated(id('Cells with this id_2 may be painted over.')),
      element: repeated(elements('Cells that hold one of these may be painted over.')),
    },
  },
  objects: {
    help: 'BDCFF object commands, one to a line, clipped to the box.',
    where: 'in objects',
    example: 'Line=0 0 100% 0 WALL',
  },
  map: {
    help: 'Paints rows of characters from the corner of the box. ? leaves a cell as it is.',
    where: 'in a map',
    example: '|w..w|',
  },
  'own-legend': {
    help: 'What characters and ids stand for in this structure.',
    where: 'in a legend',
    example: '"#" WALL',
  },
  automaton: {
    help: 'Grows caverns over the box with a cellular automaton.',
    where: 'in an automaton',
    example: 'alive WALL',
    settings: {
      alive: elements('What living cells are painted with.'),
      dead: elements('What dead cells are painted with.'),
      fill: { takes: ['share'], example: '45%', help: 'The share of cells that start alive; 45% by default.' },
      born: neighbours('How many of its eight neighbours bring a cell to life; 5~8 by default.'),
      survive: neighbours('How many of its eight neighbours keep a cell alive; 4~8 by default.'),
      steps: {
        takes: ['whole'],
        example: '4',
        bounds: { least: 0 },
        help: 'How often the rule is applied; 4 by default.',
      },
      keep: oneOf(['largest', 'all'], 'largest brings all dead regions to life but the largest.'),
    },
  },
  ...LAYOUT_CONTEXTS,
  puzzle: PUZZLE_CONTEXT,
  ...MISSION_CONTEXTS,
  set: {
    help: 'Makes the file a whole game: generators in play order, one to a line.',
    where: 'in @set',
    example: 'rooms count 4, or "./mine.cave" count 4',
  },
  cave: { help: "The cave's attributes, one to a line.", where: 'in @cave', example: 'Name=Dens' },
  legend: { help: 'What ids and the characters of maps stand for.', where: 'in @legend', example: '1 WALL' },
  require: { help: 'What a cave must be like to be kept.', where: 'in @require', example: 'moves 150~600' },
};

export const RESERVED_WORDS: readonly string[] = ['rewrite', 'depth'];

/** Names a cell that nothing has painted, wherever an element can be named. */
export const EMPTY_NAME = 'EMPTY';

export function ruleOf(setting: Setting, context: ContextName): SettingRule | undefined {
  return own(CONTEXTS[context].settings, keyOf(setting));
}

/** The context of a block's entries, if the block may stand in this one. */
export function contextIn(block: Block, context: ContextName): ContextName | undefined {
  const { blocks, named } = CONTEXTS[context];
  return own(blocks, keyOf(block)) ?? (block.name.text.startsWith('@') ? undefined : named);
}

function own<Item>(table: Readonly<Record<string, Item>> | undefined, key: string): Item | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
