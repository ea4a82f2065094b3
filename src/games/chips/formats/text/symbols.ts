// Chooses the symbols of one level's map: c4's own where they serve, and otherwise the map codes that `draw` prints.
import { codeOfTile, tileOfCode } from '../../map-codes.js';
import { bottomOf, DIRECTIONS, facingOf, isActor, isMonster, Tile, topOf } from '../../tiles.js';
import { BUILT_IN, elementOf } from './legend.js';
import { facingLetter, groupNameOf, nameOf } from './tile-names.js';

/** Without a D, no row can spell "end" or "and". */
export const LETTERS_AND_DIGITS = '0123456789ABCEFGHIJKLMNOPQRSTUVWXYZabcefghijklmnopqrstuvwxyz';
/** Starts the symbol of a tile that has no map code. */
const ODDITY = '`';

/** Of two symbols for one element, the later is taken. */
const BUILT_IN_CELLS = new Map([...BUILT_IN].map(([cell, meaning]) => [elementOf(meaning), cell]));

export interface Symbols {
  /** The two characters of each element. */
  readonly cells: ReadonlyMap<number, string>;
  /** The lines of the `tiles` statement. */
  readonly definitions: string[];
}

export function chooseSymbols(elements: ReadonlySet<number>): Symbols {
  const cells = new Map<number, string>();
  const taken = new Set(BUILT_IN.keys());
  const definitions = new Set<string>();
  const assign = (element: number, cell: string): void => {
    cells.set(element, cell);
    taken.add(cell);
  };
  const define = (code: string, tile: number): void => {
    if (!BUILT_IN.has(`${code} `)) definitions.add(`${code}\t${nameOf(tile)}`);
  };

  // A tile on plain floor is its own element, so these come first and get the plainest symbols.
  const sorted = [...elements].sort((a, b) => a - b);
  for (const element of sorted) {
    const [top, bottom] = [topOf(element), bottomOf(element)];
    const [upper, lower] = [ownCode(top), ownCode(bottom)];
    const builtIn = BUILT_IN_CELLS.get(element);
    if (builtIn) assign(element, builtIn);
    else if (bottom === Tile.Floor && isActor(top)) {
      const [code, group] = [codeOfTile(top), groupNameOf(top)];
      const cell = code + facingLetter(facingOf(top));
      assign(element, cell);
      definitions.add(group ? `${code}\t${group}` : `${cell}\t${nameOf(top)}`);
      // The group takes all four symbols, whether or not the map has them.
      if (group) for (const facing of DIRECTIONS) taken.add(code + facingLetter(facing));
    } else if (upper && lower && !taken.has(upper + lower)) {
      assign(element, upper + lower);
      define(upper, top);
      define(lower, bottom);
    }
  }
  for (const element of sorted) {
    if (cells.has(element)) continue;
    const [top, bottom] = [topOf(element), bottomOf(element)];
    const cell = freeSymbol(taken, top, bottom);
    assign(element, cell);
    definitions.add(`${cell}\t${nameOf(top)}${bottom === Tile.Floor ? '' : ` + ${nameOf(bottom)}`}`);
  }
  return { cells, definitions: [...definitions] };
}

/** The one character that can stand for this very tile, alone or in a shared cell. A monster's would hide its facing. */
function ownCode(tile: number): string | undefined {
  const code = codeOfTile(tile);
  return code !== undefined && tileOfCode(code) === tile && !isMonster(tile) ? code : undefined;
}

/** The codes of the two tiles if that symbol is free, and otherwise as much of it as can be kept. */
function freeSymbol(taken: ReadonlySet<string>, top: number, bottom: number): string {
  const [upper, lower] = [top, bottom].map((tile) => codeOfTile(tile)?.trim());
  for (const first of (upper || ODDITY) + LETTERS_AND_DIGITS) {
    for (const second of (lower ?? '') + LETTERS_AND_DIGITS) if (!taken.has(first + second)) return first + second;
  }
  throw new Error('a map has fewer cells than there are symbols');
}
