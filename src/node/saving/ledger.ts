// Remembers what each output held when we wrote it, and what it was made from. The records lie in the user's cache, so
// no format needs a place for them. A record that is lost costs a needless backup, and nothing else.
import { createHash } from 'node:crypto';
import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt, isFile, isFolder } from '../reading/folders.js';

const CHUNK_BYTES = 2 ** 16;
export const MAX_RECORDS = 4000;
const RECORD_NAME = /^[0-9a-f]{64}$/;

/** How an output comes about. */
export interface Making {
  readonly command: string;
  /** The paths of all that it is made from, with `-` for what cannot be read again. A bundled generator is left out. */
  readonly inputs: readonly string[];
}

interface Source {
  readonly path: string;
  /** A folder has none. */
  readonly hash?: string;
}

interface LedgerRecord {
  readonly hash: string;
  readonly command: string;
  readonly sources: readonly Source[];
}

export class Ledger {
  private readonly command: string;
  /** Undefined if this run could not be repeated. */
  private readonly sources: readonly Source[] | undefined;

  constructor({ command, inputs }: Making) {
    this.command = command;
    const sources = inputs.flatMap((input) => sourceAt(input) ?? []);
    this.sources = sources.length === inputs.length ? sources : undefined;
  }

  /** Whether this command wrote just these bytes there, from files that are read again now or are still as they were. */
  isOurs(path: string, hash: string): boolean {
    const record = recordOf(path);
    if (record?.hash !== hash || record.command !== this.command) return false;
    const isAtHand = (source: Source): boolean =>
      this.sources?.some((it) => it.path === source.path) ||
      (source.hash !== undefined && source.hash === sourceAt(source.path)?.hash);
    return record.sources.every(isAtHand);
  }

  /** A file that is made from itself, or from a pipe, cannot be made again. */
  remember(path: string, hash: string): void {
    const { command, sources } = this;
    attempt(() => {
      const [real, file] = [realpathSync(path), recordFile(path)];
      if (!sources || sources.some((it) => it.path === real)) return rmSync(file, { force: true });
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(file, JSON.stringify({ hash, command, sources } satisfies LedgerRecord));
      forgetOldest(dirname(file));
    });
  }
}

/** The files from which we once made the one at this path. */
export function sourcesOfOutput(path: string): string[] {
  return recordOf(path)?.sources.map((source) => source.path) ?? [];
}

export function hashOfFile(path: string): string {
  const hash = createHash('sha256');
  const buffer = new Uint8Array(CHUNK_BYTES);
  const file = openSync(path, 'r');
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer))
      hash.update(buffer.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return hash.digest('hex');
}

function sourceAt(path: string): Source | undefined {
  if (isFolder(path)) return { path: realpathSync(path) };
  return path !== '-' && isFile(path)
    ? attempt(() => ({ path: realpathSync(path), hash: hashOfFile(path) }))
    : undefined;
}

/** Drops half at once, so that few runs have to look at every record's age. */
function forgetOldest(folder: string): void {
  const names = readdirSync(folder).filter((name) => RECORD_NAME.test(name));
  if (names.length <= MAX_RECORDS) return;
  const records = names.map((name) => join(folder, name)).map((file) => ({ file, time: statSync(file).mtimeMs }));
  for (const { file } of records.sort((a, b) => b.time - a.time).slice(MAX_RECORDS / 2)) rmSync(file, { force: true });
}

/** A damaged record counts as none. */
function recordOf(path: string): LedgerRecord | undefined {
  return attempt(() => {
    const record: LedgerRecord = JSON.parse(readFileSync(recordFile(path), 'utf8'));
    return record.sources.every((source) => typeof source.path === 'string') ? record : undefined;
  });
}

function recordFile(path: string): string {
  const { CAVEWRIGHT_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const cache = CAVEWRIGHT_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'cavewright');
  return join(cache, 'outputs', createHash('sha256').update(realpathSync(path)).digest('hex'));
}
