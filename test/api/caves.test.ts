import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundledGenerator, InputError, parseGenerator, readSet, writeSet } from '../../dist/api/index.js';
import { encodePng, loadSet, saveSet } from '../../dist/node/index.js';
import { OBJECT_CAVE, SMALL, workspace } from '../cli/cavewright.js';
import { all } from './all.js';

describe.each([
  ['boulderdash', () => parseGenerator(SMALL), 'INBOX', 'set.bd', []],
  ['chips', () => bundledGenerator('chips-ice'), 'CHIP', 'set.dat', ['set.tws']],
  ['kouriku', () => parseGenerator('@game kouriku\nstart { element SNOW:6, WALL }'), 'HERO', 'set.kouriku', []],
])('%s', async (game, make, player, name, companions) => {
  const generator = make();
  const [{ cave, seed }] = await all(generator.generate({ count: 1, seed: 1 }));

  test('the inputs of its replay win, and a clone stays behind', () => {
    const { play, inputs, seed: playSeed } = cave.replay() ?? expect.unreachable();
    const again = cave.play({ seed: playSeed });
    for (const input of inputs) again.step(input);
    expect(again.status).toBe('won');
    const start = play.clone();
    expect(cave.elements()[start.player.y][start.player.x]).toBe(player);
    for (const input of inputs) play.step(input);
    expect([cave.game, play.status, start.status, start.frame]).toEqual([game, 'won', 'playing', 0]);
    expect(play.render().pixels).not.toEqual(start.render().pixels);
  });

  test('solving gives a cave with a replay, and leaves the first as it was', () => {
    const draft = generator.draw(seed);
    const result = draft.solve();
    expect(result.verdict === 'won' && result.cave.verify()).toMatchObject([{ level: 1, won: true }]);
    expect([draft.verify(), draft.replay()]).toEqual([[], undefined]);
  });

  test('it comes back from bytes and from the disk with its proof', async () => {
    const { bytes, files, losses } = writeSet([cave], { name });
    expect([Object.keys(files), losses]).toEqual([companions, []]);
    const { cwd, list } = workspace();
    await saveSet(join(cwd, name), [cave]);
    expect(list()).toEqual([name, ...companions]);
    for (const { caves } of [readSet(bytes, { name, files }), await loadSet(join(cwd, name))]) {
      expect(caves.map((it) => [it.name, it.remark, it.map(), it.verify()])).toEqual([
        [cave.name, cave.remark, cave.map(), cave.verify()],
      ]);
    }
  });

  test('its route is drawn on request', async () => {
    const [plain, routed] = await Promise.all([false, true].map((route) => encodePng(cave.render({ route }))));
    expect(Buffer.from(plain).toString('latin1', 1, 4)).toBe('PNG');
    expect(Buffer.compare(plain, routed)).not.toBe(0);
  });
});

test('a conversion names its losses', () => {
  const { bytes, losses } = writeSet(readSet(OBJECT_CAVE).caves, { format: 'amiga' });
  expect(readSet(bytes).format).toBe('amiga');
  expect(losses.join()).toContain('cave 1');
});

test('an option that is undefined takes its default', async () => {
  const generator = parseGenerator(SMALL, { name: undefined, files: undefined, params: undefined, size: undefined });
  const unset = { attempts: undefined, format: undefined, signal: undefined, onProgress: undefined };
  const [{ cave }] = await all(generator.generate({ count: 1, seed: 1, ...unset }));
  expect(cave.map({ level: undefined })).toEqual(cave.map());
  expect(writeSet([cave], { name: undefined, format: undefined })).toEqual(writeSet([cave]));
});

const MS_SET = 'ruleset ms\n%%%\ntitle A\nmap\n@ E\nend\n';

test.each([
  [() => readSet('hello', { name: 'a.xyz' }), InputError, 'a.xyz is not a cave file in a known format'],
  [() => readSet(MS_SET).caves[0].solve(), InputError, 'the MS rules'],
  [() => readSet(MS_SET).caves[0].play(), InputError, 'write the two lines file=PATH/TO/SET.dat and ruleset=lynx'],
  [() => writeSet(readSet(MS_SET).caves, { format: 'rom' }), InputError, 'use saveSet'],
  [() => writeSet([...readSet(OBJECT_CAVE).caves, ...readSet(MS_SET).caves]), InputError, 'cannot join'],
  [() => readSet(OBJECT_CAVE).caves[0].solve(3), TypeError, 'the options must be an object, not a number'],
  [() => readSet(OBJECT_CAVE).caves[0].map({ level: '2' }), TypeError, 'level must be a number, not a string'],
  [() => readSet(OBJECT_CAVE).caves[0].play().step('left'), TypeError, 'must be an object, not a string'],
  [() => writeSet(readSet(OBJECT_CAVE).caves, 'a.bdash'), TypeError, 'must be an object, not a string'],
  [() => Object.assign(readSet(OBJECT_CAVE).caves[0], { name: 'Mine' }), TypeError, 'read only'],
  [() => parseGenerator(SMALL).generate(2), TypeError, 'the options must be an object, not a number'],
  [() => parseGenerator(SMALL).draw({ seed: 1 }), TypeError, 'seed must be a string or a number, not an object'],
  [() => bundledGenerator(), TypeError, 'name must be a string or a number, not undefined'],
  [() => writeSet([]), RangeError, 'at least one cave'],
  [() => writeSet([{ ...readSet(OBJECT_CAVE).caves[0] }]), TypeError, 'must come from a generator'],
  [() => readSet(OBJECT_CAVE).caves[0].play().elementAt(14, 0), RangeError, 'x must be a whole number from 0 to 13'],
])('errors are typed %#', (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});

test('a cave is no picture', async () => {
  await expect(encodePng(readSet(OBJECT_CAVE).caves[0])).rejects.toThrow(/takes a picture/);
});

test.each([
  [{ name: 'mine.dat' }, bundledGenerator('chips-keys')],
  [{ format: 'dac' }, bundledGenerator('chips-keys')],
  [{ format: 'amiga' }, parseGenerator(SMALL)],
])('a set that is written with %j is read whole without a name', async (options, generator) => {
  const [{ cave }] = await all(generator.generate({ count: 1, seed: 1, format: options.format }));
  const { bytes, files } = writeSet([cave], options);
  expect(cave.verify()).not.toEqual([]);
  expect(readSet(bytes, { files }).caves[0].verify()).toEqual(cave.verify());
});

test('a draft asks for no more diamonds than it has', () => {
  const draft = parseGenerator('start { size_x 8  size_y 5  element DIRT  objects { Point=3 2 DIAMOND } }').draw(1);
  expect([draft.terms().quota, draft.solve().verdict]).toEqual(['1', 'won']);
});

test('readSet takes solutions from every file that it is given for the set', async () => {
  const caves = (await all(bundledGenerator('chips-ice').generate({ count: 2, seed: 1 }))).map(({ cave }) => cave);
  const bare = readSet(writeSet(caves, { name: 'set.dat' }).bytes).caves;
  const solutionsOf = (some: typeof caves) => writeSet(some, { name: 'set.dat' }).files['set.tws'];
  const files = {
    'set.tws': solutionsOf([caves[0], bare[1]]),
    'set.dat-lynx.dac.tws': solutionsOf([bare[0], caves[1]]),
  };
  const read = readSet(writeSet(bare, { name: 'set.dat' }).bytes, { name: 'set.dat', files });
  expect(read.caves.map((cave) => cave.verify())).toMatchObject([[{ won: true }], [{ won: true }]]);
});
