// The installed command, with each kind of file that it must find in its package.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cavewright } from './run.js';

export function checkCommands(project: string): void {
  const read = (path: string): Buffer => readFileSync(join(project, path));
  const generate = (line: string, set: string): void => {
    cavewright(project, `generate ${line} -o ${set}`);
    cavewright(project, `verify ${set}`);
  };

  generate('classic -n 2 --gallery g', 'set.bd');
  assert.equal(String(read('set.bd')).match(/^\[cave\]/gm)?.length, 2);

  // As a file of the user's own, so that `std/` is not found by lying beside it.
  const own = read('node_modules/cavewright/generators/dens.cave');
  assert.match(String(own), /^@import "std\//m);
  writeFileSync(join(project, 'mine.cave'), own);
  for (const jobs of [1, 2]) generate(`mine.cave -n 2 --seed 1 --jobs ${jobs}`, `jobs-${jobs}.bd`);
  assert(read('jobs-2.bd').equals(read('jobs-1.bd')), 'two workers give other caves than one thread');

  assert.match(String(read('node_modules/cavewright/generators/kouriku-snowballs.cave')), /^@tiles "std\//m);
  generate('kouriku-snowballs -n 2 --seed 1 --jobs 2', 'snow.kouriku');

  generate('chips-keys -n 2 --seed 1 --jobs 2', 'keys.dat');
  cavewright(project, 'c4 keys.dat keys.txt');
  cavewright(project, 'c4 keys.txt again.dat');
  cavewright(project, 'verify again.dat --solutions keys.tws');
}
