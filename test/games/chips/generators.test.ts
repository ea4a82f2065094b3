import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chips } from '../../../dist/games/chips/game.js';
import { bundledGenerators } from '../../../dist/node/package.js';
import { bundledGame } from '../../../scripts/docs/by-game.js';
import { workspace } from '../../cli/cavewright.js';
import { testWith, verifyInTileWorld } from '../../outside.js';

const LEVELS = 20;
const names = bundledGenerators().filter((name) => bundledGame('generators', name) === chips);

test('the generators are found', () => {
  expect(names).toContain('chips-keys');
});

for (const name of names) {
  testWith('tworld', `Tile World accepts ${LEVELS} levels of ${name}, to the tick`, () => {
    const { run, cwd } = workspace();
    expect(run(`generate ${name} -n ${LEVELS} --seed test --jobs 1 -o set.dat`).status).toBe(0);
    expect(verifyInTileWorld(join(cwd, 'set.dat'))).toMatchObject({ valid: LEVELS, invalid: 0, timeDifferences: [] });
  });
}
