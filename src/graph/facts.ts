// The variables that every structure has without defining them.

/** What a value can know of the box that it is rolled for. */
export interface Facts {
  readonly width: number;
  readonly height: number;
  readonly index: number;
  readonly count: number;
  readonly depth: number;
  readonly neighbours: number;
  readonly upright: number;
}

export type BuiltIn = keyof Facts | 'level';

/** With a line of help for each. A `let` or a `@param` of the same name hides one. */
export const BUILT_INS: Readonly<Record<BuiltIn, string>> = {
  width: 'The width of the box. In a size or a relation, that of the room which is given.',
  height: 'The height of the box. In a size or a relation, that of the room which is given.',
  index: 'Its number, from 0, among the instances of its relation, split, repeat, connect or path.',
  count: 'How many instances its relation, split, repeat, connect or path makes.',
  depth: 'In a structure with a depth, and below it: how many of its kind lie around it.',
  neighbours: 'In a part of a split, and below it: how many parts share a wall with that part.',
  upright: 'In a door of connect, and below it: 1 if the way through runs left and right, else 0.',
  level: 'The level that is being drawn, from 1.',
};

/** Before a name, it means the built-in variable even where that is hidden. No file can write it. */
export const SEAL = '#';

export function builtInOf(name: string): BuiltIn | undefined {
  const plain = name.startsWith(SEAL) ? name.slice(SEAL.length) : name;
  return Object.hasOwn(BUILT_INS, plain) ? (plain as BuiltIn) : undefined;
}

/** Those outside any structure. */
export const NO_FACTS: Facts = { width: 0, height: 0, index: 0, count: 1, depth: 0, neighbours: 0, upright: 0 };
