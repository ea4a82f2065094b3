// Runs other people's programs, as black boxes, for tests, the conformance check and benchmarks.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';

/** Where Debian puts games. It is seldom on the PATH of a script. */
const GAMES_FOLDER = '/usr/games';
const TIMEOUT_MS = 120_000;

export interface TileWorldReport {
  readonly valid: number;
  readonly invalid: number;
  /** The numbers of the levels whose solutions fail. */
  readonly invalidLevels: number[];
  /** Solutions that win, but not in the ticks that they state. */
  readonly timeDifferences: { readonly stored: number; readonly replayed: number }[];
}

export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), GAMES_FOLDER];
  return folders.map((folder) => resolve(folder, name)).find((place) => existsSync(place));
}

/** Throws if the program is missing or does not end. Its exit status is for the caller to judge. */
export function runProgram(name: string, args: readonly string[], cwd?: string): SpawnSyncReturns<string> {
  const program = findProgram(name);
  if (!program) throw new Error(`${name} is missing: it is neither on the PATH nor in ${GAMES_FOLDER}`);
  const result = spawnSync(program, args, { cwd, encoding: 'latin1', timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 });
  if (result.error) throw result.error;
  return result;
}

/**
 * Has Tile World play the solutions of a .dat or .dac file. Compare `valid` with the number of levels: a level that is
 * illegal, or whose solution it does not find, is in neither count.
 */
export function verifyInTileWorld(set: string, solutions = set.replace(/\.dat$|$/i, '.tws')): TileWorldReport {
  const { stdout, stderr } = runProgram('tworld', [
    '-b',
    '-r',
    '-D',
    dirname(resolve(set)),
    resolve(set),
    resolve(solutions),
  ]);
  const numbers = (pattern: RegExp): number[] => [...stdout.matchAll(pattern)].map((match) => Number(match[1]));
  const times = stderr.matchAll(/solution\s+time\s+of\s+(\d+)\s+ticks,\s+but\s+replay\s+took\s+(\d+)/g);
  return {
    valid: numbers(/\bValid solutions: *(\d+)/g)[0] ?? 0,
    invalid: numbers(/Invalid solutions: *(\d+)/g)[0] ?? 0,
    invalidLevels: numbers(/Solution for level (\d+) is invalid/g),
    timeDifferences: [...times].map(([, stored, replayed]) => ({ stored: Number(stored), replayed: Number(replayed) })),
  };
}

/** Has Tiled draw a map, and gives the path of the picture. */
export function drawInTiled(map: string, options: readonly string[] = []): string {
  const picture = `${map}.drawn.png`;
  const { status, stderr } = runProgram('tmxrasterizer', ['-platform', 'offscreen', ...options, map, picture]);
  if (status !== 0) throw new Error(`Tiled cannot draw ${map}: ${stderr}`);
  return picture;
}
