import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dat } from '../../src/games/chips/formats/dat.js';
import { tws } from '../../src/games/chips/formats/tws.js';
import { Input } from '../../src/games/chips/level.js';
import { Tile } from '../../src/games/chips/tiles.js';
import { CHIP, levelOf, setOf } from '../games/chips/formats/lynx/samples.js';
import { folderWith } from '../node/folder.js';
import { testWith } from '../outside.js';

const SAMPLE = 'test/games/boulderdash/formats/sample';
const linesOf = (name: string) => readFileSync(join(SAMPLE, name), 'utf8').trim().split('\n');
const TOTAL = linesOf('objects.draw.jsonl').length + linesOf('objects.play.jsonl').length;

function run(...args: string[]) {
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/conformance.ts', ...args], {
    encoding: 'utf8',
  });
  return { status, lines: stdout.trim().split('\n') };
}

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'conformance-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('every kind of object draws as in GDash, after conversion too', () => {
  expect(run('--converted', join(SAMPLE, 'objects.bd'))).toEqual({ status: 0, lines: [`${TOTAL} passed, 0 failed`] });
});

test('an altered line fails, and its first difference is named', () => {
  const folder = emptyFolder();
  cpSync(SAMPLE, folder, { recursive: true });
  const draws = linesOf('objects.draw.jsonl').map((line) => JSON.parse(line));
  const plays = linesOf('objects.play.jsonl').map((line) => JSON.parse(line));
  draws[0].levels[2].time = 5;
  plays[0].changes[0].push(1, 46);
  writeFileSync(join(folder, 'objects.draw.jsonl'), draws.map((line) => JSON.stringify(line)).join('\n'));
  writeFileSync(join(folder, 'objects.play.jsonl'), plays.map((line) => JSON.stringify(line)).join('\n'));
  expect(run(folder)).toEqual({
    status: 1,
    lines: [
      expect.stringMatching(/draw.jsonl:1: cave 1: level 3: time is 999, expected 5$/),
      expect.stringMatching(/play.jsonl:1: cave 1: level \d: frame 1: cell 1,0 is \w+, expected DIAMOND$/),
      `${TOTAL - 2} passed, 2 failed`,
    ],
  });
});

test('it fails if nothing ran', () => {
  expect(run(emptyFolder())).toEqual({ status: 1, lines: ['0 passed, 0 failed'] });
});

testWith('tworld', "a wrong byte, time or solution fails the checks of Chip's Challenge, and is named", () => {
  const level = levelOf([CHIP, Tile.Exit]);
  const solved = (ticks: number, input: Input) => {
    const solution = { seed: 0, stepping: 0, randomForce: 0, ticks, moves: [{ tick: 0, input }] };
    return tws.write(setOf({ ...level, solution })).bytes;
  };
  const folder = folderWith({
    'manual/a.txt': 'ruleset lynx\n%%%\ntitle T\nmap\n@ E\nend\n',
    'manual/a.dat': dat.write(setOf({ ...level, seconds: 9, creatures: [{ x: 0, y: 0 }] })).bytes,
    'a.dat': dat.write(setOf(level)).bytes,
    ...Object.fromEntries(['good', 'lost', 'slow'].map((name) => [`${name}.dac`, 'file=a.dat\n'])),
    'good.dac.tws': solved(4, Input.East),
    'lost.dac.tws': solved(4, Input.South),
    'slow.dac.tws': solved(5, Input.East),
  });
  const { status, lines } = run(folder);
  expect(lines.map((line) => line.replace(`${folder}/`, ''))).toEqual([
    'manual/a.txt: byte 10 is 0, expected 9',
    'lost.dac: Tile World, after text and back: the solution of level 1 is invalid',
    'lost.dac: level 1: lost on tick 4: the moves ran out',
    'slow.dac: Tile World, after text and back: a solution takes 4 ticks, expected 5',
    'slow.dac: level 1: won in 4 ticks, expected 5',
    '7 passed, 5 failed',
  ]);
  expect(status).toBe(1);
});
