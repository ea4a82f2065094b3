import type { Diagnostic, Misnomers, Source } from '../diagnostics/diagnostics.js';
import type { Axis, Size } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';
import type { Inventor } from './puzzles/inventor.js';

/** One line of a `@cave` block, with its values rolled: `DiamondValue=10 15`. */
export interface Setting {
  readonly name: string;
  readonly value: string;
}

/** What is wrong with a setting. */
export interface SettingFault {
  readonly part: 'name' | 'value';
  readonly message: string;
  readonly hint?: string;
}

/** What a cave's settings mean for drawing it. */
export interface Ground {
  /** The size that the root's percentages refer to, unless the user gives one. */
  readonly size: Size;
  /** The element for cells that nothing painted. */
  readonly fill: number;
  /** The element for the outer ring, or undefined to leave the ring as drawn. */
  readonly border: number | undefined;
}

/** A figure of a solution that `@require` can ask for. */
export interface Measure {
  readonly name: string;
  /** A share runs from 0 to 1, and may be written as a percentage. */
  readonly isShare?: boolean;
  /** The most that it can come to, if there is a limit. */
  readonly most?: number;
}

/** Something that can happen in a game, and that `@require` can ask for. */
export interface EventName {
  readonly name: string;
  /** What happens, and which element and cell the event comes with. */
  readonly help: string;
}

/** Why one element cannot lie on another. */
export interface StackFault {
  readonly message: string;
  readonly hint?: string;
}

/** An element that a wire can start or end at. */
export interface Terminal {
  /** A wire joins two terminals of one circuit. */
  readonly circuit: string;
  readonly isSource: boolean;
}

/** Joins the names of elements that share a cell, the uppermost first: `BLOCK+ICE`. */
export const STACK_SIGN = '+';

/**
 * All that the structure language knows of a game. Elements are whole numbers below 65,535. No member depends on
 * `this`, so each may be passed on by itself.
 */
export interface Vocabulary {
  /** Of all that may be written, without aliases and stacks. */
  readonly names: readonly string[];
  /** Also of a stack. */
  nameOf(element: number): string;
  /** One name, not a stack. Ignores case, and knows aliases. */
  find(name: string): number | undefined;
  /** What newcomers call some elements. `find` does not know these words; a hint gives the name. */
  readonly misnomers?: Misnomers;
  /** The element that object commands take as "paint nothing". */
  readonly none: number;
  /** The elements that proclib's `id_1` values stand for unless `@legend` says otherwise. */
  readonly defaultIds: readonly number[];
  /** The element that a character of a `map` stands for unless a legend says otherwise. */
  defaultCharacter(character: string): number | undefined;
  /** The element for a cell that holds `upper` on `lower`, which may be a stack itself. Absent if cells hold one thing. */
  stack?(upper: number, lower: number): number | StackFault;
  /** This one and the elements that a `@tiles` file adds or changes. Throws an `InputError`. Absent if they are fixed. */
  withTiles?(source: Source, warn?: (warning: Diagnostic) => void): Vocabulary;
  readonly measures: readonly Measure[];
  readonly traits: Traits;
  readonly settings: SettingRules;
  /** Without these, a generator cannot ask for anything to happen in play: no missions, and only measures in `@require`. */
  readonly mechanics?: Mechanics;
}

/** What elements are like, as far as drawing and comparing maps must know. */
export interface Traits {
  /** The name that an element shares with its other facings and forms. */
  familyOf(element: number): string;
  /** What `needs` takes besides elements, by name in upper case: a member of the family, or a code of the game's own. */
  readonly families: ReadonlyMap<string, number>;
  /** Whether the element is part of a level's layout, as a wall or a door is, and not loose ground or a creature. */
  isFixture(element: number): boolean;
  /** Entrances and exits: the border spares them, and symmetry does not copy them. */
  isDoorway(element: number): boolean;
  /** The element as seen in a mirror that reverses this axis. */
  mirrored(element: number, axis: Axis): number;
  /** The element as seen when x and y trade places. Absent if names tell that, by ending in `_NORTH` and the like. */
  transposed?(element: number): number;
  /** For each cell, 1 if a player could walk or dig there from one of the cells `from`, with doors shut. */
  reach(grid: Grid, from: readonly number[]): Uint8Array;
}

/** The lines of `@cave`. */
export interface SettingRules {
  /** Those that `@cave` takes, for an editor to offer. */
  readonly names: readonly string[];
  /** How many entries of a per-level list are used. */
  readonly levels: number;
  /** The most cells along a side of a cave, if the game has a limit of its own. */
  readonly longestSide?: number;
  /** Whether the setting's value is free text, in which nothing is rolled and `//` starts no comment. */
  isText(name: string): boolean;
  /** Whether the setting may differ between a cave's levels. Absent if caves have one level. */
  isPerLevel?(name: string): boolean;
  /** Whether several lines of the setting add up. Otherwise the last one counts. */
  isRepeatable?(name: string): boolean;
  check(setting: Setting): SettingFault | undefined;
  ground(settings: readonly Setting[]): Ground;
}

/** What a generator can build on, and ask of a win, in a game whose rules are known. */
export interface Mechanics {
  /** `entered` is among them. */
  readonly events: readonly EventName[];
  /** What a hint shows after `needs`. */
  readonly typicalNeed: string;
  /** What a mission is built of unless it says otherwise. */
  readonly materials: Readonly<Record<'ground' | 'barrier' | 'entrance' | 'exit', number>>;
  /** Absent in a game that cannot fill a `puzzle` block. */
  readonly inventor?: Inventor;
  /** Absent in a game that has no wires. */
  terminalOf?(element: number): Terminal | undefined;
}

/** The element that a name or a stack of names stands for. Undefined if a name is unknown. */
export function readElement(text: string, vocabulary: Vocabulary): number | StackFault | undefined {
  const layers = text.split(STACK_SIGN).map((name) => vocabulary.find(name));
  if (!layers.every((layer) => layer !== undefined)) return undefined;
  let element = layers[layers.length - 1];
  for (const upper of layers.slice(0, -1).reverse()) {
    const stack = vocabulary.stack?.(upper, element) ?? { message: 'in this game a cell holds one element' };
    if (typeof stack !== 'number') return stack;
    element = stack;
  }
  return element;
}
