// What object commands there are. One table of signatures drives reading, resolving and writing them.

/** Two opposite corners, both included, in any order. */
export interface Corners<N = number> {
  readonly x1: N;
  readonly y1: N;
  readonly x2: N;
  readonly y2: N;
}

const MAZE_TYPES = ['perfect', 'braid', 'unicursal', 'partial_braid'] as const;

/** `N` is how numbers are held and `E` how elements are. Seeds go by level, and the last serves all later levels. */
export type ObjectCommand<N = number, E = number> = Readonly<
  | { kind: 'Point'; x: N; y: N; element: E }
  | (Corners<N> & { kind: 'Line'; element: E })
  | (Corners<N> & { kind: 'Rectangle'; element: E })
  | (Corners<N> & { kind: 'FillRect'; element: E; inner?: E })
  | { kind: 'Raster'; x: N; y: N; countX: N; countY: N; stepX: N; stepY: N; element: E }
  | { kind: 'Add' | 'AddBackward'; dx: N; dy: N; find: E; element: E; only?: E }
  | { kind: 'FloodFill'; x: N; y: N; element: E; find?: E }
  | { kind: 'BoundaryFill'; x: N; y: N; element: E; border: E }
  | (Corners<N> & { kind: 'CopyPaste'; x: N; y: N; mirror: 'nomirror' | 'mirror'; flip: 'noflip' | 'flip' })
  | (Corners<N> & {
      kind: 'RandomFill' | 'RandomFillC64';
      seeds: readonly N[];
      base: E;
      pairs: readonly { readonly element: E; readonly limit: N }[];
      only?: E;
    })
  | (Corners<N> & {
      kind: 'Maze';
      wallWidth: N;
      pathWidth: N;
      bias: N;
      seeds: readonly N[];
      wall: E;
      path: E;
      type: (typeof MAZE_TYPES)[number];
      river?: N;
      braid?: N;
    })
>;

export type ObjectKind = ObjectCommand['kind'];
export type CommandOf<Kind extends ObjectKind> = ObjectCommand & { readonly kind: Kind };

/**
 * `x` and `y` are positions, `width` and `height` sizes along those axes, and `dx` and `dy` signed offsets.
 * A `percent` runs from 0 to 100 and alone may have a fraction.
 */
export type NumberRole = 'x' | 'y' | 'width' | 'height' | 'dx' | 'dy' | 'number' | 'percent' | 'seed';

/** A `lenient` argument is optional, and a bad word in its place does not spoil the command. */
type Presence = 'required' | 'optional' | 'lenient';

export type Parameter = { readonly field: string; readonly presence: Presence } & (
  | { readonly type: 'number'; readonly role: NumberRole }
  | { readonly type: 'element' | 'seeds' | 'pairs' }
  /** The first choice is the default. */
  | { readonly type: 'keyword'; readonly choices: readonly string[] }
);

function number(field: string, role: NumberRole, presence: Presence = 'required'): Parameter {
  return { field, presence, type: 'number', role };
}

function element(field: string, presence: Presence = 'required'): Parameter {
  return { field, presence, type: 'element' };
}

function keyword(field: string, choices: readonly string[]): Parameter {
  return { field, presence: 'lenient', type: 'keyword', choices };
}

const PLACE = [number('x', 'x'), number('y', 'y')];
const CORNERS = [number('x1', 'x'), number('y1', 'y'), number('x2', 'x'), number('y2', 'y')];
const SEEDS: Parameter = { field: 'seeds', presence: 'required', type: 'seeds' };
const PAIRS: Parameter = { field: 'pairs', presence: 'optional', type: 'pairs' };
const ADD = [number('dx', 'dx'), number('dy', 'dy'), element('find'), element('element'), element('only', 'lenient')];
const RANDOM_FILL = [...CORNERS, SEEDS, element('base'), PAIRS, element('only', 'optional')];

export const SIGNATURES: Readonly<Record<ObjectKind, readonly Parameter[]>> = {
  Point: [...PLACE, element('element')],
  Line: [...CORNERS, element('element')],
  Rectangle: [...CORNERS, element('element')],
  FillRect: [...CORNERS, element('element'), element('inner', 'lenient')],
  Raster: [
    ...PLACE,
    number('countX', 'width'),
    number('countY', 'height'),
    number('stepX', 'width'),
    number('stepY', 'height'),
    element('element'),
  ],
  Add: ADD,
  AddBackward: ADD,
  FloodFill: [...PLACE, element('element'), element('find', 'optional')],
  BoundaryFill: [...PLACE, element('element'), element('border')],
  CopyPaste: [...CORNERS, ...PLACE, keyword('mirror', ['nomirror', 'mirror']), keyword('flip', ['noflip', 'flip'])],
  RandomFill: RANDOM_FILL,
  RandomFillC64: RANDOM_FILL,
  Maze: [
    ...CORNERS,
    number('wallWidth', 'number'),
    number('pathWidth', 'number'),
    number('bias', 'percent'),
    SEEDS,
    element('wall'),
    element('path'),
    keyword('type', MAZE_TYPES),
    number('river', 'percent', 'lenient'),
    number('braid', 'percent', 'lenient'),
  ],
};

/** The same command with each number and element converted, in the order in which they are written. */
export function resolveObject<N, E, ToN = number, ToE = number>(
  command: ObjectCommand<N, E>,
  toNumber: (value: N, role: NumberRole) => ToN,
  toElement: (value: E) => ToE,
): ObjectCommand<ToN, ToE> {
  const convert = (parameter: Parameter, value: unknown): unknown => {
    switch (parameter.type) {
      case 'number':
        return toNumber(value as N, parameter.role);
      case 'element':
        return toElement(value as E);
      case 'seeds':
        return (value as N[]).map((seed) => toNumber(seed, 'seed'));
      case 'pairs':
        return (value as { element: E; limit: N }[]).map((pair) => ({
          element: toElement(pair.element),
          limit: toNumber(pair.limit, 'number'),
        }));
      case 'keyword':
        return value;
    }
  };
  const resolved: Record<string, unknown> = { kind: command.kind };
  for (const parameter of SIGNATURES[command.kind]) {
    const value = (command as Readonly<Record<string, unknown>>)[parameter.field];
    if (value !== undefined) resolved[parameter.field] = convert(parameter, value);
  }
  return resolved as ObjectCommand<ToN, ToE>;
}

/** The command as a line of text, given the names of the elements. */
export function objectText(command: ObjectCommand, names: readonly string[]): string {
  const { kind, ...fields } = resolveObject(command, String, (id) => names[id]);
  const words = (value: unknown): string =>
    typeof value === 'string'
      ? value
      : Object.values(value as object)
          .map(words)
          .filter(Boolean)
          .join(' ');
  return `${kind}=${words(fields)}`;
}
