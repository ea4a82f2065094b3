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
}

export type ArgumentType = ValueType | FlagsType | 'any' | 'name' | 'reference' | 'string';

export interface SettingRule {
  readonly takes: readonly ArgumentType[];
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
  /** Ends the sentence "it cannot stand …". */
  readonly where: string;
  /** What its entries look like. */
  readonly example: string;
  readonly settings?: Readonly<Record<string, SettingRule>>;
  readonly blocks?: Readonly<Record<string, ContextName>>;
  /** The context of blocks that are named after a structure. */
  readonly named?: ContextName;
}

const SIZE: SettingRule = { takes: ['cells'], example: '8~12' };
const POSITION: SettingRule = { takes: ['cells'], example: '10~75%' };
const ID: SettingRule = { takes: ['whole'], example: '1' };
const ELEMENTS: SettingRule = { takes: ['elements'], example: 'DIRT, SPACE' };
const REFERENCE: SettingRule = { takes: ['reference'], example: 'tower' };
const DEFINITION: SettingRule = { takes: ['name', 'any'], example: 'guards 1~3', repeats: true };

function flags(names: readonly string[], exclusive: readonly string[], example: string): SettingRule {
  return { takes: [{ flags: names, exclusive }], example, repeats: true };
}

function oneOf(...words: string[]): SettingRule {
  return { takes: ['name'], example: words[0], words };
}

const FLAGS = flags(STRUCTURE_FLAGS, SHAPE_FLAGS, 'CIRCLE|OVERLAP');
const END_FLAGS = flags(['ORIGIN'], [], 'ORIGIN');

const SYMMETRY: SettingRule = { ...oneOf('x', 'y'), repeats: true };
const NEIGHBOUR_COUNTS: SettingRule = { takes: ['whole'], example: '5~8', bounds: { least: 0, most: NEIGHBOURS } };

/** How one instance is placed. */
const PLACING: Context['settings'] = {
  flags: FLAGS,
  x: POSITION,
  y: POSITION,
  size_x: SIZE,
  size_y: SIZE,
  element: ELEMENTS,
  let: DEFINITION,
  chance: { takes: ['share'], example: '40%' },
  on: ELEMENTS,
  away: { takes: ['reference', 'whole'], example: 'entrance 15', repeats: true, bounds: { least: 0 } },
  reachable: { takes: ['reference'], example: 'entrance', repeats: true },
};

const RELATION: Context['settings'] = {
  ...PLACING,
  count: { takes: ['whole'], example: '2~6' },
  tile: { takes: ['whole', 'whole'], example: '4 3', bounds: { least: 1 } },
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
    where: 'outside a structure',
    example: 'tower { size_x 9 }',
    settings: {
      '@game': { takes: ['name'], example: 'boulderdash' },
      '@import': { takes: ['string'], example: '"./mine.cave"', repeats: true },
      '@tiles': { takes: ['string'], example: '"./mine.tiles"', repeats: true },
      '@param': DEFINITION,
      '@vary': oneOf('levels'),
    },
    blocks: { '@cave': 'cave', '@legend': 'legend', '@require': 'require', '@set': 'set' },
    named: 'structure',
  },
  structure: {
    where: 'in a structure',
    example: 'size_x 9',
    settings: {
      flags: FLAGS,
      size_x: SIZE,
      size_y: SIZE,
      x: POSITION,
      y: POSITION,
      id_1: ID,
      id_2: ID,
      element: ELEMENTS,
      let: DEFINITION,
      symmetry: SYMMETRY,
    },
    blocks: { ...DRAWING_BLOCKS, replace: 'replace', legend: 'own-legend', finish: 'finish', wires: 'wires' },
  },
  finish: {
    where: 'in finish',
    example: 'relations { key { on DIRT } }',
    settings: { symmetry: SYMMETRY },
    blocks: DRAWING_BLOCKS,
  },
  relations: {
    where: 'in relations',
    example: 'tower { count 2 }',
    blocks: { '@choose': 'choose' },
    named: 'relation',
  },
  relation: { where: 'in a relation', example: 'count 2', settings: RELATION },
  choose: { where: 'in @choose', example: 'tower { weight 3 }', settings: RELATION, named: 'alternative' },
  alternative: {
    where: 'in an alternative of @choose',
    example: 'weight 3',
    settings: { ...PLACING, weight: { takes: ['decimal'], example: '3', bounds: { least: 0 } } },
  },
  paths: { where: 'in paths', example: 'road { to tower }', named: 'path' },
  path: {
    where: 'in a path',
    example: 'to tower',
    settings: {
      flags: flags(PATH_FLAGS, ALGORITHM_FLAGS, 'A*|WALK'),
      from: REFERENCE,
      from_flags: END_FLAGS,
      from_x: POSITION,
      from_y: POSITION,
      to: REFERENCE,
      to_flags: END_FLAGS,
      to_x: POSITION,
      to_y: POSITION,
      at: { takes: ['cells', 'reference'], example: '50% door', repeats: true },
      let: DEFINITION,
      x: POSITION,
      y: POSITION,
    },
  },
  wires: {
    where: 'in wires',
    example: 'from lever to cage',
    settings: { from: { ...REFERENCE, repeats: true }, to: { ...REFERENCE, repeats: true } },
  },
  replace: {
    where: 'in replace',
    example: 'element WALL',
    settings: {
      id_1: { ...ID, repeats: true },
      id_2: { ...ID, repeats: true },
      element: { ...ELEMENTS, repeats: true },
    },
  },
  objects: { where: 'in objects', example: 'Line=0 0 100% 0 WALL' },
  map: { where: 'in a map', example: '|w..w|' },
  'own-legend': { where: 'in a legend', example: '"#" WALL' },
  automaton: {
    where: 'in an automaton',
    example: 'alive WALL',
    settings: {
      alive: ELEMENTS,
      dead: ELEMENTS,
      fill: { takes: ['share'], example: '45%' },
      born: NEIGHBOUR_COUNTS,
      survive: NEIGHBOUR_COUNTS,
      steps: { takes: ['whole'], example: '4', bounds: { least: 0 } },
      keep: oneOf('largest', 'all'),
    },
  },
  set: { where: 'in @set', example: 'rooms count 4, or "./mine.cave" count 4' },
  cave: { where: 'in @cave', example: 'Name=Dens' },
  legend: { where: 'in @legend', example: '1 WALL' },
  require: { where: 'in @require', example: 'moves 150~600' },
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
