// The settings that say what an instance looks like, and where it goes.
import { ALGORITHM_FLAGS, PATH_FLAGS, SHAPE_FLAGS, STRUCTURE_FLAGS } from '../../graph/structure.js';
import {
  type Context,
  definition,
  elements,
  flags,
  oneOf,
  position,
  repeated,
  type SettingRule,
  size,
} from './rules.js';

const FLAGS = flags(
  STRUCTURE_FLAGS,
  SHAPE_FLAGS,
  { example: 'CIRCLE|OVERLAP', help: 'Its shape, and how it is placed and stamped. Join several with |.' },
  {
    RECT: 'The shape is the whole box. This is the default.',
    CIRCLE: 'The shape is the ellipse round the centre of the box.',
    TRIANGLE: 'The shape rises from the bottom of the box to a tip in the middle of its top.',
    FUNNEL: 'The shape narrows from the top of the box to a tip in the middle of its bottom.',
    RHOMBUS: 'The shape has a tip in the middle of each side of the box.',
    WEDGE: 'The shape is the lower left half of the box.',
    BORDER: 'Paints only the cells of the shape that touch the outside.',
    IGNORE_EMPTY: 'Is not stamped on empty cells.',
    ORIGIN: 'x and y place the centre of the box, not its top left corner.',
    OVERLAP: 'Is stamped on all cells, not only on empty ones.',
    INSIDE: "The box must lie within the parent's.",
    APART: 'Lies within the parent, a cell or more from each earlier sibling that is APART.',
    CLIP: 'Cuts off all that it holds at its shape.',
    MAYBE_MIRROR: 'An even chance of swapping left and right.',
    MAYBE_FLIP: 'An even chance of swapping top and bottom.',
    TURN: 'Turns it a quarter clockwise.',
    MAYBE_TURN: 'An even chance of a quarter turn clockwise.',
    ALIKE: 'Makes the same rolls as its ALIKE siblings of the same name, but for its position.',
  },
);

export const ROUTE_FLAGS = flags(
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

export function endFlags(help: string): SettingRule {
  const origin = "Counts from the centre of that end's box, not its corner.";
  return flags(['ORIGIN'], [], { example: 'ORIGIN', help }, { ORIGIN: origin });
}

export const SYMMETRY = repeated(
  oneOf(['x', 'y'], 'x copies the left half onto the right in mirror image, and y the top onto the bottom.'),
);

export const WHEN: SettingRule = {
  takes: ['decimal'],
  example: '$width >= 9',
  repeats: true,
  help: 'It is left out, or passed over in a choice, unless this holds.',
};

/** What a structure says of itself, and a relation may say in its place. */
export const APPEARANCE = {
  flags: FLAGS,
  x: position("The column of its anchor, counted from the parent's corner."),
  y: position("The row of its anchor, counted from the parent's corner."),
  size_x: size('The width of the box. Without it, the box fills the parent.'),
  size_y: size('The height of the box. Without it, as many cells as size_x.'),
  element: elements('What the shape is filled with, rolled for each cell.'),
  let: definition('A variable, rolled once for each instance and seen by all below it.'),
  when: WHEN,
} satisfies Context['settings'];

export const CHANCE: SettingRule = {
  takes: ['share'],
  example: '40%',
  help: 'Each instance is placed with this chance.',
};

export const WEIGHT: SettingRule = {
  takes: ['decimal'],
  example: '3',
  bounds: { least: 0 },
  help: 'How often it is picked, against the other alternatives; 1 by default.',
};

/** How one instance is placed. */
const PLACING: Context['settings'] = {
  ...APPEARANCE,
  chance: CHANCE,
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

export const CHOOSING: Context['settings'] = { ...PLACING, weight: WEIGHT };

export const RELATION: Context['settings'] = {
  ...PLACING,
  count: { takes: ['whole'], example: '2~6', help: 'How many instances to place; 1 by default.' },
  tile: {
    takes: ['whole', 'whole'],
    example: '4 3',
    bounds: { least: 1 },
    help: 'Places count instances in each tile of a grid of so many columns and rows.',
  },
};
