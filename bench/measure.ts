import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const REPORTER = new URL('./report-usage.js', import.meta.url).href;

interface Usage {
  /** User and system time of all threads. */
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  /** Peak resident memory. */
  readonly megabytes: number;
  /** A hash of the files that it wrote, without those in folders. */
  readonly written: string;
  readonly stderr: string;
}

interface Setup {
  /** What the folder holds at the start, by name. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The exit status to expect. */
  readonly status?: number;
}

/** Runs `cavewright` with these arguments in a new folder. Throws unless it ends as expected. */
export function measure(args: readonly string[], { files = {}, status: expected = 0 }: Setup = {}): Usage {
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-bench-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const start = performance.now();
    const { status, stderr, output } = spawnSync(process.execPath, ['--import', REPORTER, COMMAND, ...args], {
      cwd: folder,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    const wallSeconds = (performance.now() - start) / 1000;
    if (status !== expected) throw new Error(`cavewright ${args.join(' ')} ended with status ${status}\n${stderr}`);
    return { ...JSON.parse(String(output[3])), wallSeconds, stderr, written: hashOfFiles(folder) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function hashOfFiles(folder: string): string {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : []));
  const hash = createHash('sha256');
  for (const name of names.sort()) hash.update(name).update(readFileSync(join(folder, name)));
  return hash.digest('hex');
}

/** Generates caves of sprinkled dirt into a file. They are quickly solved, so the cost of all else shows. */
export function measurePlain(count: number, jobs: number): Usage {
  const files = { 'plain.cave': 'start { element DIRT:60, BOULDER:6, DIAMOND:2 }' };
  return measure(['generate', 'plain.cave', '-n', `${count}`, '--jobs', `${jobs}`, '--seed', 'bench', '-o', 'set.bd'], {
    files,
  });
}

/** User and system time that this process has used so far. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** By the clock on the wall. */
export function millisecondsOf(action: () => void): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** What `cavewright` writes to standard output for these arguments. Throws unless it succeeds. */
export function outputOf(args: readonly string[]): Uint8Array {
  return execFileSync(process.execPath, [COMMAND, ...args], { stdio: ['ignore', 'pipe', 'pipe'] });
}
