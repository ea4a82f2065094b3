// The package from its maker's side: a fresh clone, and the tarball that it gives.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';

/** Uncommitted changes are included, and the checkout itself is left alone. */
export function cloneWorkingTree(clone: string): void {
  const paths = run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const path of paths.filter((path) => existsSync(path))) cpSync(path, join(clone, path));
  const settings = ['user.name=check-install', 'user.email=', 'commit.gpgsign=false'].flatMap((line) => ['-c', line]);
  for (const line of ['init', 'add --all', 'commit --quiet --no-verify --message Snapshot']) {
    run(clone, 'git', [...settings, ...line.split(' ')]);
  }
}

export function checkLockFile(clone: string): void {
  const lock = readFileSync(join(clone, 'package-lock.json'), 'utf8');
  assert.deepEqual(lock.match(/"resolved": "(?!https:\/\/registry\.npmjs\.org\/).*/g) ?? [], []);
}

export function checkFreshClone(clone: string): void {
  // One cave shows that it works, and the tests make whole sets.
  run(clone, 'npm', ['start', '--', '--count', '1', '--seed', '1']);
  for (const path of ['out/campaign.bd', 'out/gallery/index.html']) assert(existsSync(join(clone, path)), `no ${path}`);

  const builtAt = (): number => statSync(join(clone, 'dist/cli/main.js')).mtimeMs;
  const first = builtAt();
  run(clone, 'npm', ['test', '--', 'test/random/random']);
  assert.equal(builtAt(), first, 'npm test built again, though nothing had changed');
  assert.equal(run(clone, 'git', ['status', '--porcelain']), '');
}

/** First leaves in dist/ what a deleted source would have, which the check of the contents must not find. */
export function pack(clone: string, tarball: string): void {
  for (const name of ['deleted.js', 'deleted.d.ts', 'web/deleted.js']) writeFileSync(join(clone, 'dist', name), '');
  const [{ filename }] = JSON.parse(run(clone, 'npm', ['pack', '--json']));
  renameSync(join(clone, filename), tarball);
}
