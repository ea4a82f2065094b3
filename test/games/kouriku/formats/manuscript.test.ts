import { expect, test } from 'vitest';
import { kouriku } from '../../../../src/games/kouriku/formats/kouriku.js';
import { read } from './files.js';

const TEXT = `kouriku 1
// Mine.
WallTile SPARE like WALL { }
Legend { x = WALL }
Level {
  Map { @.Ex } // Easy.
}
Level {
  Map { xE.@ }
  Solution: EW
}
`;
const { header, caves } = read(TEXT).set;

test("solutions go into the author's own text", () => {
  const { bytes, losses } = kouriku.write({ header, caves: caves.map((it, at) => ({ ...it, solution: 'EW'[at] })) });
  const solved = TEXT.replace('Easy.', 'Easy.\n  Solution: E').replace('EW', 'W');
  expect([new TextDecoder().decode(bytes), losses]).toEqual([solved, []]);
});

test('any other change names what is lost', () => {
  expect(kouriku.write({ header, caves: caves.slice(1) }).losses).toEqual([
    'not kept of test, as its levels have changed: the places of comments, the characters of the legends, which tile is like which, unused tiles (SPARE)',
  ]);
});
