import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/registry.js';
import { amend } from '../../src/pipeline/amend.js';
import { formatNamed } from '../../src/pipeline/formats.js';

const { game, format } = formatNamed('bdcff', GAMES);

const cave = (name: string, end = '[/cave]') =>
  `[cave]\nName=${name}\nSize=5 3 ; tiny\nFingerprint=abc\nDiamondsRequired=1\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n${end}\n`;
const fileOf = (...caves: string[]) => `; by hand\n[BDCFF]\n[game]\n${caves.join('')}[/game]\n[/BDCFF]\n`;

function withWins(file: Uint8Array, ...numbers: number[]) {
  const { set } = format.read(file, 'file');
  const caves = set.caves.map((it, index) =>
    numbers.includes(index + 1) ? game.solve(it, 1, { budget: 10_000 }).cave : it,
  );
  return amend(file, { ...set, caves }, { game, format });
}

const winsIn = (file: Uint8Array) =>
  format.read(file, 'file').set.caves.map((it) => game.verify(it).filter(({ won }) => won).length);

describe('amend', () => {
  it.each(['\n', '\r\n'])('adds replays and changes no other byte, with %j at the ends of lines', (end) => {
    const text = fileOf(cave('Één'), cave('Two', '  [/CAVE] ; done'), cave('Three')).replaceAll('\n', end);
    const amended = Buffer.from(withWins(Buffer.from(text, 'latin1'), 2, 3) ?? []);
    expect(winsIn(amended)).toEqual([0, 1, 1]);
    expect(amended.toString('latin1').replace(/\[replay\].*?\[\/replay\]\r?\n/gs, '')).toBe(text);
    expect(new Set(amended.toString().match(/\r?\n/g))).toEqual(new Set([end]));
  });

  it('adds to a file that we wrote', () => {
    const { bytes } = format.write(format.read(Buffer.from(fileOf(cave('One'), cave('Two'))), 'file').set);
    expect(winsIn(withWins(bytes, 1) ?? bytes)).toEqual([1, 0]);
  });

  it.each([
    ['Latin-1', 'latin1', ''],
    ['UTF-8', 'utf8', '\uFEFF'],
    ['UTF-16', 'utf16le', '\uFEFF'],
  ] as const)("writes a player's name in the file's own %s", (_, encoding, mark) => {
    const text = mark + fileOf(cave('Één'));
    const file = Buffer.from(text, encoding);
    const { set } = format.read(file, 'file');
    const recording = game.recording(game.solve(set.caves[0], 1, { budget: 10_000 }).cave, 1);
    for (const move of Array.from(recording?.moves ?? [])) recording?.start.step(move);
    const caves = [recording?.start.recorded('Zoë')];
    const amended = Buffer.from(amend(file, { ...set, caves }, { game, format }) ?? []).toString(encoding);
    expect(amended).toContain('Player=Zoë\n');
    expect(amended.replace(/\[replay\].*?\[\/replay\]\n/gs, '')).toBe(text);
  });

  it.each([
    ['a cave that is not closed', Buffer.from(fileOf(cave('One', ''), cave('Two')))],
    ['a file that ends inside a character', Buffer.from(`${fileOf(cave('Één'))}; é`).subarray(0, -1)],
  ])('gives up on %s', (_, file) => expect(withWins(file, 1)).toBeUndefined());
});
