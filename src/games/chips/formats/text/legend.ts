// The symbols that stand for tiles in a map.

import { quoted, shortened } from '../../../../diagnostics/report.js';
import type { Reading } from '../../../../text/reading.js';
import { Direction, stacked, Tile } from '../../tiles.js';
import type { Definition, TilesStatement, Word } from './syntax.js';
import { groupNamed, nameOf, suggestName, tilesNamed } from './tile-names.js';

/** A cell of a map is two characters wide. */
export const CELL_WIDTH = 2;
export const BLANK = '  ';

export interface Meaning {
  readonly top: number;
  /** Absent if the symbol names a single tile. Only such a symbol can share a cell with another. */
  readonly bottom?: number;
}

function onCloner(facing: Direction): Meaning {
  return { top: Tile.CloneBlock + facing, bottom: Tile.CloneMachine };
}

const SINGLE_TILES: Readonly<Record<string, number>> = {
  [BLANK]: Tile.Floor,
  '# ': Tile.Wall,
  '$ ': Tile.IcChip,
  ', ': Tile.Water,
  '& ': Tile.Fire,
  '; ': Tile.Dirt,
  ': ': Tile.Gravel,
  '= ': Tile.Ice,
  'E ': Tile.Exit,
  'H ': Tile.Socket,
  '6 ': Tile.Bomb,
  '? ': Tile.Hint,
  '@ ': Tile.Chip + Direction.South,
  '[ ': Tile.Block,
  '[]': Tile.Block,
  '~ ': Tile.ThinWallNorth,
  '| ': Tile.ThinWallWest,
  '_ ': Tile.ThinWallSouth,
  ' |': Tile.ThinWallEast,
  '_|': Tile.ThinWallSoutheast,
  '^ ': Tile.ForceNorth,
  '< ': Tile.ForceWest,
  'v ': Tile.ForceSouth,
  '> ': Tile.ForceEast,
  '<>': Tile.ForceRandom,
};

/** By the two characters of a cell. */
export const BUILT_IN: ReadonlyMap<string, Meaning> = new Map([
  ...Object.entries(SINGLE_TILES).map(([cell, top]): [string, Meaning] => [cell, { top }]),
  ['^]', onCloner(Direction.North)],
  ['<]', onCloner(Direction.West)],
  ['v]', onCloner(Direction.South)],
  ['>]', onCloner(Direction.East)],
]);

export function elementOf({ top, bottom = Tile.Floor }: Meaning): number {
  return stacked(top, bottom);
}

const MOST_CANDIDATES = 4;

export class TileLegend {
  private readonly own = new Map<string, Meaning>();

  /** A level's legend lies over the header's. */
  constructor(private readonly outer?: TileLegend) {}

  /** The two characters are looked up together, and then as a top and a bottom tile. */
  elementIn(cell: string): number | undefined {
    const whole = this.meaningOf(cell);
    if (whole) return elementOf(whole);
    const [upper, lower] = this.halvesOf(cell);
    if (!upper || !lower || upper.bottom !== undefined || lower.bottom !== undefined) return undefined;
    return stacked(upper.top, lower.top);
  }

  /** What to do about a cell that has no element. */
  adviceOn(cell: string): string {
    const [upper, lower] = this.halvesOf(cell);
    if (upper && lower) return 'a symbol that stands for two tiles cannot share its cell';
    return 'a cell is two characters wide, and a symbol of your own needs a "tiles" statement before the map';
  }

  define(reading: Reading, { definitions }: TilesStatement): void {
    for (const definition of definitions) {
      if (isComment(definition)) continue;
      if ('junk' in definition) {
        const hint = 'write one or two characters, a tab or spaces, and a tile or two, as in: X  block + bomb';
        reading.error(definition.junk, 'this is not a tile definition', hint);
        continue;
      }
      const { symbol, top, bottom } = definition;
      const group = bottom ? undefined : groupNamed(tidy(top));
      if (!group) {
        const meaning = { top: readTile(reading, top), bottom: bottom ? readTile(reading, bottom) : undefined };
        this.own.set(symbol.text.padEnd(CELL_WIDTH), meaning);
      } else if (symbol.text.length === 1) {
        for (const [suffix, tile] of group) this.own.set(symbol.text + suffix, { top: tile });
      } else {
        const hint = `use one character, or name one tile, such as ${nameOf(group[0][1])}`;
        reading.error(
          symbol,
          `${quoted(top.text)} is a group of four tiles, which supplies the second character`,
          hint,
        );
        this.own.set(symbol.text, { top: Tile.Floor });
      }
    }
  }

  private meaningOf(cell: string): Meaning | undefined {
    return this.own.get(cell) ?? (this.outer ? this.outer.meaningOf(cell) : BUILT_IN.get(cell));
  }

  private halvesOf(cell: string): (Meaning | undefined)[] {
    return [this.meaningOf(`${cell[0]} `), this.meaningOf(`${cell[1]} `)];
  }
}

/** A percent sign is also a symbol, so its line is a comment only if it names no tile. */
function isComment(definition: Definition): boolean {
  if ('junk' in definition) return definition.junk.text.startsWith('%');
  if (!definition.symbol.text.startsWith('%')) return false;
  const name = tidy(definition.top);
  return !groupNamed(name) && tilesNamed(name).length !== 1;
}

function tidy(name: Word): string {
  return name.text.toLowerCase().replace(/\s+/g, ' ');
}

/** After a mistake floor stands in, so that the symbol is not reported again in the map. */
function readTile(reading: Reading, word: Word): number {
  const name = tidy(word);
  const tiles = tilesNamed(name);
  if (tiles.length === 1) return tiles[0];
  if (tiles.length === 0) reading.error(word, `no tile is called ${quoted(word.text)}`, suggestName(shortened(name)));
  else {
    const names = tiles.slice(0, MOST_CANDIDATES).map(nameOf).join(', ');
    const hint = `it could be ${names}${tiles.length > MOST_CANDIDATES ? ' and more' : ''}`;
    reading.error(word, `${quoted(word.text)} starts the names of ${tiles.length} tiles`, hint);
  }
  return Tile.Floor;
}
