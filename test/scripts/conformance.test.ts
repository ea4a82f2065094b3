import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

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
