// The example, built against the installed package as the manual says, and played to a win.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, context } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import type { CaveData } from '../../dist/api/index.js';
import { filesUnder } from '../build-package.js';
import { visit } from './pages.js';
import { run } from './run.js';

const DAY = '2026-01-01';
const MOST_LINES = 99;
const MOST_GZIPPED_BYTES = 272_000;

/** What the worker does, in Node and with the package's main entry. */
const IN_NODE = `import { bundledGenerator } from 'cavewright';
for await (const { cave } of bundledGenerator('classic').generate({ count: 1, seed: '${DAY}' })) {
  console.log(JSON.stringify(cave));
}
`;

/** Holds the page's next frame back, until the check calls it. */
const HOLD_FRAMES = 'setTimeout = (tick) => { globalThis.nextFrame = tick; }';

export async function checkExample(project: string, browser: Browser): Promise<void> {
  const folder = join(project, 'day');
  cpSync(join(project, 'node_modules/cavewright/examples/cave-of-the-day'), folder, { recursive: true });
  const lines = linesUnder(folder);
  assert(lines <= MOST_LINES, `it has ${lines} lines`);
  writeFileSync(join(project, 'in-node.mjs'), IN_NODE);
  const cave: CaveData = JSON.parse(run(project, process.execPath, ['in-node.mjs']));

  const options: BuildOptions = {
    absWorkingDir: folder,
    outdir: 'out',
    bundle: true,
    format: 'esm',
    logLevel: 'silent',
  };
  // The main entry has to bundle for a browser too.
  assert.deepEqual((await build({ ...options, entryPoints: ['cavewright'], write: false })).warnings, []);
  const server = await context({ ...options, entryPoints: ['page.js', 'worker.js'], splitting: true, minify: true });
  try {
    assert.deepEqual((await server.rebuild()).warnings, []);
    const scripts = filesUnder(join(folder, 'out')).map((name) => readFileSync(join(folder, 'out', name)));
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    console.log(`        the example's scripts are ${bytes} bytes gzipped`);
    assert(bytes <= MOST_GZIPPED_BYTES, 'that is too much');
    assert(!/Lynx rules|PlayTile|cp1252/.test(scripts.join()), 'it carries another game, or the detector of encodings');
    const { port } = await server.serve({ servedir: folder, host: '127.0.0.1', port: 0 });
    await visit(browser, `http://127.0.0.1:${port}/?day=${DAY}`, (page) => win(page, cave), HOLD_FRAMES);
  } finally {
    await server.dispose();
  }
}

function linesUnder(folder: string): number {
  return filesUnder(folder).reduce(
    (sum, name) => sum + readFileSync(join(folder, name), 'utf8').split('\n').length - 1,
    0,
  );
}

/** The replay that Node found wins only if the browser has made the same cave. */
async function win(page: Page, { name, byLevel: [{ terms, replay }] }: CaveData): Promise<void> {
  await page.getByText(`${DAY}: ${name}`).waitFor();
  const status = page.locator('#status');
  assert.equal(await status.textContent(), `Diamonds 0/${terms.quota} · Time ${terms.time} · Score 0`);
  const presses = (replay?.inputs ?? []).flatMap(({ dx, dy, fire = false, frames }) => {
    const direction = dx ? ['Left', '', 'Right'][dx + 1] : ['Up', '', 'Down'][(dy ?? 0) + 1];
    return Array(frames).fill({ key: `Arrow${direction}`, shiftKey: fire });
  });
  // The page has played the first frame.
  await page.evaluate(`for (const press of ${JSON.stringify(presses.slice(1))}) {
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, press));
    nextFrame();
  }`);
  assert.match(String(await status.textContent()), /You won!$/);
}
