// Lets `npm start` and `npm test` work in a fresh clone. Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts', { cwd: new URL('..', import.meta.url), stdio: ['ignore', 2, 2] });
}
