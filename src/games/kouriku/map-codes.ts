// The characters that stand for a level's cells.
import type { Level } from './level.js';
import type { Tile } from './tile.js';

/** What a legend calls a cell without tiles. */
export const SNOW = 'SNOW';
export const SNOW_CHARACTER = '.';

/** None of them is a standard tile's. */
const SPARE = 'acdefhijklmnpqstuwzACDHIJKLNPQSTUVWZ0123456789&%?!+-=_|;()[]';
/** A run of letters that is longer than a level has cells. */
const FIRST_IDEOGRAPH = 0x4e00;

/** Whether a tile or a legend may use it. */
export function isMapCharacter(text: string): boolean {
  return /^[^.,:"/{}\p{Z}\p{Cc}\p{Cf}\p{Cs}\p{M}]$/u.test(text);
}

/** The tile's own `Character`, or else its initial. */
export function characterOf({ character, name }: Tile): string {
  return character ?? name.charAt(0);
}

export function spareCharacter(index: number): string {
  return SPARE[index] ?? String.fromCharCode(FIRST_IDEOGRAPH + index);
}

interface CodedMap {
  readonly rows: string[];
  /** The stack of each character but the dot, in the order of the map. */
  readonly legend: ReadonlyMap<string, readonly Tile[]>;
}

/** A tile by itself gets its own character. A stack, and a tile whose character is taken, gets a spare one. */
export function codedMap({ width, height, tiles, cells }: Level): CodedMap {
  const keys = cells.map((stack) => stack.join());
  const stacks = new Map(cells.map((stack, cell) => [keys[cell], stack]));
  const characters = new Map([['', SNOW_CHARACTER]]);
  const taken = new Set<string>();
  const give = (key: string, character: string | undefined): void => {
    if (!character || characters.has(key) || taken.has(character)) return;
    characters.set(key, character);
    taken.add(character);
  };
  stacks.delete('');
  for (const [key, stack] of stacks) if (stack.length === 1) give(key, tiles[stack[0]].character);
  let spares = 0;
  for (const [key, [top]] of stacks) {
    const initial = tiles[top].name.charAt(0);
    for (const letter of [initial, initial.toLowerCase()]) if (SPARE.includes(letter)) give(key, letter);
    for (; !characters.has(key); spares++) give(key, spareCharacter(spares));
  }
  const coded = (key: string): string => characters.get(key) ?? SNOW_CHARACTER;
  return {
    rows: Array.from({ length: height }, (_, y) =>
      keys
        .slice(y * width, (y + 1) * width)
        .map(coded)
        .join(''),
    ),
    legend: new Map([...stacks].map(([key, stack]) => [coded(key), stack.map((index) => tiles[index])])),
  };
}

/** As a file has them. */
export function mapRows(level: Level): string[] {
  return codedMap(level).rows;
}
