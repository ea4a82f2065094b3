import { expect, it } from 'vitest';
import { Painter, type Tool } from '../../../src/web/studio/levels/painter.js';

/** Two levels of 4 by 3 cells, each cell a character. */
function paintedCave(levels = [1, 2]) {
  const maps = [[...'ab...#..#...'], [...'AB...#..#...']];
  const painter = new Painter();
  painter.brush = 'o';
  painter.paintedCave = {
    size: { width: 4, height: 3 },
    level: 1,
    levels,
    ground: '_',
    namesOn: (level) => maps[level - 1],
  };
  const release = () => {
    for (const { x, y, brush, level } of painter.release())
      for (const each of level ? [level] : [1, 2]) maps[each - 1][y * 4 + x] = brush;
  };
  return {
    painter,
    release,
    rows: (level = 1) => maps[level - 1].join('').replace(/(....)(?=.)/g, '$1 '),
    drag(tool: Tool, [x, y, toX, toY]: readonly number[], copies = false) {
      painter.tool = tool;
      painter.press({ x, y }, { copies });
      painter.move({ x: toX, y: toY });
      release();
    },
  };
}

it.each([
  ['brush', [1, 2, 9, 2], 'ab.. .#.. #ooo'],
  ['line', [0, 0, 2, 9], 'ob.. .o.. #.o.'],
  ['rectangle', [3, 2, 1, 0], 'aooo .o.o #ooo'],
  ['box', [2, 1, 9, 9], 'ab.. .#oo #.oo'],
  ['fill', [3, 0, 3, 0], 'aboo .#oo #ooo'],
  ['pick', [3, 0, 3, 0], 'ab.. .#.. #...'],
] as const)('a %s dragged along %j leaves %s', (tool, path, wanted) => {
  const { drag, rows } = paintedCave();
  drag(tool, path);
  expect(rows()).toBe(wanted);
});

it.each([
  ['moves', false, [1, 2], '_ab. .#.. #...', '_AB. .#.. #...'],
  ['copies', true, [1, 2], 'aab. .#.. #...', 'AAB. .#.. #...'],
  ['moves on one level', false, [1], '_ab. .#.. #...', 'AB.. .#.. #...'],
])('a selection %s, and each level keeps its own cells', (_, copies, levels, ...wanted) => {
  const { drag, rows } = paintedCave(levels);
  drag('select', [0, 0, 1, 0]);
  drag('select', [0, 0, 1, 0], copies);
  expect([rows(1), rows(2)]).toEqual(wanted);
});

it('pastes within the map, and paints nothing if that is called off', () => {
  const { painter, drag, release, rows } = paintedCave();
  drag('select', [0, 0, 1, 0]);
  painter.copy();
  painter.paste({ x: 1, y: 1 });
  painter.cancel();
  release();
  painter.paste({ x: 1, y: 1 });
  painter.move({ x: 9, y: 9 });
  release();
  expect(rows()).toBe('ab.. .#.. #.ab');
});
