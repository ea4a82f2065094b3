import { describe, expect, test } from 'vitest';
import { walkingDistances } from '../../src/games/boulderdash/vocabulary.js';
import { diagramOf } from '../../src/graph/diagram.js';
import { explainCell } from '../../src/graph/explain.js';
import { boxesOf, drawingOf, faults, graphOf, picture, seeds } from '../language/helpers.js';

const FILLS = `a { element DIRT }  d { element DIAMOND }  r { element BOULDER }  s { element SPACE }
  ring { flags BORDER  element BOULDER }  dot { size_x 1  element SLIME }`;
const cave = (width: number, height: number, body: string, more = '') =>
  `start { size_x ${width}  size_y ${height}  ${body} }\n${FILLS}\n${more}`;
const amount = (text: string, character: string) => text.split(character).length - 1;

describe('split', () => {
  // biome-ignore format: one row a line
  test.each([
    [8, 1, 'columns 3  wall WALL  d { }', 'ddwddwdd'],
    [5, 3, 'columns 2  rows 2  wall WALL  deal order  d { }  r { }  s { }', 'ddwrr wwwww __wdd'],
    [6, 1, 'columns 2  gap 2  d { }', 'dd..dd'],
    [7, 1, 'columns 99  min_size 3 1  wall WALL  d { }', 'dddwddd'],
    [5, 3, 'columns 2  margin 1  wall WALL  d { }', '..... .dwd. .....'],
    [7, 5, 'rings 2  wall WALL  deal order  d { }  r { }', 'ddddddd dwwwwwd dwrrrwd dwwwwwd ddddddd'],
    [6, 1, 'columns 3  d { when $neighbours == 1 }  r { weight 0 }', 'ddrrdd'],
    [6, 1, 'columns 3  d { when $index == $count - 1 }', '....dd'],
    [6, 1, 'columns 2  dot { flags ORIGIN }', '.s..s.'],
    [4, 1, 'columns 2  d { size_x 3  size_y 1 }  r { weight 0 }', 'rrrr'],
    [4, 1, 'columns 2  d { x 1 }', '.d.d'],
  ])('%ix%i %s', (width, height, settings, expected) => {
    expect(picture(cave(width, height, `split { ${settings} }`))).toBe(expected);
  });

  test('in the root it keeps off the border', () => {
    expect(boxesOf(cave(9, 5, 'split { columns 1  d { } }'), 'd')).toEqual([{ x: 1, y: 1, width: 7, height: 3 }]);
  });

  test.each(['halves', 'regions'])('%s cover the box, and no two parts touch', (cut) => {
    for (const seed of seeds(8)) {
      const text = cave(
        30,
        18,
        `split { ${cut} 4  min_size 3 3  wall WALL  deal order  d { } r { } s { } dot { size_x 100%  size_y 100% } }`,
      );
      const rows = picture(text, seed).split(' ');
      expect([...new Set(rows.join(''))].sort().join('')).toBe('_drsw');
      for (const line of [...rows, ...[...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''))]) {
        expect(line).not.toMatch(/([^w])(?!\1)[^w]/);
      }
    }
  });

  test('a shuffle uses each before any again', () => {
    for (const seed of seeds(8)) {
      const row = picture(cave(6, 1, 'split { columns 6  deal shuffle  d { } r { } s { } dot { weight 0 } }'), seed);
      expect([row.slice(0, 3), row.slice(3)].map((half) => [...half].sort().join(''))).toEqual(['_dr', '_dr']);
    }
  });

  test('a part takes the shape of its region, mirrored or turned, and can be split again', () => {
    const text = (flags: string) =>
      cave(
        24,
        14,
        `split { regions 3  wall WALL  part { ${flags} } }`,
        'part { split { rings 2  deal order  d { }  r { } } }',
      );
    const walls = (seed: string, flags: string) => picture(text(flags), seed).replace(/[dr]/g, 'o');
    for (const seed of seeds(4)) {
      expect(walls(seed, '')).not.toContain('.');
      expect(walls(seed, 'flags MAYBE_MIRROR|MAYBE_FLIP|TURN')).toBe(walls(seed, ''));
    }
  });

  test('BORDER and INSIDE follow the shape of a part', () => {
    const text = cave(
      9,
      9,
      'split { rings 2  min_size 2 2  holder { when $index == 0 } }',
      'holder { relations { dot { flags INSIDE|OVERLAP  count 9 } } }',
    );
    for (const seed of seeds(5)) expect(amount(picture(text, seed), 's')).toBeGreaterThan(5);
    expect(picture(cave(7, 7, 'split { rings 2  min_size 2 2  gap 0  ring { when $index == 1 } }'))).toBe(
      '....... ....... ..rrr.. ..r.r.. ..rrr.. ....... .......',
    );
  });
});

describe('connect', () => {
  const GRID = 'split { columns 3  rows 3  wall STEELWALL  a { } }';
  const isJoined = (text: string, seed: string) => {
    const { grid } = drawingOf(text, seed);
    const open = [...grid.cells.keys()].filter(
      (cell) => walkingDistances({ width: 2, height: 1, cells: new Uint16Array(2).fill(grid.cells[cell]) }, [0])[1] > 0,
    );
    const steps = walkingDistances(grid, [open[0]]);
    return open.length > 0 && open.every((cell) => steps[cell] >= 0);
  };

  test.each(['plan tree', 'plan chain', 'plan hub'])('%s opens one way fewer than there are parts', (plan) => {
    for (const seed of seeds(4)) {
      const text = cave(13, 13, `${GRID} connect { ${plan}  dot { } }`);
      expect(boxesOf(text, 'dot', seed)).toHaveLength(8);
      expect(isJoined(cave(13, 13, `${GRID} connect { ${plan} }`), seed)).toBe(true);
    }
  });

  test('loops add ways, and a later level keeps those of an earlier', () => {
    const doors = (level: number) =>
      boxesOf(cave(13, 13, `${GRID} connect { loops [0%, 50%, 100%]  dot { } }`), 'dot', '1', level);
    expect(doors(3)).toHaveLength(12);
    expect(doors(2)).toEqual(expect.arrayContaining(doors(1)));
  });

  test.each(['halves 7  min_size 3 3', 'regions 6', 'rings 3', 'columns 3  gap 3'])('joins the parts of %s', (cut) => {
    for (const seed of seeds(4))
      expect(isJoined(cave(30, 18, `split { ${cut}  wall STEELWALL  a { } } connect { }`), seed)).toBe(true);
  });

  const PAIR = (settings: string, right = '|r..| |r..| |...|') =>
    cave(
      7,
      3,
      `split { columns 2  wall WALL  deal order  left { }  right { } } connect { element SPACE  ${settings} }`,
      `left { map { |...| |..r| |...| } } right { map { ${right} } }`,
    );

  test('a way lies where both sides can be entered, and digs only if it must', () => {
    for (const seed of seeds(5)) expect(picture(PAIR('through BOULDER'), seed)).toBe('...wr.. ..rwr.. ..._...');
    expect(picture(PAIR('through BOULDER', '|rr.| |rr.| |r..|'))).toBe('...wrr. ..rwrr. ...__..');
    expect(() => picture(PAIR('', '|r..| |r..| |r..|'))).toThrow(expect.objectContaining({ reason: 'no-way' }));
  });

  test('no way leads into a cupboard, or onto what on does not name', () => {
    for (const seed of seeds(5)) {
      expect(picture(PAIR('', '|.r.| |rr.| |...|'), seed)).toBe('...w.r. ..rwrr. ..._...');
      expect(picture(PAIR('on DIRT', '|...| |...| | ..|'), seed)).toBe('..._... ..rw... ...w_..');
    }
  });

  test('a way that is dug crosses a cupboard without painting it', () => {
    expect(picture(PAIR('through BOULDER', '|Wr.| |Wr.| |.r.|'))).toBe('...wWr. ..rwWr. ..._._.');
  });

  test('a door knows which way the wall runs', () => {
    const doors = 'connect { d { size_x 1  when $upright }  r { size_x 1  when not($upright) } }';
    expect(picture(cave(3, 1, `split { columns 2  wall WALL  a { } } ${doors}`))).toBe('.d.');
    expect(picture(cave(1, 3, `split { rows 2  wall WALL  a { } } ${doors}`))).toBe('. r .');
  });

  test('between joins any instances by corridors', () => {
    const text = cave(
      30,
      18,
      'element STEELWALL  relations { s { flags OVERLAP|APART|MAYBE_TURN  count 5  size_x 4  size_y 2  x 1~24  y 1~12 } } connect { between s }',
    );
    for (const seed of seeds(4)) expect(isJoined(text, seed)).toBe(true);
  });
});

describe('repeat', () => {
  const MOTIFS =
    'm { map { |wr.| } }  noise { element WALL, BOULDER, DIAMOND, SPACE  relations { dot { flags OVERLAP|INSIDE } } }';
  // biome-ignore format: one row a line
  test.each([
    [8, 1, 'm { }', '.wr.wr.w'],
    [8, 1, 'edges whole  m { }', '.wr.wr..'],
    [8, 1, 'step 4 1  m { }', 'wr..wr..'],
    [6, 3, 'stagger 1  m { }', 'wr.wr. .wr.wr r.wr.w'],
    [9, 1, 'alternate x  m { }', 'wr..rwwr.'],
    [6, 1, 'm { }  d { odd 100% }', 'dddddd'],
    [6, 1, 'step 2 1  dot { x mod($index, 2) }', 's..ss.'],
  ])('%ix%i %s', (width, height, settings, expected) => {
    expect(picture(cave(width, height, `repeat { ${settings} }`, MOTIFS))).toBe(expected);
  });

  const copies = (odd: string, seed: string, level = 1) =>
    picture(cave(48, 1, `repeat { step 8 1  noise { }  ${odd} }`, MOTIFS), seed, level).match(/.{8}/g);

  test('the motif is rolled once for each cave, and the odd ones each by itself', () => {
    expect(new Set(copies('', '1')).size).toBe(1);
    expect(copies('', '1')).not.toEqual(copies('', '2'));
    expect([1, 2].map((level) => new Set(copies('noise { odd [1, 3] }', '1', level)).size)).toEqual([2, 4]);
  });

  test('each copy is an instance, with children and a finish of its own', () => {
    const text = cave(
      9,
      1,
      'repeat { step 3 1  alternate x  m { } }',
      'm { relations { n { } } } n { size_x 2  size_y 1  finish { objects { Point=0 0 WALL } } }',
    );
    expect(boxesOf(`@cave { InitialBorder=NONE }\n${text}`, 'n').map(({ x }) => x)).toEqual([0, 4, 6]);
    expect(picture(text)).toBe('w....ww..');
  });

  test('ALIKE scatters one roll', () => {
    const text = cave(40, 1, 'relations { noise { flags ALIKE|APART  count 3  size_x 6  size_y 1 } }', MOTIFS);
    const found = picture(text).match(/[^.]+/g);
    expect([found?.length, new Set(found).size]).toEqual([3, 1]);
  });
});

const ALL = (before = '') => `start { size_x 21  size_y 9  ${before}
  split { halves 3  wall WALL
    room { } }
  connect { loops 50%  element SLIME } }
room { element DIRT  repeat { step 3 3  dot { x 0~2  y 1 } }
  rewrite { "." -> "d"  count 2 } }
dot { size_x 1  element BOULDER }`;

test('an edit elsewhere leaves each of them alone', () => {
  const edit = 'let n 1~9  rewrite { "a" -> "M" }  relations { dot { count $n  chance 0% } }';
  for (const seed of seeds(4)) expect(picture(ALL(edit), seed)).toBe(picture(ALL(), seed));
});

test('each cell can be traced to the line that painted it', () => {
  const [graph, rows] = [graphOf(`@cave { InitialBorder=NONE }\n${ALL()}`), picture(ALL()).split(' ')];
  const lineOf = (character: string) => {
    const y = rows.findIndex((row) => row.includes(character));
    return explainCell(graph, '1', 1, { x: rows[y].indexOf(character), y }).at(-1)?.range?.start.line;
  };
  expect([...'wsdr'].map(lineOf)).toEqual([3, 5, 7, 8]);
});

test('the diagram shows each block with its settings', () => {
  expect(diagramOf(graphOf(ALL())).boxes.map(({ lines }) => lines.join('; '))).toEqual([
    'start; size_x 21; size_y 9',
    'split; halves 3; wall WALL',
    'room; OVERLAP; element DIRT',
    'repeat; step 3 3',
    'dot; OVERLAP; size_x 1; element BOULDER',
    'rewrite; "." -> "d"; count 2',
    'connect; loops 50%; element SLIME',
  ]);
});

// biome-ignore format: one row a line
test.each([
  ['split { wall WALL }', '1:9 «split» this split does not say how to cut (add one of columns, rows, halves, rings, regions, as in: columns 3)'],
  ['split { rows 2  rings 2  b { } }', '1:25 «rings» rings cannot go with rows (keep one of them, and let the structure of the parts split again)'],
  ['split { rows 2 }', expect.stringContaining('1:9 «split» this split paints nothing (add a wall')],
  ['split { colums 2  b { } }', '1:17 «colums» unknown setting colums (did you mean columns?)'],
  ['split { rows 0  b { } }', '1:22 «0» rows is never below 1'],
  ['split { rows 2  c { } }', expect.stringContaining('1:25 «c» unknown structure c')],
  ['split { rows 2  deal all  b { } }', expect.stringContaining('1:30 «all» expected random or shuffle or order')],
  ['connect { }  split { rows 2  b { } }', '1:9 «connect» this connect has nothing to join (put it after a split, or name the instances, as in: between room)'],
  ['connect { between b }', '1:27 «b» b can never match: start places no b'],
  ['repeat { b { odd 2 } }', '1:9 «repeat» this repeat has no motif (name a structure without odd, as in: step 6 5  cell { })'],
  ['repeat { step 4  b { } }', '1:18 «step 4» step lacks a value (write for example: step 6 5)'],
])('%s is a mistake', (body, expected) => expect(faults(`start { ${body} } b { }`)).toEqual([expected]));
