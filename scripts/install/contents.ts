// What the installed package holds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { filesUnder } from '../build-package.js';
import { typeFilesOfEntries } from './typescript.js';

const WANTED = [
  /^(package\.json|README\.md|CHANGELOG\.md)$/,
  /^docs\/([\w-]+\.md|cave\.schema\.json)$/,
  /^(editors|examples)\/.+\.(html|js|json)$/,
  /^(generators|structures)\/.+\.(cave|tiles)$/,
  /^dist\/web\/(gallery|play|studio|studio-worker|shared\/\w+)\.(js|css)$/,
  /^dist\/(?!web\/).+\.(js|d\.ts)$/,
];
const CHUNKS = 'dist/chunks/';
const MOST_BYTES = 8_800_000;
const PACKAGE_NAME = /^(@[^/]+\/)?[^/]+/;

const installed = (project: string, path = ''): string => join(project, 'node_modules/cavewright', path);

export function packageFiles(project: string): string[] {
  return filesUnder(installed(project)).filter((path) => !path.startsWith('node_modules/'));
}

export function checkContents(project: string): void {
  const files = packageFiles(project);
  const unwanted = files.filter((path) => !WANTED.some((pattern) => pattern.test(path)));
  assert.deepEqual(unwanted, []);

  assert(files.includes('editors/vscode/cave.tmLanguage.json'), 'the extension has no grammar');

  const sources = new Set(filesUnder('src').map((name) => `dist/${name.replace(/\.ts$/, '.js')}`));
  const isGenerated = (path: string): boolean => path.startsWith(CHUNKS) || /\.(parser|embedded)\.js$/.test(path);
  const stale = compiledFiles(project).filter((path) => !sources.has(path) && !isGenerated(path));
  assert.deepEqual(stale, []);

  const types = files.filter((path) => path.endsWith('.d.ts'));
  assert.deepEqual(types, typeFilesOfEntries(project));

  const bytes = files.reduce((sum, path) => sum + readFileSync(installed(project, path)).length, 0);
  assert(bytes <= MOST_BYTES, `it has grown to ${bytes} bytes`);
}

export async function checkDependencies(project: string): Promise<void> {
  // Bundling also finds any import of a file that was left out.
  const { metafile } = await build({
    entryPoints: compiledFiles(project).map((path) => installed(project, path)),
    outdir: join(project, 'unwritten'),
    write: false,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    logLevel: 'silent',
  });
  const imported = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path) && !/^[.<]/.test(path))
    .map(({ path }) => PACKAGE_NAME.exec(path)?.[0]);
  const { dependencies } = JSON.parse(readFileSync(installed(project, 'package.json'), 'utf8'));
  assert.deepEqual(new Set(imported), new Set(Object.keys(dependencies)));
}

export function checkNotices(project: string): void {
  const bundled = {
    'api/boulderdash.js': 'seedrandom',
    'chunks/': 'seedrandom',
    'web/gallery.js': 'seedrandom',
    'web/shared/': 'seedrandom',
    'web/studio.js': '@codemirror/view',
  };
  for (const [path, name] of Object.entries(bundled)) {
    const notice = new RegExp(`^== .*${name} .*==$[^=]*Copyright[^=]*Permission is hereby granted`, 'm');
    const texts = packageFiles(project)
      .filter((file) => file.startsWith(`dist/${path}`))
      .map((file) => readFileSync(installed(project, file), 'utf8'));
    assert(
      texts.some((text) => notice.test(text)),
      `${path} has no notice for ${name}`,
    );
  }
}

function compiledFiles(project: string): string[] {
  return packageFiles(project).filter((path) => /^dist\/(?!web\/).+\.js$/.test(path));
}
