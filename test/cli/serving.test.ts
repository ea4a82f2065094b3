import { describe, expect, it } from 'vitest';
import { OBJECT_CAVE, SMALL, workspace } from './cavewright.js';
import { serving } from './serving.js';

const FILES = { 'small.cave': SMALL, 'field.bd': OBJECT_CAVE, 'game.cave': '@set {\n  classic\n}\n' };

describe('play and studio', () => {
  it.each(['play field.bd', 'studio small.cave'])('%s prints its address, and ends cleanly on Ctrl-C', async (line) => {
    const { address, child, ended } = await serving(line, FILES);
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
    expect(await (await fetch(address)).text()).toContain('<title>Cavewright</title>');
    child.kill('SIGINT');
    expect(await ended).toEqual([0, null]);
  });

  it('moves to a free port when its usual one is taken', async () => {
    const [first, second] = [await serving('studio'), await serving('studio')];
    expect(new URL(second.address).port).not.toBe(new URL(first.address).port);
  });

  it('says that a port is taken', async () => {
    const { address, run } = await serving('studio');
    const { port } = new URL(address);
    const { status, stderr } = run(`studio --no-open --port ${port}`);
    expect(status).toBe(2);
    expect(stderr).toContain(`error: cannot listen on port ${port}: it is taken by another program`);
  });

  it.each([
    ['studio game.cave', 'game.cave is a @set, and the studio shows one generator'],
    ['studio new.dat', 'format, and the studio edits structure files, and .bd and .kouriku files'],
    ['studio .', 'cannot read .: it is not a plain file'],
    ['studio -', 'the studio cannot save to standard input'],
    ['studio --port 70000', 'Give a port from 1 to 65535'],
    ['play small.cave', 'small.cave is not a cave file'],
    ['play missing.bd', 'cannot read missing.bd'],
  ])('refuses %s', (line, message) => {
    const { status, stderr } = workspace(FILES).run(`${line} --no-open`);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });
});
