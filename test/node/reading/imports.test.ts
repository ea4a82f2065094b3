import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Importer } from '../../../src/node/reading/imports.js';
import { folderWith } from '../folder.js';

test('a file is one source however it is reached', () => {
  const folder = folderWith({ 'main.cave': '', 'parts/den.cave': '\uFEFFden {}\r\n' });
  const root = { name: join(folder, 'main.cave'), text: '' };
  const { load } = new Importer(root);
  const den = load('./parts/den.cave', root);
  expect(den?.text).toBe('den {}\n');
  expect(load('.\\parts\\..\\parts\\den', root)).toBe(den);
  expect(den && load('../main.cave', den)).toBe(root);
  for (const missing of ['parts', 'den.cave', 'main.cave/x', 'std/no-such-file']) {
    expect(load(missing, root)).toBeUndefined();
  }
});
