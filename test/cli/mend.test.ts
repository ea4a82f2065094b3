import { expect, test } from 'vitest';
import { game, LEVEL, MAPS } from '../games/boulderdash/formats/amiga/games.js';
import { jsonLines, workspace } from './cavewright.js';

const cave = (name: string, row: string) => `[cave]
Name=${name}
; about ${name}
Size=11 3
DiamondsRequired=3 ; three
[highscore]
120 Zoë
[/highscore]
[map]
WWWWWWWWWWW
W${row}W
WWWWWWWWWWW
[/map]
[/cave]
`;
const fileOf = (...caves: string[]) => `[BDCFF]\nVersion=0.5\n[game]\n${caves.join('')}[/game]\n[/BDCFF]\n`;
const SET = fileOf(cave('Walled', 'Pd.d.dw.X'), cave('Poor', 'P.d.d...X'));
const AMIGA = game(`${MAPS}, ${LEVEL}`);
const withoutReplays = (text: string) => text.replace(/\[replay\].*?\[\/replay\]\r?\n/gs, '');

test('only the mended lines change, and the file then passes verify', () => {
  const typed = SET.replaceAll('\n', '\r\n');
  const { run, read } = workspace({ 'a.bd': Buffer.from(typed, 'latin1') });
  const { status, stdout } = run('mend a.bd -o b.bd --jobs 1');
  expect(stdout.split('\n')).toEqual([
    'cave 1 (Walled), levels 1, 2, 3, 4, 5: mended, since the exit is sealed off by what nothing in the cave can open or destroy',
    '  7,1 WALL becomes DIRT: it opens a way to the exit',
    '  a winning replay is added',
    'cave 2 (Poor), levels 1, 2, 3, 4, 5: mended, since 3 diamonds are required, but the cave can yield at most 2 to the player',
    '  quota 3 becomes 2: the level yields only 2 diamonds',
    '  a winning replay is added',
    '',
  ]);
  expect(status).toBe(0);
  const expected = typed.replace('dw.X', 'd..X').replace(/(Poor.*Required=)3/s, '$12 2 2 2 2');
  expect(withoutReplays(read('b.bd'))).toBe(expected);
  expect(run('verify b.bd')).toMatchObject({ status: 0, stderr: '2 caves: 10 replays won, 0 lost.\n' });
});

test('one level of one cave is mended in place, and the old file is kept', () => {
  const { run, read } = workspace({ 'a.bd': Buffer.from(SET, 'latin1') });
  const { status, stdout } = run('mend a.bd -o a.bd --cave 2 --level 4 --json');
  expect(jsonLines(stdout)).toMatchObject([
    { cave: 2, level: 4, verdict: 'mended', changes: [{ kind: 'quota', from: 3, to: 2 }], unfair: null },
  ]);
  expect(status).toBe(0);
  expect(withoutReplays(read('a.bd'))).toBe(SET.replace(/(Poor.*Required=)3/s, '$13 3 3 2 3'));
  expect(read('a.bd.bak')).toBe(SET);
});

test('without -o nothing is written, and a level that stays unwon fails the run', () => {
  const { run, list } = workspace({ 'a.bd': SET });
  expect(run('mend a.bd --cave 1 --budget 10').status).toBe(1);
  expect(list()).toEqual(['a.bd']);
});

test.each([
  ['mend a.bdash -o b.bd', 'caves in the amiga format cannot be mended'],
  ['mend a.bd -o b.bdash', 'cannot write b.bdash: a mended file keeps its format'],
])('%s is refused', (line, message) => {
  const { status, stderr } = workspace({ 'a.bd': SET, 'a.bdash': AMIGA }).run(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
