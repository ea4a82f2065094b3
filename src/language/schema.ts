// Which settings and blocks may stand where, and what each takes. The checks follow from this table.
import { NEIGHBOURS } from '../graph/nodes/automaton.js';
import { ALGORITHM_FLAGS, PATH_FLAGS } from '../graph/nodes/path.js';
import { SHAPE_FLAGS, STRUCTURE_FLAGS } from '../graph/nodes/structure.js';
import { type Block, keyOf, type Setting } from './syntax.js';

/** `cells` is a whole number or a percentage, a `decimal` any number but a percentage, a `share` only a percentage, a `number` any at all. */
export type ValueType = 'cells' | 'whole' | 'decimal' | 'share' | 'number' | 'elements';

interface FlagsType {
  readonly flags: readonly string[];
  /** At most one of these may be given. */
  readonly exclusive: readonly string[];
  /** One line for each flag, for an editor to show. */
  readonly help: Readonly<Record<string, string>>;
}

export type ArgumentType = ValueType | FlagsType | 'any' | 'name' | 'reference' | 'string';

export interface SettingRule {
  readonly takes: readonly ArgumentType[];
  /** One line on what it does, for an editor to show. */
  readonly help: string;
  /** Arguments to show in a hint. */
  readonly example: string;
  /** Whether it may be given more than once. */
  readonly repeats?: boolean;
  /** The only names that it takes. */
  readonly words?: readonly string[];
  /** What its plain numbers must lie within. */
  readonly bounds?: { readonly least: number; readonly most?: number };
}

export type ContextName =
  | 'file'
  | 'structure'
  | 'relations'
  | 'relation'
  | 'choose'
  | 'alternative'
  | 'finish'
  | 'map'
  | 'automaton'
  | 'set'
  | 'own-legend'
  | 'paths'
  | 'path'
  | 'wires'
  | 'replace'
  | 'objects'
  | 'cave'
  | 'legend'
  | 'require';

interface Context {
  /** One line on what the block that opens it does, for an editor to show. */
  readonly help: string;
  /** Ends the sentence "it cannot stand …". */
  readonly where: string;
  /** What its entries look like. */
  readonly example: string;
  readonly settings?: Readonly<Record<string, SettingRule>>;
  readonly blocks?: Readonly<Record<string, ContextName>>;
  /** The context of blocks that are named after a structure. */
  readonly named?: ContextName;
}

function size(help: string): SettingRule {
  return { takes: ['cells'], example: '8~12', help };
}

function position(help: string): SettingRule {
  return { takes: ['cells'], example: '10~75%', help };
}

function id(help: string): SettingRule {
  return { takes: ['whole'], example: '1', help };
}

function elements(help: string): SettingRule {
  return { takes: ['elements'], example: 'DIRT, SPACE', help };
}

function reference(help: string): SettingRule {
  return { takes: ['reference'], example: 'tower', help };
}

function definition(help: string): SettingRule {
  return { takes: ['name', 'any'], example: 'guards 1~3', repeats: true, help };
}

function neighbours(help: string): SettingRule {
  return { takes: ['whole'], example: '5~8', bounds: { least: 0, most: NEIGHBOURS }, help };
}

function oneOf(words: readonly string[], help: string): SettingRule {
  return { takes: ['name'], example: words[0], words, help };
}

function repeated(rule: SettingRule): SettingRule {
  return { ...rule, repeats: true };
}

function flags<Flag extends string>(
  names: readonly Flag[],
  exclusive: readonly Flag[],
  rule: Pick<SettingRule, 'example' | 'help'>,
  help: Record<NoInfer<Flag>, string>,
): SettingRule {
  return { ...rule, takes: [{ flags: names, exclusive, help }], repeats: true };
}

const FLAGS = flags(
  STRUCTURE_FLAGS,
  SHAPE_FLAGS,
  { example: 'CIRCLE|OVERLAP', help: 'Its shape, and how it is placed and stamped. Join several with |.' },
  {
    RECT: 'The shape is the whole box. This is the default.',
    CIRCLE: 'The shape is the ellipse round the centre of the box.',
    BORDER: 'Paints only the cells of the shape that touch the outside.',
    IGNORE_EMPTY: 'Is not stamped on empty cells.',
    ORIGIN: 'x and y place the centre of the box, not its top left corner.',
    OVERLAP: 'Is stamped on all cells, not only on empty ones.',
    INSIDE: "The box must lie within the parent's.",
    APART: 'Lies within the parent, a cell or more from each earlier sibling that is APART.',
    CLIP: 'Cuts off all that it holds at its shape.',
    MAYBE_MIRROR: 'An even chance of swapping left and right.',
    MAYBE_FLIP: 'An even chance of swapping top and bottom.',
  },
);

const ROUTE_FLAGS = flags(
  PATH_FLAGS,
  ALGORITHM_FLAGS,
  { example: 'A*|WALK', help: 'How the path finds its way. Join several with |.' },
  {
    DUMB: 'Heads straight for the goal, and stops when blocked. This is the default.',
    'A*': 'Takes a shortest way round what blocks, or rejects the candidate.',
    WALK: 'Takes no diagonal steps.',
    WANDER: 'Strays at random.',
    ALL: 'Goes from one match of from to every match of to.',
    FORCE: 'Goes through what blocks, still painting only where the brush may.',
    UNIQUE: 'Goes to no instance that the owner has joined already.',
  },
);

function endFlags(help: string): SettingRule {
  const origin = "Counts from the centre of that end's box, not its corner.";
  return flags(['ORIGIN'], [], { example: 'ORIGIN', help }, { ORIGIN: origin });
}

const SYMMETRY = repeated(
  oneOf(['x', 'y'], 'x copies the left half onto the right in mirror image, and y the top onto the bottom.'),
);

/** What a structure says of itself, and a relation may say in its place. */
const APPEARANCE: Context['settings'] = {
  flags: FLAGS,
  x: position("The column of its anchor, counted from the parent's corner."),
  y: position("The row of its anchor, counted from the parent's corner."),
  size_x: size('The width of the box. Without it, the box fills the parent.'),
  size_y: size('The height of the box. Without it, as many cells as size_x.'),
  element: elements('What the shape is filled with, rolled for each cell.'),
  let: definition('A variable, rolled once for each instance and seen by all below it.'),
};

/** How one instance is placed. */
const PLACING: Context['settings'] = {
  ...APPEARANCE,
  chance: { takes: ['share'], example: '40%', help: 'Each instance is placed with this chance.' },
  on: elements('The anchor must lie on one of these elements.'),
  away: {
    takes: ['reference', 'whole'],
    example: 'entrance 15',
    repeats: true,
    bounds: { least: 0 },
    help: 'Keeps at least this many steps from each earlier instance of that name.',
  },
  reachable: {
    takes: ['reference'],
    example: 'entrance',
    repeats: true,
    help: 'Only in finish: the anchor lies where a player could walk or dig to from that instance.',
  },
};

const RELATION: Context['settings'] = {
  ...PLACING,
  count: { takes: ['whole'], example: '2~6', help: 'How many instances to place; 1 by default.' },
  tile: {
    takes: ['whole', 'whole'],
    example: '4 3',
    bounds: { least: 1 },
    help: 'Places count instances in each tile of a grid of so many columns and rows.',
  },
};

const DRAWING_BLOCKS: Context['blocks'] = {
  relations: 'relations',
  paths: 'paths',
  objects: 'objects',
  map: 'map',
  automaton: 'automaton',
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
    },
    blocks: { ...DRAWING_BLOCKS, replace: 'replace', legend: 'own-legend', finish: 'finish', wires: 'wires' },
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
    settings: {
      ...PLACING,
      weight: {
        takes: ['decimal'],
        example: '3',
        bounds: { least: 0 },
        help: 'How often it is picked, against the other alternatives; 1 by default.',
      },
    },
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
