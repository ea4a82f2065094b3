// The installed package as a library.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import { visit } from './pages.js';
import { run } from './run.js';
import { compile } from './typescript.js';

const NODENEXT = { module: 'nodenext' };
const BUNDLER = { module: 'esnext', moduleResolution: 'bundler', isolatedModules: true, verbatimModuleSyntax: true };

/** It gives the same text in Node and in a browser. */
const PORTABLE = `import { bundledGenerator, writeSet } from 'cavewright';
for await (const { cave } of bundledGenerator('dens').generate({ count: 1, seed: 1 })) {
  const text = new TextDecoder().decode(writeSet([cave], { format: 'bdcff' }).bytes).trim();
  if (globalThis.document) document.body.appendChild(document.createElement('pre')).textContent = text;
  else console.log(text);
}
`;

export function checkExamples(project: string): void {
  const manual = readFileSync(join(project, 'node_modules/cavewright/docs/api.md'), 'utf8');
  const examples = [...manual.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => ({
    name: `example-${index + 1}`,
    code,
  }));
  const portable = examples.filter(({ code }) => !/from '(node:|cavewright\/node)/.test(code));
  assert(portable.length > 0 && portable.length < examples.length, 'api.md must have examples of both entry points');
  for (const { name, code } of examples) writeFileSync(join(project, `${name}.mts`), code);

  const files = (chosen: typeof examples): string[] => chosen.map(({ name }) => `${name}.mts`);
  for (const options of [BUNDLER, NODENEXT]) {
    compile(project, files(portable), { host: 'browser', options });
    compile(project, files(examples), { host: 'node', options });
  }
  for (const { name } of examples) run(project, process.execPath, [`${name}.mjs`]);
}

export function checkExports(project: string): void {
  for (const path of ['dist/api/index.js', 'dist/cli/main.js', 'generators/classic.cave']) {
    const program = `import('cavewright/${path}').catch((error) => console.log(error.code))`;
    assert.equal(run(project, process.execPath, ['--eval', program]).trim(), 'ERR_PACKAGE_PATH_NOT_EXPORTED');
  }
}

export async function checkBrowserBundle(project: string, browser: Browser): Promise<void> {
  writeFileSync(join(project, 'portable.mjs'), PORTABLE);
  const { metafile, warnings, outputFiles } = await build({
    absWorkingDir: project,
    entryPoints: ['portable.mjs'],
    write: false,
    bundle: true,
    minify: true,
    platform: 'browser',
    format: 'esm',
    metafile: true,
    logLevel: 'silent',
  });
  assert.deepEqual(warnings, []);
  const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
  assert.deepEqual(
    imports.filter(({ path }) => isBuiltin(path)),
    [],
  );

  // Inline, since a page opened from a file cannot load a module.
  const html = join(project, 'portable.html');
  writeFileSync(
    html,
    `<!doctype html><meta charset="utf-8"><body><script type="module">${outputFiles[0].text}</script>`,
  );
  const inNode = run(project, process.execPath, ['portable.mjs']).trim();
  assert.match(inNode, /\[replay\]/);
  await visit(browser, pathToFileURL(html).href, async (page) => {
    assert.equal(await page.locator('pre').textContent(), inNode);
  });
}
