// One level as a map in Tiled's JSON format.
import type { ElementMap, Game } from '../../games/game.js';
import { STACK_SIGN, type Vocabulary } from '../../graph/vocabulary.js';
import type { Point } from '../../grid/geometry.js';
import { pointOf } from '../../grid/grid.js';
import type { Picture } from '../../pixels/picture.js';
import { plainTerms } from '../files/cave-data.js';
import { elementMapOf } from '../files/element-map.js';
import { type Mapping, mappedTiles, Unmapped } from './mapping.js';
import { drawnTiles, propertiesOf, type Tileset } from './tileset.js';

export interface TiledMap {
  /** What goes into a .tmj file, as `JSON.stringify` writes it. */
  readonly map: Record<string, unknown>;
  /** The picture of its tileset, unless a mapping brings one. */
  readonly picture?: Picture;
}

export interface TiledRequest {
  readonly level: number;
  /** The path by which the map names our own picture. */
  readonly image: string;
  readonly mapping?: Mapping | undefined;
}

/** Throws an `InputError` if the mapping lacks an element. */
export function tiledMapOf(game: Game, cave: unknown, { level, image, mapping }: TiledRequest): TiledMap {
  if (mapping) {
    const unmapped = new Unmapped(mapping);
    gatherUnmapped(unmapped, game, cave, level);
    unmapped.check();
  }
  const elements = elementMapOf(game, cave, level);
  const { grid, vocabulary } = elements;
  const { width, height } = grid;
  const scene = game.caves.scene(cave, level);
  const { name, author, remark } = game.caves.describe(cave);
  const stacks = stacksOf(elements);
  const { tileset, tileOf, picture } = mapping
    ? mappedTiles(mapping, vocabulary)
    : drawnTiles(scene, stacks, vocabulary, image);

  const depths = stacks.reduce((most, { length }) => Math.max(most, length), 0);
  const tileLayers = Array.from({ length: depths }, (_, depth) => ({
    type: 'tilelayer',
    name: depth === 0 ? 'elements' : `elements ${depth + 1}`,
    width,
    height,
    // Tiles count from 1 here, and 0 is none.
    data: stacks.map((stack) => (depth < stack.length ? (tileOf(stack[depth], depth) ?? -1) + 1 : 0)),
  }));
  const objects = [...doorways(elements, stacks, tileset), ...routeOf(scene.route, tileset)].map((object, index) => ({
    id: index + 1,
    type: object.name,
    rotation: 0,
    visible: true,
    ...object,
  }));
  const layers = [...tileLayers, { type: 'objectgroup', name: 'objects', draworder: 'topdown', objects }];
  const map = {
    ...{ type: 'map', version: '1.8', orientation: 'orthogonal', renderorder: 'right-down', infinite: false },
    ...{ width, height, tilewidth: tileset.tilewidth, tileheight: tileset.tileheight },
    properties: propertiesOf({ game: game.name, name, author, remark, level, ...plainTerms(game, cave, level) }),
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    tilesets: [{ ...tileset, firstgid: 1 }],
    layers: layers.map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer })),
  };
  return picture ? { map, picture } : { map };
}

export function gatherUnmapped(unmapped: Unmapped, game: Game, cave: unknown, level: number): void {
  const elements = elementMapOf(game, cave, level);
  unmapped.add(game.caves.describe(cave).name || `the ${game.noun}`, stacksOf(elements), elements.vocabulary);
}

/** The names of what each cell holds, from the bottom up. */
function stacksOf({ grid, vocabulary }: ElementMap): string[][] {
  return Array.from(grid.cells, (element) => vocabulary.nameOf(element).split(STACK_SIGN).reverse());
}

/** In pixels. */
interface MapObject extends Point {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly polyline?: readonly Point[];
}

function doorways({ grid, vocabulary }: ElementMap, stacks: readonly string[][], tileset: Tileset): MapObject[] {
  const { tilewidth: width, tileheight: height } = tileset;
  return stacks.flatMap((stack, cell) => {
    const { x, y } = pointOf(grid, cell);
    const names = stack.flatMap((name) => doorwayName(name, vocabulary) ?? []);
    return names.map((name) => ({ name, x: x * width, y: y * height, width, height }));
  });
}

function doorwayName(
  name: string,
  { find, traits: { isDoorway, isFixture, familyOf }, mechanics }: Vocabulary,
): string | undefined {
  const element = find(name);
  if (element === undefined || !isDoorway(element)) return undefined;
  const isEntrance = mechanics && familyOf(element) === familyOf(mechanics.materials.entrance);
  // A doorway that can move is the player.
  return isEntrance || !isFixture(element) ? 'entrance' : 'exit';
}

/** Through the middle of each cell. */
function routeOf(route: readonly Point[], { tilewidth, tileheight }: Tileset): MapObject[] {
  if (route.length < 2) return [];
  const [start] = route;
  const polyline = route.map(({ x, y }) => ({ x: (x - start.x) * tilewidth, y: (y - start.y) * tileheight }));
  const place = { x: (start.x + 0.5) * tilewidth, y: (start.y + 0.5) * tileheight };
  return [{ name: 'route', ...place, width: 0, height: 0, polyline }];
}
