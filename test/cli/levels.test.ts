import { expect, test } from 'vitest';
import { workspace } from './cavewright.js';

const FILES = { 'set.txt': '%%%\ntitle Tiny\npasswd ABCD\nmap\n# # # #\n# @ E #\n# # # #\nend\n' };

test('draw leaves out the blank rows below a level', () => {
  const { stdout } = workspace(FILES).run('draw set.txt');
  expect(stdout.split('\n').map((row) => row.trimEnd())).toEqual(['####', '#@E#', '####', '']);
});

test.each([
  ['gallery set.txt -o g', 'Wrote the gallery of 1 level to'],
  ['draw set.txt --cave 2', 'there is no level 2: set.txt has 1'],
  ['draw set.txt --level 2', '--cave 2 chooses that level of a file'],
])("%s speaks in the game's own words", (line, words) => {
  expect(workspace(FILES).run(line).stderr).toContain(words);
});
