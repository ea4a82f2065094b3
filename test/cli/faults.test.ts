import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, createWriteStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { maySkip } from '../outside.js';
import { MAIN, OBJECT_CAVE, SMALL, workspace } from './cavewright.js';

const caveOf = (name: string, quota: number, rows: string[]) =>
  `[cave]\nName=${name}\nSize=${rows[0].length} ${rows.length}\nDiamondsRequired=${quota}\n[map]\n${rows.join('\n')}\n[/map]\n[/cave]\n`;
const STEEL = 'W'.repeat(12);
/** The first cave is won at once. The second has no way to its diamond, but the firefly keeps that from being proven. */
const ENDLESS = `[BDCFF]\n[game]\n${caveOf('Easy', 1, [STEEL, 'WPdX.......W', STEEL])}${caveOf('Endless', 1, [
  STEEL,
  'WP.r.r..wwwW',
  'W..r..r.wwwW',
  'W.q ....wwwW',
  'W.......wwwW',
  'WX..wwwwwwdW',
  STEEL,
])}[/game]\n[/BDCFF]\n`;

/** The second cave's replay keeps a quarter of a million fireflies going for 15,000 frames. */
const SLOW = `[BDCFF]\n[game]\n${caveOf('Easy', 1, [STEEL, 'WPdX.......W', STEEL])}[cave]
Size=512 512
FrameTime=0
InitialFill=FIREFLYl
[objects]
FillRect=0 0 9 4 STEELWALL DIRT
Point=1 1 INBOX
[/objects]
[replay]
Movements=.15000
[/replay]
[/cave]\n[/game]\n[/BDCFF]\n`;

const inWorker = (code: string) => `if (!require('node:worker_threads').isMainThread) { ${code} }`;
const FILES = {
  'small.cave': SMALL,
  'field.bd': OBJECT_CAVE,
  'endless.bd': ENDLESS,
  'old.bd': 'old',
  'old.png': 'old',
  'locked/keep': '',
  'exits.cjs': inWorker('process.exit(3)'),
  'throws.cjs': inWorker('throw new Error("broken")'),
  'swells.cjs': inWorker('for (const all = []; ; ) all.push(new Array(1e5).fill(0.5))'),
};

/** Root may write anywhere, until it gives that right up. */
const AS_USER = process.getuid?.() === 0 ? 'setpriv --bounding-set=-dac_override --inh-caps=-dac_override' : '';
const TOO_LARGE = 'it would be larger than the system allows';
/** Each is a line of the shell, in which `@` stands for the command, and the cause that it is reported with. */
const FAULTS = {
  full: ['exec @ > /dev/full', 'the disk is full'],
  // A limit of one block lets the look before the work pass, and stops the file part of the way through.
  limit: ['ulimit -f 1; exec @', TOO_LARGE],
  locked: [`exec ${AS_USER} @`, 'permission denied'],
  exits: ['NODE_OPTIONS="-r ./exits.cjs" exec @', 'a worker died: worker exited with code: 3'],
  throws: ['NODE_OPTIONS="-r ./throws.cjs" exec @', 'a worker died: broken'],
  swells: ['NODE_OPTIONS="--max-old-space-size=48 -r ./swells.cjs" exec @', 'out of memory'],
};

function startIn(cwd: string, line: string, shell = 'exec @') {
  const script = shell.replace('@', () => `"$0" "$1" ${line}`);
  const child = spawn('sh', ['-c', script, process.execPath, MAIN], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([text(child.stderr), once(child, 'close')]);
  return { child, ended: ended.then(([stderr, [status, signal]]) => ({ stderr, end: status ?? signal })) };
}

const filesIn = (cwd: string) => readdirSync(cwd, { recursive: true, encoding: 'utf8' }).sort();
const GENERATE = 'generate small.cave --seed 1 --jobs 1';

describe.skipIf(process.platform !== 'linux' && maySkip())('faults', () => {
  test.each<[keyof typeof FAULTS, string]>([
    ['full', '--help'],
    ['full', 'convert field.bd /dev/full'],
    ['limit', `${GENERATE} -n 2 -o old.bd`],
    ['limit', `${GENERATE} -n 2 --sort difficulty -o old.bd`],
    ['limit', 'draw field.bd -o old.png'],
    ['limit', 'gallery field.bd -o gallery'],
    ['locked', `${GENERATE} -o old.bd --rejects locked`],
    ['locked', 'solve field.bd -o locked/set.bd'],
    ['exits', 'solve field.bd --jobs 1'],
    ['throws', `${GENERATE} -o old.bd`],
    ['swells', 'stats small.cave --seed 1 --jobs 1 -o old.png'],
  ])('%s: %s gives one line, and leaves no part of a file', async (fault, line) => {
    const { cwd, read } = workspace(FILES);
    const [shell, cause] = FAULTS[fault];
    const before = filesIn(cwd);
    chmodSync(join(cwd, 'locked'), 0o555);
    const { ended } = startIn(cwd, line, shell);
    const { stderr, end } = await ended;
    chmodSync(join(cwd, 'locked'), 0o755);
    expect(stderr).toMatch(new RegExp(`^error: .*${cause}\n$`));
    expect(end).toBe(2);
    expect(filesIn(cwd)).toEqual(before);
    expect([read('old.bd'), read('old.png')]).toEqual(['old', 'old']);
  });

  test.each(['list', '--help', `${GENERATE} -n 9999 --json`, 'solve field.bd --jobs 1', 'convert field.bd -'])(
    '%s ends in silence when its reader has gone',
    async (line) => {
      const { child, ended } = startIn(workspace(FILES).cwd, line);
      child.stdout.destroy();
      expect(await ended).toEqual({ end: 141, stderr: '' });
    },
  );

  test('a sorted set is written whole although its lines cannot be printed', async () => {
    const { cwd, read } = workspace(FILES);
    const { ended } = startIn(cwd, `${GENERATE} -n 3 --sort difficulty --json -o old.bd`, FAULTS.full[0]);
    expect((await ended).end).toBe(2);
    expect(read('old.partial.bd').match(/^\[cave]/gm)).toHaveLength(3);
  });

  test.each([
    ['SIGINT', 130, 'solve endless.bd --level 1 --jobs 1 --budget 999999999999 -o old.bd'],
    ['SIGTERM', 143, `${GENERATE} -n 9999 --json -o old.bd`],
    ['SIGHUP', 129, `${GENERATE} -n 9999 --json -o old.bd --gallery gallery`],
  ] as const)('%s gives %i, and what %s had done is written', async (signal, status, line) => {
    const { cwd, run, read } = workspace(FILES);
    const { child, ended } = startIn(cwd, line);
    child.stdout.once('data', () => child.kill(signal));
    expect(await ended).toEqual({ end: status, stderr: expect.stringMatching(/\nInterrupted (after|before) .*\n$/) });
    expect(run('verify old.partial.bd').stdout).toMatch(/^cave 1 .* won/);
    expect(read('old.bd')).toBe('old');
    expect(filesIn(cwd).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  test('Ctrl-C ends a command that waits for its input', async () => {
    const { cwd, read } = workspace(FILES);
    spawnSync('mkfifo', ['pipe'], { cwd });
    const { child, ended } = startIn(cwd, 'convert pipe old.bd');
    const pipe = createWriteStream(join(cwd, 'pipe')).once('open', () => child.kill('SIGINT'));
    expect(await ended).toEqual({ end: 'SIGINT', stderr: '' });
    pipe.destroy();
    expect(read('old.bd')).toBe('old');
  });

  test.each([
    ['verify slow.bd', 'SIGINT', expect.not.stringContaining(' won')],
    ['gallery slow.bd -o g', 130, expect.stringContaining('Interrupted after 1 of 2 caves.\n')],
  ])('Ctrl-C breaks into a long replay in %s', async (line, end, stderr) => {
    const { cwd } = workspace({ 'slow.bd': SLOW });
    const { child, ended } = startIn(cwd, line);
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGINT'), 500));
    if (line.startsWith('gallery')) {
      await expect.poll(() => filesIn(cwd).some((name) => name.endsWith('.png'))).toBe(true);
      setTimeout(() => child.kill('SIGINT'), 500);
    }
    expect(await ended).toEqual({ end, stderr });
  });

  test('a second Ctrl-C ends a run whose set nobody reads', async () => {
    const { cwd } = workspace(FILES);
    spawnSync('mkfifo', ['pipe'], { cwd });
    const { child, ended } = startIn(cwd, `${GENERATE} -n 9999 --json -o pipe`);
    await Promise.race([once(child.stdout, 'data'), ended]);
    const pressing = setInterval(() => child.kill('SIGINT'), 50);
    const result = await ended.finally(() => clearInterval(pressing));
    expect(result).toEqual({ end: 'SIGINT', stderr: 'Interrupted again, so nothing more is written.\n' });
  });
});
