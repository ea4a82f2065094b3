// Files as Tile World names and writes them, and levels that it does not play.
import { expect, test } from 'vitest';
import { Tile } from '../../src/games/chips/tiles.js';
import { corridor, datOf, twsOf, walk } from '../games/chips/formats/corridor.js';
import { workspace } from './cavewright.js';

const SECOND = { number: 2, password: 'WXYZ' };
const SOLVED = twsOf(corridor({ solution: walk() }));
const FOR_MS = twsOf(corridor({ ruleset: 'ms', solution: walk() }));
const DAC = 'file=a.dat\nfileinsetsdir=y\nruleset=lynx\n';
const withTile = (tile: number, cell = 1) => ({ top: corridor().top.with(cell, tile) });

test.each([
  ['a.dat', { 'a.dat-lynx.dac.tws': SOLVED, 'a.dat-ms.dac.tws': FOR_MS, 'a.tws': FOR_MS }],
  ['a.ccl', { 'a.ccl-lynx.dac.tws': SOLVED }],
  ['a.dat-lynx.dac', { 'a.dat-lynx.dac.tws': SOLVED }],
  ['a.dat-lynx.dac', { 'a.tws': SOLVED }],
])('verify %s finds its solution (%#)', (name, files) => {
  const levels = datOf(corridor());
  const { run } = workspace({ 'a.dat': levels, 'a.ccl': levels, 'a.dat-lynx.dac': DAC, ...files });
  expect(run(`verify ${name}`)).toMatchObject({ status: 0, stderr: '1 level: 1 replay won, 0 lost.\n' });
});

test('each level takes its solution from the best-named file that has one', () => {
  const { run } = workspace({
    'a.dat': datOf(corridor(), corridor(SECOND)),
    'a.tws': SOLVED,
    'a.dac.tws': SOLVED.slice(0, -1),
    'a.dat-lynx.dac.tws': twsOf(corridor({ solution: walk(1) }), corridor({ ...SECOND, solution: walk(2) })),
  });
  const { status, stdout, stderr } = run('verify a.dat');
  expect([status, stdout.match(/frame \d+/g)]).toEqual([0, ['frame 16', 'frame 18']]);
  expect(stderr).toContain('the solutions are left out: a.dac.tws');
});

test("a .ccl file is a .dat file, with solutions under Tile World's name", () => {
  const { run, read, list } = workspace({ 'a.dat': datOf(corridor()), 'a.tws': SOLVED });
  expect(run('convert a.dat b.ccl').status).toBe(0);
  expect([read('b.ccl'), list()]).toEqual([read('a.dat'), ['a.dat', 'a.tws', 'b.ccl', 'b.ccl.tws']]);
});

test('check names each level that Tile World refuses under the rules that hold', () => {
  const levels = [
    withTile(Tile.Chip),
    { ...SECOND, ...withTile(Tile.Floor, 0) },
    { number: 3, bottom: corridor().bottom.with(4, Tile.Fire) },
  ];
  const { run } = workspace({
    'a.dat': datOf(...levels.map((it) => corridor({ ...it, ruleset: 'ms' }))),
    'a.dac': DAC,
    'b.txt': '%%%\ntitle B\nmap\n@ @ E\nend\n',
  });
  expect(run('check a.dat a.dac b.txt').stderr.match(/(?<=warning: ).*/g)).toEqual([
    'a.dat: level 3 has the password of level 1, so Tile World accepts it for neither',
    'a.dac: level 1 cannot be played by the Lynx rules: Chip is on the map 2 times',
    'a.dac: level 2 cannot be played by the Lynx rules: Chip is not on the map',
    'a.dac: level 3 cannot be played by the Lynx rules: it has a buried tile at 4,0',
    'a.dac: level 3 has the password of level 1, so Tile World accepts it for neither',
    'b.txt: level 1 cannot be played by the Lynx rules: Chip is on the map 2 times',
  ]);
});

test.each([
  ['a.dat', 'impossible'],
  ['fixed.dac', 'unknown'],
  ['strange.dat', 'unknown'],
  ['field.txt', 'won'],
])('solve %s gives %s: a level is impossible only if all of it is understood', (name, verdict) => {
  const { run } = workspace({
    'a.dat': datOf(corridor(withTile(Tile.Floor, 4))),
    'fixed.dac': 'file=a.dat\nfixlynx=y\n',
    'strange.dat': datOf(corridor(withTile(0x7f, 4))),
    'field.txt': '%%%\ntitle A\nchips 1\nfield 2 0 0\nmap\n@ H E\n# # #\nend\n',
  });
  expect(JSON.parse(run(`solve ${name} --json`).stdout).verdict).toBe(verdict);
});

test('a source keeps its comments', () => {
  const source = '% set\n%%%\ntitle A\n% first\nmap\n@ E\nend\n%%%\n%second\ntitle B\nmap\n@ E\nend\n%%%\n% end\n';
  const { run, read } = workspace({ 'a.txt': source });
  expect(run('convert a.txt b.txt --strict').status).toBe(0);
  expect(read('b.txt').match(/^%.*/gm)).toEqual(['% set', '% end', '%%%', '% first', '%%%', '%second', '%%%']);
});
