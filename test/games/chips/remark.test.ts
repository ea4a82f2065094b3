import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dat } from '../../../src/games/chips/formats/dat.js';
import { text } from '../../../src/games/chips/formats/text/text.js';
import { describe } from '../../../src/games/chips/making/examine.js';
import { folderWith } from '../../node/folder.js';
import { runProgram, testWith } from '../../outside.js';
import { corridor, datOf, setOf, twsOf } from './formats/corridor.js';
import { draftOf, mapOf, proofOf, REMARK } from './making/helpers.js';

const WITH_HINT_TILE = mapOf('@aE', '"a" HINT');

test.each([
  ['', mapOf('@ E'), '', ''],
  ['Hint=Run', mapOf('@ E'), 'Run', ''],
  ['Hint=Run', WITH_HINT_TILE, 'Run', ''],
  ['Author=Me', WITH_HINT_TILE, '', 'Me'],
  [`Hint=${'o'.repeat(254)}`, WITH_HINT_TILE, 'o'.repeat(254), ''],
])('the remark is read back, and is in neither the hint nor the author (%#)', (line, map, hint, author) => {
  const { level } = draftOf(`@cave {\n${line}\n}\n${map}`);
  for (const format of [dat, text]) {
    const [read] = format.read(format.write(setOf([level])).bytes, 'set').set.caves;
    expect(read).toEqual({ ...level, number: 1, hint, author });
    expect(describe(read)).toEqual({ name: 'Test', author, remark: REMARK, levels: 1 });
  }
});

test.each([254, 255, 508, 900])('a remark of %i characters is kept whole', (length) => {
  const level = corridor({ remark: `${REMARK} --set a=`.padEnd(length, '9'), hint: 'Run' });
  expect(dat.read(datOf(level), 'set').set.caves).toEqual([level]);
});

test.each([
  [{ hint: REMARK }, ''],
  [{ hint: `Run; ${REMARK}` }, ''],
  [{ hint: 'Run', author: REMARK }, ''],
  [{ author: `Me; ${REMARK}` }, 'Me'],
])('a level of release 0.1.0 with %j still has its remark, and its bytes', (texts, author) => {
  const bytes = datOf(corridor(texts));
  const [level] = dat.read(bytes, 'set').set.caves;
  expect(describe(level)).toMatchObject({ author, remark: REMARK });
  expect(datOf(level)).toEqual(bytes);
});

const proven = (line: string) => proofOf(`@cave {\n${line}\n}\n@require { moves 1~ }\n${WITH_HINT_TILE}`).cave;

testWith('c4', 'c4 sees the true hint, and reads its own text of the set', () => {
  const folder = folderWith({ 'set.dat': datOf(proven('Hint=Run'), proven('')) });
  const { stdout } = runProgram('c4', ['set.dat', '-T', '-'], folder);
  expect(stdout.match(/^hint .*|Cavewright/gm)).toEqual(['hint    Run', 'hint    " "']);
  runProgram('c4', ['set.dat', 'set.txt'], folder);
  expect(runProgram('c4', ['set.txt', 'again.dat'], folder)).toMatchObject({ status: 0, stderr: '' });
});

testWith('tworld', 'Tile World has no warning', () => {
  const level = proven('Hint=Run');
  const folder = folderWith({ 'set.dat': datOf(level), 'set.tws': twsOf(level) });
  const { stdout, stderr } = runProgram('tworld', ['-b', '-r', join(folder, 'set.dat'), join(folder, 'set.tws')]);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/Valid solutions: +1/), '']);
});
