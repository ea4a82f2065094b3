// Most commands in the tests would spend nine tenths of their time on starting, so they share one process.
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { receive, send } from './messages.js';

let resident: ReturnType<typeof start> | undefined;

export function runInResident(args: readonly string[], cwd: string, input: string | Uint8Array) {
  resident ??= start();
  send(resident.orders, { args, cwd, env: process.env, input: Buffer.from(input).toString('base64') });
  const result: { status: number; stdout: string; stderr: string } | undefined = receive(resident.results);
  if (result) return result;
  resident = undefined;
  throw new Error(`cavewright ${args.join(' ')} crashed`);
}

/** It ends with this process, which closes the pipe of its orders. */
function start() {
  const [orders, results] = [pipe(), pipe()];
  const script = fileURLToPath(new URL('process.js', import.meta.url));
  spawn(process.execPath, ['--max-semi-space-size=32', script], {
    stdio: ['ignore', 'ignore', 'inherit', orders.from, results.into],
  }).unref();
  closeSync(orders.from);
  closeSync(results.into);
  return { orders: orders.into, results: results.from };
}

/** Node's own pipes cannot be waited on without a pause. */
function pipe() {
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-'));
  const path = join(folder, 'pipe');
  execFileSync('mkfifo', [path]);
  // Neither end opens until the other is open.
  const both = openSync(path, 'r+');
  const ends = { from: openSync(path, 'r'), into: openSync(path, 'w') };
  closeSync(both);
  rmSync(folder, { recursive: true });
  return ends;
}
