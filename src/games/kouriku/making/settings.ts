// The lines of `@cave`.

import { didYouMean } from '../../../diagnostics/diagnostics.js';
import { readElement, type Vocabulary } from '../../../graph/vocabulary.js';
import { type Check, expected, SettingTable, upTo } from '../../setting-table.js';
import { coloursOf, type Tile } from '../tile.js';

/** Each one that is supplied doubles the search for a good place. */
export const MOST_CRYSTALS = 6;

type WithTiles = Vocabulary & { readonly tiles: readonly Tile[] };
type TileCheck = Check<WithTiles>;

const text: TileCheck = () => undefined;

const truth: TileCheck = (value, name) =>
  /^(true|false)$/i.test(value) ? undefined : expected('true or false', name, value);

const colours: TileCheck = (value, name, { tiles }) => {
  const known = coloursOf(tiles);
  const stranger = wordsOf(value).find((word) => !known.some((colour) => colour.toLowerCase() === word));
  if (stranger === undefined) return undefined;
  const hint = didYouMean(stranger, known) ?? `the tiles have ${known.join(', ')}`;
  return { ...expected('colours', name, stranger), hint };
};

function ground(allowsNone: boolean): TileCheck {
  return (value, name, vocabulary) => {
    const element = readElement(value, vocabulary);
    if (typeof element === 'number' && (allowsNone || element !== vocabulary.none)) return undefined;
    const hint = element === undefined ? didYouMean(value, vocabulary.names) : undefined;
    return { ...expected('a tile', name, value), hint };
  };
}

const CHECKS = {
  Name: text,
  Author: text,
  Inactive: colours,
  Crystals: upTo(MOST_CRYSTALS),
  Tidy: truth,
  InitialFill: ground(false),
  InitialBorder: ground(true),
};

export const SETTINGS = new SettingTable<keyof typeof CHECKS, WithTiles>(CHECKS, ['Name', 'Author', 'Inactive']);

/** In lower case. */
export function wordsOf(value: string): string[] {
  return value.toLowerCase().match(/[^\s,]+/g) ?? [];
}
