import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folderWith } from '../node/folder.js';
import { runInResident } from './resident/run.js';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** A generator whose caves are quick to solve. */
export const SMALL = `@param rocks BOULDER
start { size_x 14  size_y 9  element DIRT:12, DIAMOND  relations { rock { flags OVERLAP|INSIDE  count 6 } } }
rock { size_x 1  element $rocks }
`;

/** A cave file whose one cave has random ground, and no replay. */
export const OBJECT_CAVE = `[BDCFF]
Version=0.5
[game]
[cave]
Name=Field
Size=14 9
DiamondsRequired=2
CaveTime=60
[objects]
RandomFill=1 1 12 7 1 2 3 4 5 DIRT BOULDER 40 DIAMOND 25
Point=1 1 INBOX
Point=12 7 OUTBOX
[/objects]
[/cave]
[/game]
[/BDCFF]
`;

function runAlone(args: readonly string[], cwd: string, input: string, env = {}) {
  const options = { cwd, input, env: { ...process.env, ...env }, maxBuffer: 2 ** 24 };
  return spawnSync(process.execPath, [MAIN, ...args], { ...options, encoding: 'utf8' });
}

/** A command gets a process of its own if it asks for several threads or an environment, or, as c4 does, retunes V8. */
export function runCommand(args: readonly string[], cwd: string, input = '', env?: object) {
  const isAlone = env || process.env.CAVEWRIGHT_TEST_ALONE || /^c4\b|--jobs (?!1\b)/.test(args.join(' '));
  return isAlone ? runAlone(args, cwd, input, env) : runInResident(args, cwd, input);
}

/** Runs the built command in a new folder that holds these files. Arguments are separated by spaces. */
export function workspace(files: Parameters<typeof folderWith>[0] = {}) {
  const cwd = folderWith(files);
  return {
    cwd,
    run: (line: string, input = '', env?: object) => runCommand(line.split(' '), cwd, input, env),
    /** The output of a command that must succeed, so that two failures never count as equal. */
    printed(line: string) {
      const { status, stdout, stderr } = runCommand(line.split(' '), cwd);
      if (status !== 0 || stdout === '') throw new Error(`${line} gave status ${status}\n${stderr}`);
      return stdout;
    },
    start: (line: string) => spawn(process.execPath, [MAIN, ...line.split(' ')], { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), 'latin1'),
    list: (name = '.') => readdirSync(join(cwd, name)).sort(),
  };
}

export function jsonLines(text: string) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
