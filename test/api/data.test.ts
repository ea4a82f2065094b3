import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { readCave, writeSet } from '../../dist/api/index.js';
import { loadSet } from '../../dist/node/index.js';
import { jsonLines, SMALL, workspace } from '../cli/cavewright.js';
import { draft, GAME_NAMES, solved } from './samples.js';

const isValid = new Ajv({ strict: true }).compile(JSON.parse(readFileSync('docs/cave.schema.json', 'utf8')));
const faultsOf = (data: unknown) => (isValid(data) ? [] : isValid.errors);
const copyOf = (value: unknown) => JSON.parse(JSON.stringify(value));

describe.each(GAME_NAMES)('%s', (game) => {
  const cave = solved(game);
  const data = copyOf(cave);

  test('fits the schema, and is read back unchanged', () => {
    expect(faultsOf(data)).toEqual([]);
    const again = readCave(JSON.stringify(cave));
    expect(again.toJSON()).toEqual(data);
    expect(writeSet([again])).toEqual(writeSet([cave]));
  });

  test('is read as a Windows editor saves it', () => {
    const text = `\uFEFF${JSON.stringify(cave, null, 2).replaceAll('\n', '\r\n')}`;
    expect(readCave(text).toJSON()).toEqual(data);
  });

  test('has a map that its legend turns into the elements, and inputs that win on it', () => {
    const [{ map, replay }] = data.byLevel;
    expect(map.map((row: string) => [...row].map((code) => data.legend[code]))).toEqual(cave.elements());
    const play = cave.play({ seed: replay.seed });
    for (const input of replay.inputs) for (let frame = 0; frame < input.frames; frame++) play.step(input);
    expect(play.status).toBe('won');
  });

  test('has no replay before it is solved', () => expect(draft(game).toJSON().byLevel[0].replay).toBeNull());
});

test('each level has its terms', () => {
  const { byLevel } = solved('boulderdash').toJSON();
  expect(byLevel.map(({ terms }) => terms)).toEqual([60, 50, 40, 30, 20].map((time) => ({ quota: 2, time })));
});

test.each(['caves.bd', 'game.bdash', 'levels.dat', 'lynx.dac', 'source.txt', 'cartridge.lnx', 'world.kouriku'])(
  'the caves of %s come back with their replays',
  async (name) => {
    for (const cave of (await loadSet(`test/stored/files/${name}`)).caves.slice(0, 2)) {
      const data = copyOf(cave);
      expect(faultsOf(data)).toEqual([]);
      const again = readCave(data);
      expect(again.toJSON()).toEqual(data);
      expect([again.levels, again.elements(), again.terms()]).toEqual([cave.levels, cave.elements(), cave.terms()]);
      expect(again.render({ route: true }).pixels.join()).toBe(cave.render({ route: true }).pixels.join());
    }
  },
);

test('generate --json prints each cave whole', () => {
  const { stdout } = workspace({ 'small.cave': SMALL }).run('generate small.cave -n 1 --seed 1 --json');
  const [line] = jsonLines(stdout);
  expect(faultsOf(line.cave)).toEqual([]);
  const cave = readCave(line.cave);
  expect([cave.name, cave.map()]).toEqual([line.name, line.map]);
  expect(cave.verify().map(({ won }) => won)).toEqual([true, true, true, true, true]);
});

describe('data that was changed', () => {
  const data = solved('boulderdash').toJSON();

  test('may have another name, and its keys in another order', () => {
    const legend = Object.fromEntries(Object.entries(data.legend).reverse());
    expect(readCave({ ...data, legend, name: 'Mine' }).name).toBe('Mine');
  });

  test.each<[(it: ReturnType<typeof copyOf>) => unknown, string]>([
    [(it) => (it.byLevel[1].terms.time = 5), "byLevel[1].terms.time does not agree with the cave's source"],
    [(it) => it.byLevel[0].map.push('WW'), 'byLevel[0].map[5] does not agree'],
    [(it) => (it.version = 2), 'is of version 2'],
    [(it) => (it.game = 'chess'), 'there is no game called chess'],
    [(it) => (it.source = null), 'must have a format and files'],
    [(it) => (it.source.files = [{ name: 'a', base64: '!' }]), 'source.files[0] must have'],
    [(it) => (it.name = undefined), "this is not a cave's data"],
  ])('is refused: %#', (change, message) => {
    const changed = copyOf(data);
    change(changed);
    expect(() => readCave(changed)).toThrow(expect.objectContaining({ name: 'InputError' }));
    expect(() => readCave(changed)).toThrow(message);
  });

  test('is refused if it is cut off', () => expect(() => readCave('{"version"')).toThrow('the cave is not JSON'));
});

test('check --json gives each mistake with its place', () => {
  const { run } = workspace({ 'a.cave': 'start { element DRIT }\nstart { }\n', 'good.cave': SMALL });
  const { stdout, status } = run('check a.cave good.cave gone.cave --json');
  const at = (line: number, from: number, to: number) => ({
    file: 'a.cave',
    start: { line, column: from },
    end: { line, column: to },
  });
  expect(jsonLines(stdout)).toMatchObject([
    { ...at(1, 17, 21), severity: 'error', message: 'unknown element DRIT', hint: 'did you mean DIRT?', notes: [] },
    { ...at(2, 1, 6), notes: [at(1, 1, 6)] },
    { file: 'gone.cave', start: null, end: null, severity: 'error' },
  ]);
  expect(status).toBe(2);
});

test.each([
  ['check a.tmj', 'a.tmj is a Tiled map'],
  ['convert a.tmj a.bd', 'a.tmj is a Tiled map'],
  ['draw a.json', 'readCave'],
  ['verify a.json', 'readCave'],
])('%s says what the file is, in one error', (line, message) => {
  const { stderr, status } = workspace({ 'a.tmj': '{"layers":[{}]}', 'a.json': '{"legend":{}}' }).run(line);
  expect([status, stderr.match(/error:/g)?.length]).toEqual([2, 1]);
  expect(stderr).toContain(message);
});
