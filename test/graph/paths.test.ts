import { expect, test } from 'vitest';
import { ids, seeds } from '../language/helpers.js';

const PIECES = 'end { size_x 1  id_1 9 } goal { size_x 1  id_1 9 } road { size_x 1  id_1 0 }';

/** A path across 7 by 5 cells, from the left edge to the right one. */
function across(settings: string, objects = '', goalRow = 1, seed = '1') {
  const text = `start {
    size_x 7  size_y 5
    objects {\n${objects}\n}
    relations { end { y 1 } goal { x 6  y ${goalRow} } }
    paths { road { from end  to goal  ${settings} } }
  } ${PIECES}`;
  return ids(text, seed).join(' ');
}

const WALL = 'Line=3 0 3 2 WALL';
const BARRIER = 'FillRect=2 0 4 2 WALL\nLine=3 3 3 4 WALL\nLine=2 4 4 4 WALL';

// biome-ignore format: one row a line
test.each([
  ['', '', 3, '....... 9...... .0..... ..00009 .......'],
  ['flags WALK', '', 3, '....... 90000.. ....00. .....09 .......'],
  ['flags DUMB', WALL, 1, '...1... 9001..9 ...1... ....... .......'],
  ['flags FORCE', WALL, 1, '...1... 9001009 ...1... ....... .......'],
  ['', 'Line=3 0 3 4 SPACE', 1, '...0... 9000009 ...0... ...0... ...0...'],
  ['flags A*', WALL, 1, '...1... 90.1.09 ..010.. ...0... .......'],
  ['flags A*|WALK', WALL, 1, '...1... 9001009 ..010.. ..000.. .......'],
  ['flags A*|WALK|FORCE', BARRIER, 1, '..111.. 9011109 .01110. .00100. ..111..'],
  ['y 2', '', 1, '....... 9.....9 ....... 0000000 .......'],
  ['to_x -3', '', 1, '....... 9000..9 ....... ....... .......'],
])('%j through %j', (settings, objects, goalRow, rows) => expect(across(settings, objects, goalRow)).toBe(rows));

test('A* rejects a candidate with no way through', () => {
  expect(() => across('flags A*|WALK', BARRIER)).toThrow(expect.objectContaining({ reason: 'no-path' }));
});

test.each(['DUMB', 'A*'])('%s with WANDER strays, and still arrives', (algorithm) => {
  const pictures = seeds(30).map((seed) => across(`flags ${algorithm}|WALK|WANDER`, 'Point=3 3 WALL', 1, seed));
  expect(new Set(pictures).size).toBeGreaterThan(3);
  for (const picture of pictures) {
    const reached = new Set([picture.indexOf('9')]);
    for (const cell of reached) {
      for (const step of [1, -1, 8, -8]) if (/[09]/.test(picture[cell + step] ?? '')) reached.add(cell + step);
    }
    expect(reached).toContain(picture.lastIndexOf('9'));
  }
});

function fromHub(paths: string, seed: string) {
  const relations = 'relations { end { x 2 } goal { } goal { x 4 } }';
  return ids(`start { size_x 5  size_y 1  ${relations} paths { ${paths} } } ${PIECES}`, seed)[0];
}

test.each([
  ['road { from end  to goal }', ['9.909', '909.9']],
  ['road { flags ALL  from end  to goal }', ['90909']],
  ['road { from end  to goal } road { flags UNIQUE  from end  to goal }', ['90909']],
  ['road { flags FORCE  from goal  to goal }', ['90909']],
])('the ends of %s', (paths, rows) => {
  expect([...new Set(seeds(20).map((seed) => fromHub(paths, seed)))].sort()).toEqual(rows);
});

test.each(['^goal', ':goal'])('%s is found from a child', (reference) => {
  const text = `start { size_x 5  size_y 1  relations { room { x 1 } goal { x 4 } } }
    room { size_x 1  paths { road { to ${reference} } } } ${PIECES}`;
  expect(ids(text)).toEqual(['.0009']);
});

test('a brush with walls of its own leaves a corridor', () => {
  const text = `start { size_x 7  size_y 3  relations { mark { x 5  y 1 } }
      paths { hall { flags WALK  from_x 1  from_y 1  to mark } } }
    mark { size_x 1 }
    hall { flags ORIGIN  size_x 3  id_1 0  replace { id_1 1 } relations { wall { } } }
    wall { flags BORDER|OVERLAP  id_1 1 }`;
  expect(ids(text)).toEqual(['1111111', '1000001', '1111111']);
});
