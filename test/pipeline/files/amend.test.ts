import { describe, expect, it } from 'vitest';
import { engineOf } from '../../../src/games/engine.js';
import { GAMES } from '../../../src/games/registry.js';
import { amend } from '../../../src/pipeline/files/amend.js';
import { formatNamed } from '../../../src/pipeline/files/formats.js';

const { game, format } = formatNamed('bdcff', GAMES);

const cave = (name: string, end = '[/cave]') =>
  `[cave]\nName=${name}\nSize=5 3 ; tiny\nFingerprint=abc\nDiamondsRequired=1\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n${end}\n`;
const fileOf = (...caves: string[]) => `; by hand\n[BDCFF]\n[game]\n${caves.join('')}[/game]\n[/BDCFF]\n`;

function withWins(file: Uint8Array, ...numbers: number[]) {
  const { set } = format.read(file, 'file');
  const caves = set.caves.map((it, index) =>
    numbers.includes(index + 1) ? engineOf(game).solve(it, 1, { budget: 10_000 }).cave : it,
  );
  return amend(file, { ...set, caves }, { game, format });
}

const winsIn = (file: Uint8Array) =>
  format.read(file, 'file').set.caves.map(
    (it) =>
      engineOf(game)
        .verify(it)
        .filter(({ won }) => won).length,
  );

describe('amend', () => {
  it.each(['\n', '\r\n'])('adds replays and changes no other byte, with %j at the ends of lines', (end) => {
    const text = fileOf(cave('Één'), cave('Two', '  [/CAVE] ; done'), cave('Three')).replaceAll('\n', end);
    const amended = Buffer.from(withWins(Buffer.from(text, 'latin1'), 2, 3) ?? []);
    expect(winsIn(amended)).toEqual([0, 1, 1]);
    expect(amended.toString('latin1').replace(/\[replay\].*?\[\/replay\]\r?\n/gs, '')).toBe(text);
    expect(new Set(amended.toString().match(/\r?\n/g))).toEqual(new Set([end]));
  });

  it.each([
    ['a cave that is not closed', fileOf(cave('One', ''), cave('Two'))],
    ['a file that is cut off', `[BDCFF]\n[game]\n${cave('One', '').trimEnd()}`],
    ['a file with CR at the ends of lines', fileOf(cave('One')).replaceAll('\n', '\r')],
    ['a file that ends in Ctrl-Z', `${fileOf(cave('One'))}\x1a`],
  ])('adds to %s', (_, text) => {
    const amended = Buffer.from(withWins(Buffer.from(text), 1) ?? text);
    expect(winsIn(amended)[0]).toBe(1);
    expect(
      String(amended)
        .replace(/\[replay\].*?\[\/replay\][\r\n]/s, '')
        .trimEnd(),
    ).toBe(text.trimEnd());
  });

  it("replaces the solver's replay that loses, and takes the claim off a player's", () => {
    const loser = (player: string, success: boolean) =>
      `[replay]\nPlayer=${player}\n  success=${success} ; once\nMovements=l\n[/replay]\n`;
    const ours = loser('Cavewright', true).replace(' ; once', '');
    const amended = withWins(Buffer.from(fileOf(cave('One', `${ours}${loser('Ann', true)}[/cave]`))), 1);
    const kept = String(Buffer.from(amended ?? [])).replace(/\[replay\]\nLevel.*?\[\/replay\]\n/s, '');
    expect(kept).toBe(fileOf(cave('One', `${loser('Ann', false)}[/cave]`)));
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
    const recording = engineOf(game).recording(engineOf(game).solve(set.caves[0], 1, { budget: 10_000 }).cave, 1);
    for (const move of Array.from(recording?.moves ?? [])) recording?.start.step(move);
    const caves = [recording?.start.recorded('Zoë')];
    const amended = Buffer.from(amend(file, { ...set, caves }, { game, format }) ?? []).toString(encoding);
    expect(amended).toContain('Player=Zoë\n');
    expect(amended.replace(/\[replay\].*?\[\/replay\]\n/gs, '')).toBe(text);
  });

  it.each([['a file that ends inside a character', Buffer.from(`${fileOf(cave('Één'))}; é`).subarray(0, -1)]])(
    'gives up on %s',
    (_, file) => expect(withWins(file, 1)).toBeUndefined(),
  );
});
