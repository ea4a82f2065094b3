// Lets `npm start`, `npm test` and `npm pack` work in a fresh clone. Plain JavaScript, since it runs before anything is
// installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const ROOT = new URL('..', import.meta.url);

function read(path) {
  const file = new URL(path, ROOT);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

const locked = Object.entries(read('package-lock.json').packages).filter(([path, { optional }]) => path && !optional);

if (locked.some(([path, { version }]) => read(`${path}/package.json`)?.version !== version)) {
  // Without scripts, since `prepare` would come back here. The other flags undo those of an npm that is running this.
  execSync('npm ci --include=dev --ignore-scripts --no-global --no-dry-run', { cwd: ROOT, stdio: ['ignore', 2, 2] });
}
