// The tests run what is built, so it must be up to date even when Vitest is started directly.
import { execSync } from 'node:child_process';

export function setup() {
  execSync('npm run --silent setup', { stdio: 'inherit' });
}
