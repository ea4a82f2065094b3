import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const REPORTER = new URL('./report-usage.js', import.meta.url).href;

interface Usage {
  /** User and system time of all threads. */
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  /** Peak resident memory. */
  readonly megabytes: number;
}

/** Runs `cavewright` with these arguments in an empty folder. Throws unless it succeeds. */
export function measure(args: readonly string[]): Usage {
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-bench-'));
  try {
    const start = performance.now();
    const { status, stderr, output } = spawnSync(process.execPath, ['--import', REPORTER, COMMAND, ...args], {
      cwd: folder,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    const wallSeconds = (performance.now() - start) / 1000;
    if (status !== 0) throw new Error(`cavewright ${args.join(' ')} ended with status ${status}\n${stderr}`);
    return { ...JSON.parse(String(output[3])), wallSeconds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** User and system time that this process has used so far. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
