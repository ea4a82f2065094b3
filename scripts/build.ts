// Builds dist/. With --if-needed, it does nothing when neither the sources nor their products have changed since.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { buildBundles } from './build-bundles.js';
import { filesUnder, writeIgnoreList } from './build-package.js';

const STAMP = 'dist/.stamp';
const HIGHLIGHTING = 'editors/vscode/cave.tmLanguage.json';
const GENERATED = /\.(parser|embedded)\.ts$/;

const sources = digest(sourceFiles());
const stamp = (): string => `${sources} ${digest(productFiles())}\n`;
const isCurrent = (): boolean => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp();

if (!(process.argv.includes('--if-needed') && isCurrent())) await build();

async function build(): Promise<void> {
  await import('./build-grammars.js');
  if (process.exitCode) return;
  await import('./build-detector.js');
  await import('./build-embedded.js');

  // Beside dist/, since a file can only be renamed within its file system.
  const stage = mkdtempSync('.build-');
  try {
    // Both report their own errors, and what they made in spite of those is kept.
    const compiled = spawnSync(`tsc --outDir ${stage}`, { shell: true, stdio: ['ignore', 2, 2] }).status === 0;
    const bundled = await buildBundles(stage);
    chmodSync(join(stage, 'cli/main.js'), 0o755);
    if (bundled) writeIgnoreList(stage);
    const built = moveToDist(stage);
    if (compiled && bundled) {
      for (const name of filesUnder('dist')) if (!built.has(name)) rmSync(join('dist', name), { force: true });
      (await import('./build-highlighting.js')).writeHighlighting(HIGHLIGHTING);
      writeFileSync(STAMP, stamp());
    } else process.exitCode = 1;
  } finally {
    rmSync(stage, { recursive: true });
  }
}

/** File by file, so that a program that is running from dist/ never finds one missing or half written. */
function moveToDist(stage: string): Set<string> {
  const built = new Set(filesUnder(stage));
  for (const name of built) {
    mkdirSync(dirname(join('dist', name)), { recursive: true });
    renameSync(join(stage, name), join('dist', name));
  }
  return built;
}

function sourceFiles(): string[] {
  const scripts = readdirSync('scripts').filter((name) => name.startsWith('build'));
  return [
    ...['package.json', 'package-lock.json', 'tsconfig.json'],
    ...scripts.map((name) => `scripts/${name}`),
    ...['src', 'grammar', 'generators', 'structures'].flatMap(pathsUnder).filter((path) => !GENERATED.test(path)),
  ];
}

function productFiles(): string[] {
  return [
    ...pathsUnder('src').filter((path) => GENERATED.test(path)),
    ...pathsUnder('dist').filter((path) => path !== STAMP),
    ...[HIGHLIGHTING].filter(existsSync),
  ];
}

function pathsUnder(folder: string): string[] {
  return filesUnder(folder).map((name) => `${folder}/${name}`);
}

function digest(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest('hex');
}
