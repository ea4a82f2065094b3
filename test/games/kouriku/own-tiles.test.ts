import { expect, test } from 'vitest';
import { kouriku } from '../../../src/games/kouriku/formats/kouriku.js';
import { mapRows } from '../../../src/games/kouriku/map-codes.js';
import { solveLevel } from '../../../src/games/kouriku/solver.js';
import { workspace } from '../../cli/cavewright.js';
import { strewn } from './making/helpers.js';

const FILES = {
  'parts/mine.tiles': `kouriku 1

PlayTile PENGUIN {
  Description: Slides with the hero, and is in its way.
  Character: p
  Moveable: yes
  InTheWay: yes
}
`,
  'parts/rink.cave': `@game kouriku
@tiles "./mine.tiles"
@param moves 8~12
@require {
  moves $moves
  needs PENGUIN
}
${strewn({ WALL: 10, PENGUIN: 1 })}`,
  'world.cave': '@set {\n "./parts/rink.cave" count 2 moves=8\n "./parts/rink.cave" count 2 moves=12\n}',
};

test('a tile that is only data is generated with, needed and solved', () => {
  const { run, read } = workspace(FILES);
  expect(run('generate world.cave --seed 1 --jobs 2 -o world.kouriku')).toMatchObject({ status: 0 });
  expect(run('verify world.kouriku')).toMatchObject({ status: 0 });
  const { caves } = kouriku.read(Buffer.from(read('world.kouriku'), 'latin1'), 'world.kouriku').set;
  const fewest = (level: (typeof caves)[number]) => {
    const result = solveLevel(level, { budget: 1e6 });
    return result.verdict === 'won' ? result.solution.length : result.verdict;
  };
  expect(caves.map(fewest)).toEqual([8, 8, 12, 12]);
  for (const level of caves) {
    const cells = level.cells.map((stack) => stack.filter((index) => level.tiles[index].name !== 'PENGUIN'));
    expect([fewest(level), 'unknown']).not.toContain(fewest({ ...level, cells }));
  }

  const [, command] = caves[3].remark.split(': draw ');
  const rows = mapRows(caves[3]);
  expect(run(`draw parts/${command}`).stdout).toContain(rows.join('\n'));
  const y = rows.findIndex((row) => row.includes('p'));
  const cell = `${rows[y].indexOf('p')},${y}`;
  expect(run(`draw parts/${command} --explain ${cell}`).stdout).toContain(`Cell ${cell} holds PENGUIN.`);
}, 60_000);
