// What `play` does with a win when its file is no longer as it was, or cannot be written.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { engineOf } from '../../../src/games/engine.js';
import { openCaveFile } from '../../../src/node/reading/inputs.js';
import { MAIN, workspace } from '../../cli/cavewright.js';
import { type Corridor, corridors } from '../../cli/corridors.js';
import { sendWin } from '../../cli/send-win.js';
import { serving } from '../../cli/serving.js';
import { corridor, datOf, twsOf, walk } from '../../games/chips/formats/corridor.js';

const [ONE, TWO] = [
  { name: 'One', length: 2 },
  { name: 'Two', length: 3 },
];
const open = (...caves: Corridor[]) => corridors(caves.map((cave) => ({ ...cave, won: [] })));
const SET = open(ONE, TWO);
const WON = { 'won.bd': corridors([ONE, TWO]) };
const SAVED = 'The replay is saved in set.bd.';
const withoutReplays = (text: string) => text.replace(/\[replay\].*?\[\/replay\]\n/gs, '');

async function winners(path: string) {
  const { game, set } = await openCaveFile(path);
  return set.caves.flatMap((cave) =>
    engineOf(game)
      .verify(cave)
      .map(({ won }) => `${game.caves.describe(cave).name} ${won}`),
  );
}

describe('a win that is sent to play', () => {
  it('goes to its own cave, whatever an editor has done to the file meanwhile', async () => {
    const { address, cwd, read, list } = await serving('play set.bd', { 'set.bd': SET, ...WON });
    const path = join(cwd, 'set.bd');
    for (const [edited, winner] of [
      [SET.replace('[cave]', '; A note.\n[cave]'), 'Two'],
      [open({ name: 'New' }, ONE, TWO), 'Two'],
      [open(TWO, ONE), 'Two'],
      [open(ONE, { ...TWO, name: 'Copy' }, TWO), 'Two'],
      [open(ONE, { ...TWO, name: 'Renamed' }), 'Renamed'],
      [open(ONE, { ...TWO, length: 5 }), 'Two'],
    ]) {
      writeFileSync(path, edited);
      expect(await sendWin(address, join(cwd, 'won.bd'), { cave: 2 })).toBe(SAVED);
      expect([await winners(path), withoutReplays(read('set.bd'))]).toEqual([[`${winner} true`], edited]);
    }
    expect(list()).toEqual(['set.bd', 'won.bd']);
  });

  it('is refused if its cave is gone or lost, or the file is', async () => {
    const { address, cwd, read, list } = await serving('play set.bd', { 'set.bd': SET, ...WON });
    const send = () => sendWin(address, join(cwd, 'won.bd'), { cave: 2 });
    for (const edited of [open(ONE), SET.replace('WPd..XW', 'WPd.WXW')]) {
      writeFileSync(join(cwd, 'set.bd'), edited);
      expect(await send()).toBe(
        'another program has changed set.bd: this cave is gone, or your moves no longer win it',
      );
      expect(read('set.bd')).toBe(edited);
    }
    renameSync(join(cwd, 'set.bd'), join(cwd, 'moved.bd'));
    expect(await send()).toBe('set.bd has been moved or deleted; put it back, and try again');
    expect(list()).toEqual(['moved.bd', 'won.bd']);
  });

  it('is kept beside others that come at the same moment', async () => {
    const { address, cwd } = await serving('play set.bd', { 'set.bd': SET, ...WON });
    const answers = await Promise.all([1, 2, 1].map((cave) => sendWin(address, join(cwd, 'won.bd'), { cave })));
    expect(answers).toEqual([SAVED, SAVED, SAVED]);
    expect(await winners(join(cwd, 'set.bd'))).toEqual(['One true', 'One true', 'Two true']);
  });

  it("leaves the file's encoding as it is", async () => {
    const text = SET.replace('Corridors', 'Grotte à Noël');
    const { address, cwd, read } = await serving('play set.bd', { 'set.bd': Buffer.from(text, 'latin1'), ...WON });
    expect(await sendWin(address, join(cwd, 'won.bd'), { player: '洞' })).toContain('lacks a letter of your name');
    expect(await sendWin(address, join(cwd, 'won.bd'), { player: 'Zoë' })).toBe(SAVED);
    expect([withoutReplays(read('set.bd')), read('set.bd').includes('Player=Zoë')]).toEqual([text, true]);
  });

  it('is refused by a file of solutions that is read-only', async () => {
    const [levels, slow] = [datOf(corridor()), twsOf(corridor({ solution: walk(8) }))];
    const files = { 'a.dat': levels, 'a.tws': slow, 'b.dat': levels, 'b.tws': twsOf(corridor({ solution: walk() })) };
    const { address, cwd } = await serving('play a.dat', files);
    chmodSync(join(cwd, 'a.tws'), 0o444);
    expect(await sendWin(address, join(cwd, 'b.dat'))).toBe('a.tws is read-only');
    expect(readFileSync(join(cwd, 'a.tws')).equals(slow)).toBe(true);
  });

  it.skipIf(!process.getuid).each([
    ['file', process.getuid?.() === 0 ? 0o644 : 0o464, 0o777],
    ['folder', 0o666, 0o555],
  ])('is refused with the cause if the system denies this user the %s', async (_, fileMode, folderMode) => {
    const { cwd, read, list } = workspace({ 'set.bd': SET, ...WON });
    // Root may write anything, so a server that runs as root gives that up once it has loaded its code.
    const demote = `process.once('message', () => { process.getuid() || process.setuid(65534); process.send('done'); })`;
    const line = ['--import', `data:text/javascript,${demote}`, MAIN, 'play', 'set.bd', '--no-open', '--port', '0'];
    const child = spawn(process.execPath, line, { cwd, stdio: ['ignore', 'pipe', 'ignore', 'ipc'] });
    onTestFinished(() => {
      child.kill();
      chmodSync(cwd, 0o700);
    });
    const address = String(await once(child.stdout ?? child, 'data')).trim();
    child.send('demote');
    await once(child, 'message');
    chmodSync(join(cwd, 'set.bd'), fileMode);
    chmodSync(cwd, folderMode);
    expect(await sendWin(address, join(cwd, 'won.bd'))).toBe('cannot write set.bd: permission denied');
    expect([read('set.bd'), list()]).toEqual([SET, ['set.bd', 'won.bd']]);
  });
});
