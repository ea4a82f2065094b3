// The installed command, with each kind of file that it must find in its package.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cavewright, run } from './run.js';

/** Quick to solve. As a file of the user's own, it does not find `std/` by lying beside it. */
const OWN = '@import "std/grounds"\nstart { size_x 14  size_y 9  element DIRT:12, BOULDER, DIAMOND }\n';

export function checkCommands(project: string): void {
  const read = (path: string): Buffer => readFileSync(join(project, path));
  const generate = (line: string, set: string): void => {
    cavewright(project, `generate ${line} -o ${set}`);
    cavewright(project, `verify ${set}`);
  };

  assert.match(run(project, 'npx', ['cavewright', '--version']), /^\d+\.\d+/);
  writeFileSync(join(project, 'mine.cave'), OWN);
  generate('mine.cave -n 2 --seed 1 --jobs 2 --gallery g', 'set.bd');
  assert.equal(String(read('set.bd')).match(/^\[cave\]/gm)?.length, 2);

  assert.match(String(read('node_modules/cavewright/generators/kouriku-snowballs.cave')), /^@tiles "std\//m);
  generate('kouriku-snowballs -n 1 --seed 1', 'snow.kouriku');

  generate('chips-keys -n 1 --seed 1', 'keys.dat');
  cavewright(project, 'c4 keys.dat keys.txt');
  cavewright(project, 'c4 keys.txt again.dat');
  cavewright(project, 'verify again.dat --solutions keys.tws');
}
