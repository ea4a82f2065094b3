// Plants every kind of import in a folder of its own, and holds the linter's findings against the layers.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const BASE = ['diagnostics', 'text', 'random', 'grid', 'pixels'];
const CORE = [...BASE, 'search', 'graph', 'language', 'games'];

/** What each folder of `src` may import, besides itself. */
const ALLOWED: Record<string, string[]> = {
  diagnostics: [],
  text: ['diagnostics'],
  random: [],
  grid: [],
  pixels: ['grid'],
  search: [],
  graph: [...BASE, 'search'],
  language: [...BASE, 'graph'],
  games: CORE,
  pipeline: CORE,
  render: [...BASE, 'games'],
  api: [...CORE, 'pipeline', 'render'],
  node: [...CORE, 'pipeline', 'render', 'api'],
  cli: [...CORE, 'pipeline', 'render', 'api', 'node'],
  web: [...CORE, 'pipeline', 'render', 'api'],
};

const foldersIn = (path: string) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
const LAYERS = foldersIn('src');
const GAMES = foldersIn('src/games').map((name) => `games/${name}`);
const FOLDERS = [...LAYERS, ...GAMES];
const REGISTRY = 'src/games/registry.ts';
const FILES = [...FOLDERS.flatMap((it) => [`src/${it}/planted.ts`, `src/${it}/deep/planted.ts`]), REGISTRY];
const NODE_USES = ["import 'node:fs';", 'process.exit();', 'Buffer.alloc(1);'];

/** Each line of a planted file, with whether the layers allow it there. */
function linesOf(file: string): [line: string, isAllowed: boolean][] {
  const [, layer] = file.split('/');
  const mayImport = (target: string) => {
    if (file.startsWith(`src/${target}/`)) return true;
    return GAMES.includes(target) ? file === REGISTRY : ALLOWED[layer].includes(target);
  };
  const imports = FOLDERS.flatMap((target, index): [string, boolean][] => {
    const path = posix.relative(posix.dirname(file), `src/${target}/other.js`).replace(/^(?!\.)/, './');
    const forms = [`import { a${index} } from '${path}';`, `import type { A${index} } from '${path}';`];
    return [...forms, `export * from '${path}';`, `import('${path}');`].map((line) => [line, mayImport(target)]);
  });
  return [...imports, ...NODE_USES.map((line): [string, boolean] => [line, ['node', 'cli'].includes(layer)])];
}

const root = mkdtempSync(join(tmpdir(), 'layers-'));
const refused = new Set<string>();

beforeAll(() => {
  for (const name of ['biome.jsonc', '.gitignore']) copyFileSync(name, join(root, name));
  for (const file of FILES) {
    mkdirSync(join(root, posix.dirname(file)), { recursive: true });
    const lines = linesOf(file).map(([line]) => line);
    writeFileSync(join(root, file), lines.join('\n'));
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const options = ['--reporter=json', '--diagnostic-level=error', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...options, 'src'], { cwd: root, maxBuffer: 2 ** 26 });
  for (const { location } of JSON.parse(String(stdout)).diagnostics) {
    refused.add(`${location.path.replaceAll('\\', '/')}:${location.start.line}`);
  }
});

afterAll(() => rmSync(root, { recursive: true }));

test.each(FILES)('the linter refuses in %s just what the layers forbid', (file) => {
  const found = linesOf(file).map(([line], index) => [line, !refused.has(`${file}:${index + 1}`)]);
  expect(found).toEqual(linesOf(file));
});
