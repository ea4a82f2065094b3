// The user's own tileset and names, in place of ours.
import { didYouMean, InputError } from '../../diagnostics/diagnostics.js';
import type { Vocabulary } from '../../graph/vocabulary.js';
import { isRecord } from '../../text/json.js';
import { namedTile, type Tileset, type Tiling } from './tileset.js';

export interface TiledMapping {
  /** As in Tiled's .tsj files. Other keys go into the map as they are. */
  readonly tileset: {
    readonly image: string;
    readonly imagewidth: number;
    readonly imageheight: number;
    readonly tilewidth: number;
    readonly tileheight: number;
    readonly [key: string]: unknown;
  };
  /** By element: a tile's number, counted from 0; that and a name; or null for no tile. */
  readonly elements: Readonly<Record<string, number | { readonly tile: number; readonly name?: string } | null>>;
}

/** One that has been checked. */
export interface Mapping {
  /** What messages call it. */
  readonly name: string;
  readonly tileset: Tileset & { readonly image: string };
  readonly elements: readonly MappedElement[];
}

interface MappedElement {
  readonly element: string;
  readonly tile?: number;
  readonly name?: string;
}

type Fail = (message: string, hint?: string) => never;

const EXAMPLE = '{ "tileset": { "image": "tiles.png", … }, "elements": { "DIRT": 0, … } }';

/** Throws an `InputError` that names the first mistake. */
export function checkMapping(name: string, given: unknown): Mapping {
  const fail: Fail = (message, hint) => {
    throw new InputError([{ severity: 'error', message: `${name}: ${message}`, hint }]);
  };
  const part = (key: string): Record<string, unknown> => {
    const value = isRecord(given) && given[key];
    return isRecord(value) && !Array.isArray(value) ? value : fail(`${key} must be an object`, `write ${EXAMPLE}`);
  };
  const tileset = checkTileset(part('tileset'), fail);
  const elements = Object.entries(part('elements')).map(([element, value]): MappedElement => {
    if (value === null) return { element };
    const { tile, name: own } = isRecord(value) ? value : { tile: value, name: undefined };
    if (!isWhole(tile) || (own !== undefined && typeof own !== 'string')) {
      fail(`elements.${element} must be a tile's number, null, or like { "tile": 3, "name": "rock" }`);
    }
    const last = tileset.tilecount - 1;
    if (tile > last) fail(`elements.${element} is tile ${tile}, but the tileset has tiles 0 to ${last}`);
    return { element, tile, name: own };
  });
  return { name, tileset, elements };
}

function checkTileset(given: Record<string, unknown>, fail: Fail): Mapping['tileset'] & { tilecount: number } {
  const { image } = given;
  if (typeof image !== 'string' || image === '') fail('tileset.image must be the path of a picture');
  const pixels = (key: string, least: number): number => {
    const value = given[key] ?? 0;
    return isWhole(value) && value >= least
      ? value
      : fail(`tileset.${key} must be a number of pixels, ${least} or more`);
  };
  const [margin, spacing] = [pixels('margin', 0), pixels('spacing', 0)];
  const [tilewidth, tileheight] = [pixels('tilewidth', 1), pixels('tileheight', 1)];
  const fitting = (key: string, side: number): number =>
    Math.floor((pixels(key, margin + side) - margin + spacing) / (side + spacing));
  const columns = fitting('imagewidth', tilewidth);
  const tilecount = columns * fitting('imageheight', tileheight);
  return { name: 'tiles', ...given, image, tilewidth, tileheight, margin, spacing, columns, tilecount };
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** Gathers the elements that a mapping lacks, so that one error names those of many caves. */
export class Unmapped {
  private readonly missing = new Set<string>();
  private readonly holders: string[] = [];
  /** The mapping's keys that are no element, and may be slips of the pen. */
  private strangers: readonly string[] = [];

  constructor(private readonly mapping: Mapping) {}

  get isEmpty(): boolean {
    return this.missing.size === 0;
  }

  add(caveName: string, stacks: readonly string[][], vocabulary: Vocabulary): void {
    const known = new Set(knownOf(this.mapping, vocabulary).map(({ element }) => element));
    const missing = stacks.flat().filter((name) => !known.has(name));
    if (missing.length === 0) return;
    for (const name of missing) this.missing.add(name);
    this.holders.push(caveName);
    this.strangers = this.mapping.elements
      .map(({ element }) => element)
      .filter((it) => vocabulary.find(it) === undefined);
  }

  /** Throws an `InputError` unless nothing is lacking. */
  check(): void {
    if (this.isEmpty) return;
    const missing = [...this.missing].sort();
    const slips = this.strangers.flatMap((element) => {
      const meant = didYouMean(element, missing);
      return meant ? `it has ${element}: ${meant}` : [];
    });
    const [first, ...others] = this.holders;
    const held = others.length === 0 ? `${first} holds` : `${first} and ${others.length} more hold`;
    const message = `${this.mapping.name} has no tile for ${missing.join(', ')}, which ${held}`;
    const hint = slips[0] ?? `add "${missing[0]}" to its elements, with a tile's number or null`;
    throw new InputError([{ severity: 'error', message, hint }]);
  }
}

/** Under the names that the game itself gives them. */
function knownOf({ elements }: Mapping, vocabulary: Vocabulary): MappedElement[] {
  return elements.flatMap((it) => {
    const found = vocabulary.find(it.element);
    return found === undefined ? [] : { ...it, element: vocabulary.nameOf(found) };
  });
}

export function mappedTiles(mapping: Mapping, vocabulary: Vocabulary): Tiling {
  const { tileset } = mapping;
  const known = knownOf(mapping, vocabulary);
  const byElement = new Map(known.map((it) => [it.element, it]));
  return {
    tileset: { ...tileset, tiles: withNames(tileset.tiles, known) },
    tileOf: (name) => byElement.get(name)?.tile,
  };
}

/** The tileset's own tiles keep what they have, such as animations. */
function withNames(given: unknown, elements: readonly MappedElement[]): unknown[] {
  const tiles = new Map((Array.isArray(given) ? given : []).filter(isRecord).map((tile) => [tile.id, tile]));
  for (const id of new Set(elements.flatMap(({ tile }) => tile ?? []))) {
    const sharers = elements.filter(({ tile }) => tile === id);
    const named = namedTile(id, sharers.find(({ name }) => name !== undefined)?.name ?? sharers[0].element);
    const own = tiles.get(id);
    const others = Array.isArray(own?.properties) ? own.properties.filter((it) => it?.name !== 'element') : [];
    tiles.set(id, { ...named, ...own, properties: [...others, ...named.properties] });
  }
  return [...tiles.values()];
}
