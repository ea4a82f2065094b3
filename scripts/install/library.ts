// The installed package as a library.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { run } from './run.js';
import { compile } from './typescript.js';

const NODENEXT = { module: 'nodenext' };
const BUNDLER = { module: 'esnext', moduleResolution: 'bundler', isolatedModules: true, verbatimModuleSyntax: true };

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
  compile(project, files(portable), { host: 'browser', options: BUNDLER });
  compile(project, files(examples), { host: 'node', options: NODENEXT });
  for (const { name } of examples) run(project, process.execPath, [`${name}.mjs`]);
}

export function checkExports(project: string): void {
  const paths = ['cave.schema.json', 'dist/api/index.js', 'dist/cli/main.js', 'generators/classic.cave'];
  const codeOf = (path: string): string | undefined => {
    try {
      return createRequire(join(project, 'package.json')).resolve(`cavewright/${path}`) && 'found';
    } catch (error) {
      return (error as NodeJS.ErrnoException).code;
    }
  };
  assert.deepEqual(paths.map(codeOf), ['found', ...Array(3).fill('ERR_PACKAGE_PATH_NOT_EXPORTED')]);
}
