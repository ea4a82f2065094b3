// Runs programs as from a user's shell, which knows nothing of this checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';

/** It only catches a hang. */
export const PATIENCE_MS = 300_000;

const SET_BY_NPM_RUN = /^npm_(package_|lifecycle_|command$|config_(local_prefix|loglevel)$)/;

export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !SET_BY_NPM_RUN.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
  // If the install gave no command, npx must fail, and not fetch a package of that name.
  npm_config_yes: 'false',
};

/** Returns its standard output. Throws if it fails, or if Node or npm warn of a feature or an engine. */
export function run(cwd: string, program: string, args: readonly string[]): string {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: USER_ENV,
    encoding: 'utf8',
    timeout: PATIENCE_MS,
  });
  const command = [program, ...args].join(' ');
  assert(status === 0, `${command} ended with ${error?.message ?? `status ${status}`}\n${stdout}${stderr}`);
  assert(!/^\(node:\d+\) .*Warning|EBADENGINE/m.test(stderr), `${command} warns:\n${stderr}`);
  return stdout;
}

/** The link that npx would find, which spares starting npm each time. */
export function cavewright(project: string, line: string): string {
  return run(project, join(project, 'node_modules/.bin/cavewright'), line.split(' '));
}
