// A tileset for Tiled, of a game's own sprites.

import type { Vocabulary } from '../../graph/vocabulary.js';
import type { Picture, Scene } from '../../pixels/picture.js';
import { colorAt, plot } from '../../pixels/pixel-art.js';

const COLUMNS = 8;

/** With the keys of Tiled's own. */
export interface Tileset extends Record<string, unknown> {
  readonly tilewidth: number;
  readonly tileheight: number;
}

export interface Tiling {
  readonly tileset: Tileset;
  /** From 0, or undefined for none. `depth` counts the elements under this one. */
  tileOf(element: string, depth: number): number | undefined;
  readonly picture?: Picture;
}

interface Property {
  readonly name: string;
  readonly type: string;
  readonly value: string | number;
}

export function propertiesOf(values: Readonly<Record<string, string | number>>): Property[] {
  return Object.entries(values).map(([name, value]) => ({
    name,
    type: typeof value === 'number' ? 'int' : 'string',
    value,
  }));
}

/** Tiled shows the `type`, and Phaser finds tiles by their properties. */
export function namedTile(id: number, name: string): { id: number; type: string; properties: Property[] } {
  return { id, type: name, properties: propertiesOf({ element: name }) };
}

/** A tile for each element of the stacks, which list the lowest first. One that lies on another is drawn without ground. */
export function drawnTiles(scene: Scene, stacks: readonly string[][], vocabulary: Vocabulary, image: string): Tiling {
  const { size, sprite, cutout = sprite } = scene.tiles;
  const namesOf = (part: (stack: string[]) => string[]): string[] => [...new Set(stacks.flatMap(part))].sort();
  const [lowest, upper] = [namesOf((stack) => stack.slice(0, 1)), namesOf((stack) => stack.slice(1))];
  const names = [...lowest, ...upper];
  const pictures = names.map((name, id) => {
    const element = scene.tileNamed?.(name) ?? vocabulary.find(name) ?? vocabulary.none;
    return id < lowest.length ? sprite(element) : cutout(element);
  });
  const rows = Math.ceil(names.length / COLUMNS);
  const picture = plot({ width: COLUMNS * size, height: rows * size }, (x, y) => {
    const tile = pictures.at(Math.floor(y / size) * COLUMNS + Math.floor(x / size));
    return tile && colorAt(tile, x % size, y % size);
  });
  const tileset = {
    ...{ name: 'cavewright', image, imagewidth: picture.width, imageheight: picture.height },
    ...{ tilewidth: size, tileheight: size, margin: 0, spacing: 0, columns: COLUMNS, tilecount: COLUMNS * rows },
    tiles: names.map((name, id) => namedTile(id, name)),
  };
  return { tileset, picture, tileOf: (name, depth) => names.indexOf(name, depth === 0 ? 0 : lowest.length) };
}
