import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readCave, readSet, tiledMap, writeSet } from '../../dist/api/index.js';
import { encodePng, saveSet } from '../../dist/node/index.js';
import { SMALL, workspace } from '../cli/cavewright.js';
import { corridors } from '../cli/corridors.js';
import { folderWith } from '../node/folder.js';
import { drawInTiled, testWith } from '../outside.js';
import { describeInBrowser } from '../web/browser.js';
import { GAME_NAMES, solved } from './samples.js';

const TILESET = { image: 'art/tiles.png', imagewidth: 14, imageheight: 9, tilewidth: 4, tileheight: 4, spacing: 1 };
const ELEMENTS = {
  SPACE: null,
  dirt: 0,
  WALL: 1,
  STEELWALL: { tile: 1, name: 'stone' },
  BOULDER: 2,
  DIAMOND: { tile: 3, name: 'gem' },
  INBOX: 4,
  OUTBOX: 5,
};
const MAPPING = { tileset: TILESET, elements: ELEMENTS };
/** Where the drawing lies on the game's map. */
const CORNERS = { boulderdash: [0, 0], chips: [11, 14], kouriku: [0, 0] };
const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
const pixelsOf = (image: string) => sharp(image).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

describe.each(GAME_NAMES)('%s', (game) => {
  testWith('tmxrasterizer', 'Tiled draws the map as we do', async () => {
    const cave = solved(game);
    const path = join(folderWith(), 'cave.tmj');
    await saveSet(path, [cave]);
    const { data, info } = await pixelsOf(drawInTiled(path, ['--hide-layer', 'objects']));
    const { width, height, pixels } = cave.render();
    const [left, top] = CORNERS[game];
    const elements = cave.elements();
    const differing = new Set<string>();
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [left * 16 + (at % width), top * 16 + Math.floor(at / width)];
      const isSame = data.readUint32LE((y * info.width + x) * 4) === Buffer.from(pixels.buffer).readUint32LE(at * 4);
      if (!isSame) differing.add(elements[y >> 4][x >> 4]);
    }
    // Our own picture marks what lies under a block.
    expect([...differing]).toEqual(game === 'chips' ? ['BLOCK+GRAVEL'] : []);
  });
});

testWith(
  'tmxrasterizer',
  "Tiled finds the user's tileset from another folder, and takes each tile from it",
  async () => {
    const pixels = Uint8ClampedArray.from({ length: 14 * 9 * 4 }, (_, at) => {
      const [x, y] = [(at >> 2) % 14, Math.floor(at / 4 / 14)];
      return at % 4 === 3 ? 255 : 10 + Math.floor(x / 5) + 3 * Math.floor(y / 5);
    });
    const { run, cwd } = workspace({
      'game/art/tiles.png': await encodePng({ width: 14, height: 9, pixels }),
      'game/mapping.json': `\ufeff${JSON.stringify(MAPPING)}`,
      'one.bd': corridors([{ name: 'One', length: 2 }]),
    });
    expect(run('convert one.bd maps/one.tmj --mapping game/mapping.json').stderr).toBe('Wrote 1 map to maps/one.tmj\n');
    const { data, info } = await pixelsOf(drawInTiled(join(cwd, 'maps/one.tmj'), ['--hide-layer', 'objects']));
    const tiles = [0, 1, 2, 3, 4, 5].map((x) => data[(6 * info.width + x * 4 + 2) * 4] - 10);
    expect(tiles).toEqual([1, 4, 3, 0, 5, 1]);
  },
);

describeInBrowser('Phaser', (open) => {
  test('loads the map of each game, with its names, objects and properties', async () => {
    const caves = GAME_NAMES.map(solved);
    const files = [];
    for (const { map, picture } of caves.map((cave) => tiledMap(cave))) {
      const png = Buffer.from(await encodePng(picture ?? expect.unreachable())).toString('base64');
      files.push({ map, image: `data:image/png;base64,${png}` });
    }
    const { page, errors } = await open('about:blank');
    await page.addScriptTag({ path: resolve('node_modules/phaser/dist/phaser.min.js') });
    const found = await page.evaluate<Record<string, unknown>[]>(`new Promise((resolve) => {
      const files = ${JSON.stringify(files)};
      function preload() {
        files.forEach(({ map, image }, at) => this.load.tilemapTiledJSON('map' + at, map).image('tiles' + at, image));
      }
      function create() {
        resolve(files.map((_, at) => {
          const map = this.make.tilemap({ key: 'map' + at });
          const tileset = map.addTilesetImage('cavewright', 'tiles' + at);
          const layers = map.getTileLayerNames().map((name) => map.createLayer(name, tileset)).reverse();
          const stackAt = (x, y) => layers.flatMap((layer) => layer.getTileAt(x, y)?.properties.element ?? []).join('+');
          const cellOf = ({ x, y }) => [Math.floor(x / map.tileWidth), Math.floor(y / map.tileHeight)];
          const [entrance, exit, route] = ['entrance', 'exit', 'route'].map((name) =>
            map.findObject('objects', (it) => it.name === name));
          const end = route.polyline.at(-1);
          return {
            elements: layers[0].layer.data.map((row, y) => row.map((_, x) => stackAt(x, y))),
            doors: [entrance, exit].map(cellOf),
            ends: [route, { x: route.x + end.x, y: route.y + end.y }].map(cellOf),
            properties: Object.fromEntries(map.properties.map(({ name, value }) => [name, value])),
          };
        }));
      }
      new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: { preload, create } });
    })`);
    const expected = [
      { exit: [6, 3], properties: { name: 'Zoë <b>', level: 1, quota: 2, time: 60 } },
      { exit: [7, 1], properties: { chips: 2, time: 30 } },
      { exit: [7, 1], properties: { crystals: 1 } },
    ].map(({ exit, properties }, at) => {
      const [left, top] = CORNERS[GAME_NAMES[at]];
      const doors = [[1, 1], exit].map(([x, y]) => [left + x, top + y]);
      return { elements: caves[at].elements(), doors, ends: doors, properties };
    });
    expect(found).toMatchObject(expected);
    expect(errors).toEqual([]);
  });
});

describe('a mapping', () => {
  const cave = solved('boulderdash');

  test("gives its tiles and names, and keeps what the tileset's own tiles have", () => {
    const own = { id: 3, animation: [], properties: [{ name: 'glows', type: 'bool', value: true }] };
    const mapping = { ...MAPPING, tileset: { ...TILESET, tiles: [own] } };
    const { map, picture } = plain(tiledMap(cave, { level: 5, mapping }));
    expect(picture).toBeUndefined();
    expect(map.layers[0].data.slice(24, 32)).toEqual([2, 0, 0, 3, 1, 1, 6, 2]);
    expect(map.properties).toContainEqual({ name: 'time', type: 'int', value: 20 });
    const [{ tiles, columns, tilecount }] = map.tilesets;
    expect([columns, tilecount]).toEqual([3, 6]);
    expect(tiles.map(({ type }: { type: string }) => type)).toEqual([
      'gem',
      'DIRT',
      'stone',
      'BOULDER',
      'INBOX',
      'OUTBOX',
    ]);
    expect(tiles[0]).toMatchObject({
      animation: [],
      properties: [{ name: 'glows' }, { name: 'element', value: 'gem' }],
    });
  });

  const { BOULDER: _, WALL: __, ...lacking } = ELEMENTS;
  test.each([
    [{ elements: lacking }, 'the mapping has no tile for BOULDER, WALL, which Zoë <b> holds'],
    [{ elements: { ...lacking, BOLDER: 2 } }, 'it has BOLDER: did you mean BOULDER?'],
    [{ elements: { DIRT: 6 } }, 'elements.DIRT is tile 6, but the tileset has tiles 0 to 5'],
    [{ elements: { DIRT: '1' } }, "elements.DIRT must be a tile's number"],
    [{ elements: [] }, 'elements must be an object'],
    [{ tileset: 'tiles.tsj' }, 'tileset must be an object'],
    [{ tileset: { ...TILESET, tilewidth: 0 } }, 'tileset.tilewidth must be a number of pixels'],
  ])('is refused: %j', (change, message) => {
    expect(() => tiledMap(cave, { mapping: plain({ ...MAPPING, ...change }) })).toThrow(message);
  });
});

test('writeSet says what writes a Tiled map', () => {
  expect(() => writeSet([solved('kouriku')], { name: 'a.tmj' })).toThrow('use tiledMap');
});

test('generate writes a map and a tileset for each cave, and keeps one that was edited', () => {
  const { run, list, read, cwd } = workspace({ 'small.cave': SMALL, 'out/set.002.tmj': 'edited' });
  expect(run('generate small.cave -n 2 --seed 1 --jobs 1 -o out/set.tmj').status).toBe(0);
  expect(list('out')).toEqual([
    'set.001.tiles.png',
    'set.001.tmj',
    'set.002.tiles.png',
    'set.002.tmj',
    'set.002.tmj.bak',
  ]);
  const { tilesets, properties } = JSON.parse(read('out/set.002.tmj'));
  expect([tilesets[0].image, properties[1].value]).toEqual(['set.002.tiles.png', 'Small 2']);
  writeFileSync(join(cwd, 'one.bd'), corridors([{ name: 'One' }]));
  expect(run('draw one.bd --level 3 -o out/set.tmj').stderr).toContain('no part of this set: out/set.001.tmj');
  expect(JSON.parse(read('out/set.tmj')).properties).toContainEqual({ name: 'time', type: 'int', value: 40 });
});

test.each([
  ['convert two.bd a.tmj --mapping bare.json', 'bare.json has no tile for DIRT, which Long holds'],
  ['convert two.bd a.tmj --mapping broken.json', 'broken.json:2:1: error: broken.json is not JSON'],
  ['convert two.bd a.bd --mapping bare.json', '--mapping is for Tiled maps'],
  ['convert two.bd a.tmj --strict', '--strict allows no loss'],
  ['convert two.bd two.bd --to tmj', 'it is the input'],
])('%s writes nothing', (line, message) => {
  const { dirt: _, ...elements } = ELEMENTS;
  const { run, list } = workspace({
    'two.bd': corridors([{ name: 'Short' }, { name: 'Long', length: 2 }]),
    'bare.json': JSON.stringify({ ...MAPPING, elements }),
    'broken.json': '{ "elements": {},\n}',
  });
  expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(list()).toEqual(['bare.json', 'broken.json', 'two.bd']);
});

const SIGNED = corridors([{ name: 'One' }]).replace('[game]\n', '[game]\nAuthor=Zoë\n');
const ZOE = { name: 'author', type: 'string', value: 'Zoë' };

test("a cave and its JSON have the set's author, and the file stays as it was", () => {
  const [cave] = readSet(SIGNED).caves;
  const again = readCave(Buffer.from(JSON.stringify(cave)));
  expect([cave.author, cave.toJSON().author, again.author]).toEqual(['Zoë', 'Zoë', 'Zoë']);
  expect(again.toJSON()).toEqual(cave.toJSON());
  expect(
    Buffer.from(writeSet([again]).bytes)
      .toString()
      .match(/Author=/g),
  ).toHaveLength(1);
  expect(tiledMap(cave).map.properties).toContainEqual(ZOE);
});

test.each(['draw a.bd -o a.tmj', 'convert a.bd a.tmj', 'generate set.cave --jobs 1 -o a.tmj'])(
  "%s names the set's author",
  (line) => {
    const { run, cwd } = workspace({
      'a.bd': SIGNED,
      'a.cave': SMALL,
      'set.cave': '@set {\n Author=Zoë\n "./a.cave"\n}',
    });
    run(line);
    expect(JSON.parse(readFileSync(join(cwd, 'a.tmj'), 'utf8')).properties).toContainEqual(ZOE);
  },
);

test('saveSet takes a level and a mapping, for maps alone', async () => {
  const [folder, cave] = [folderWith(), solved('boulderdash')];
  const [path, options] = [join(folder, 'a.tmj'), { level: 3, mapping: MAPPING }];
  expect((await saveSet(path, [cave], options)).paths).toEqual([path]);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(plain(tiledMap(cave, options).map));
  await expect(saveSet(path, [cave], { level: 6 })).rejects.toThrow('from 1 to 5, not 6');
  await expect(saveSet(join(folder, 'a.bd'), [cave], options)).rejects.toThrow('are for Tiled maps');
});

test('one error names what a mapping lacks for all caves', async () => {
  const caves = readSet(corridors([{ name: 'Short' }, { name: 'Long', length: 2 }])).caves;
  const { dirt: _, INBOX: __, ...elements } = ELEMENTS;
  await expect(saveSet(join(folderWith(), 'a.tmj'), caves, { mapping: { ...MAPPING, elements } })).rejects.toThrow(
    'no tile for DIRT, INBOX, which Short and 1 more hold',
  );
});
