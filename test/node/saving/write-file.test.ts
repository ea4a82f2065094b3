import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkOutputFile, checkOutputFolder, writeOutput } from '../../../src/node/saving/write-file.js';
import { folderWith } from '../folder.js';

test('checking leaves nothing behind; writing makes folders and leaves only the file', async () => {
  const folder = folderWith();
  checkOutputFile(join(folder, 'a/b/set.bd'));
  checkOutputFolder(join(folder, 'gallery'));
  expect(readdirSync(folder)).toEqual([]);
  await writeOutput(join(folder, 'a/b/set.bd'), 'new');
  expect(readdirSync(join(folder, 'a/b'))).toEqual(['set.bd']);
});

test('a replaced file keeps its permissions and the link to it', async () => {
  const folder = folderWith({ 'set.bd': 'old' });
  const [file, link] = [join(folder, 'set.bd'), join(folder, 'link.bd')];
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await writeOutput(link, 'new');
  expect(readFileSync(file, 'utf8')).toBe('new');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test.each([
  ['sub', 'it is a folder, not a file'],
  ['new/', 'it is a folder, not a file'],
  ['sub/file/set.bd', 'part of its path is a file, not a folder'],
  ['x'.repeat(300), 'name too long'],
])('an output that cannot be written is refused beforehand (%#)', (path, cause) => {
  const output = join(folderWith({ 'sub/file': '' }), path);
  expect(() => checkOutputFile(output)).toThrow(`cannot write ${output}: ${cause}`);
});
