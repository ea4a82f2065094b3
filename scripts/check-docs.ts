// `npm run check-docs [PAGE…]`: runs every command that the manual shows, each page in a folder of its own.
import { spawn, spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { ALL_PAGES, examplesIn } from './docs/markdown.js';

const STORED = 'test/stored/files';
/** Files that the pages take a reader to have, and the samples that stand for them. */
const READERS_FILES: Readonly<Record<string, string>> = {
  'caves.bd': 'caves.bd',
  'theirs.bd': 'game.bdash.replays.bd',
  'first.bd': 'caves.bd',
  'second.bd': 'caves.bd',
  'mine.cave': 'structure.cave',
  'original.lnx': 'cartridge.lnx',
};
const SERVER = /^cavewright (play|studio)\b/;
const TIMEOUT_MS = 300_000;

const root = mkdtempSync(join(tmpdir(), 'cavewright-docs-'));
const env = { ...process.env, PATH: root + delimiter + process.env.PATH };

/** What went wrong, if anything. A server must print an address that answers. */
async function run(line: string, cwd: string): Promise<string | undefined> {
  if (!SERVER.test(line)) {
    const { status, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', line], { cwd, env, timeout: TIMEOUT_MS });
    return status === 0 ? undefined : `status ${status}\n${stderr}`;
  }
  const server = spawn('bash', ['-c', `exec ${line} --no-open --port 0`], { cwd, env, timeout: TIMEOUT_MS });
  try {
    for await (const address of server.stdout) return (await fetch(String(address).trim())).ok ? undefined : 'no page';
    return 'no address';
  } finally {
    server.kill();
  }
}

async function follow(page: string, folder: string): Promise<void> {
  mkdirSync(folder);
  cpSync(STORED, folder, { recursive: true });
  for (const [name, sample] of Object.entries(READERS_FILES)) copyFileSync(join(STORED, sample), join(folder, name));
  for (const { language, file, text } of examplesIn(readFileSync(page, 'utf8'))) {
    if (file) writeFileSync(join(folder, file), text);
    const lines = language === 'sh' ? text.split('\n').map((line) => line.replace(/\s+#.*/, '')) : [];
    // Those of npm are for a clone.
    for (const line of lines.filter((it) => it !== '' && !it.startsWith('npm '))) {
      const fault = await run(line, folder);
      console.log(`${fault ? 'FAILED' : 'ok'} ${page}: ${line}${fault ? `\n${fault}` : ''}`);
      if (fault) process.exitCode = 1;
    }
  }
}

try {
  const command = `#!/bin/sh\nexec "${process.execPath}" "${resolve('dist/cli/main.js')}" "$@"\n`;
  writeFileSync(join(root, 'cavewright'), command, { mode: 0o755 });
  const pages = process.argv.length > 2 ? process.argv.slice(2) : ALL_PAGES;
  for (const [index, page] of pages.entries()) await follow(page, join(root, String(index)));
} finally {
  rmSync(root, { recursive: true, force: true });
}
