import { describe, expect, test } from 'vitest';
import { boxesOf, drawingOf, graphOf, picture, seeds } from '../language/helpers.js';

const DOT = 'dot { size_x 1  element DIAMOND }';
const pictures = (text: string, count = 24) => [...new Set(seeds(count).map((seed) => picture(text, seed)))].sort();

// biome-ignore format: one row a line
test.each([
  ['a map gives the size', 'a { map {\n |w r| // note\n |Q?d|\n} }', 'w_r Q.d'],
  ['? shows the shape', 'a { element WALL  map { |d?| } }', 'dw'],
  ['a smaller box cuts a map off', 'a { size_x 2  map { |wrd| |drw| } }', 'wr dr'],
  ['a legend overrides @legend', '@legend { "/" WALL  "}" BOULDER }\na { let e DIAMOND  legend { "}" $e  """ SPACE } map { |//}"| } }', 'wwd_'],
  ['a legend gives ids too', 'a { size_x 1  id_1 12  legend { 12 BOULDER } }', 'r'],
  ['symmetry turns facings', 'a { map { |Qrw..| } symmetry x }', 'QrwrO'],
  ['symmetry y', 'a { map { |o| |d| |w| |w| } symmetry y }', 'o d d q'],
  ['symmetry leaves doorways out', 'a { map { |Pwr.X | } symmetry x }', 'PwrrX_'],
  ['a later block breaks the symmetry', 'a { map { |w...| } symmetry x  objects { Point=1 0 DIAMOND } }', 'wd.w'],
  ['a leading symmetry runs last', 'a { symmetry x  map { |wd..| } }', 'wddw'],
  ['CLIP cuts children off', 'a { size_x 4  size_y 1  relations { b { x 1 } } } b { flags CLIP  size_x 2  relations { c { x -1 } } } c { size_x 9  element WALL }', '.ww.'],
  ['CLIP follows a circle', 'a { flags CIRCLE|CLIP  size_x 3  relations { c { } } } c { element WALL }', '.w. www .w.'],
  ['outside an automaton counts as alive', 'a { size_x 4  size_y 3  automaton { alive WALL  dead SPACE  fill 0%  steps 1 } }', 'w__w ____ w__w'],
  ['born and survive are sets', 'a { size_x 3  automaton { alive WALL  fill 0%  born 0, 3  steps 1 } }', '.w. www .w.'],
  ['a relation overrides', `a { size_x 4  size_y 2  let n 3  relations { dot { size_x $n  size_y 1  element WALL } } } dot { let n 1  size_x $n  element DIAMOND }`, 'www. ....'],
  ['tiles share the parent out', `a { size_x 7  size_y 2  relations { dot { tile 3 2  x 100% } } } ${DOT}`, '.d.d..d .d.d..d'],
  ['INSIDE keeps to the tile', `a { size_x 4  size_y 1  relations { dot { tile 2 1  flags INSIDE  size_x 100%  size_y 1 } } } ${DOT}`, 'dddd'],
  ['an alternative adds to its @choose', `a { size_x 3  size_y 1  relations { @choose { x 1  element WALL  dot { x 2 } dot { weight 0 } } } } ${DOT}`, '..w'],
  ['finish sees the fill and overlaps', `a { size_x 3  size_y 1  finish { relations { dot { on DIRT } } } map { |w?w| } } ${DOT}`, 'wdw'],
  ['parents finish first', `a { size_x 3  size_y 1  relations { b { x 1 } } finish { map { |www| } } } b { size_x 1  finish { relations { dot { } dot { x -1 } } } } ${DOT}`, 'ddw'],
  ['what finish places has paths and finish', `a { size_x 4  size_y 1  finish { relations { b { } } } } b { paths { dot { to b2 } } relations { b2 { x 2 } } finish { map { |???w| } } } b2 { size_x 1 } dot { flags OVERLAP  size_x 1  element DIAMOND }`, 'dddw'],
  ['at places on the way', `a { size_x 5  size_y 1  relations { end { x 4 } } paths { dot { to end  at 50% end  at 100% end } } } end { size_x 1  element WALL } ${DOT}`, 'ddwdw'],
])('%s', (_, text, rows) => expect(pictures(text, 4)).toEqual([rows]));

describe('mirrors', () => {
  test('each axis has its own even chance', () => {
    expect(pictures('a { flags MAYBE_MIRROR|MAYBE_FLIP  map { |Qw| |o.| } }')).toEqual([
      '.q wO',
      'Qw o.',
      'q. Qw',
      'wO .o',
    ]);
  });

  test('what sticks out, boxes, paths and finish all go along', () => {
    const text = `a { size_x 8  size_y 1  relations { b { x 1 } } }
      b { flags MAYBE_MIRROR  size_x 6  size_y 1
        relations { post { x -1 } end { x 1 } }
        paths { dot { to end  to_x 1 } }
        finish { relations { fly { x 4 } } objects { Point=5 0 BOULDER } } }
      post { size_x 1  element WALL } end { size_x 2 } fly { size_x 1  element FIREFLYl } ${DOT}`;
    expect(pictures(text)).toEqual(['.rO.dddw', 'wddd.Qr.']);
    for (const seed of seeds(8)) expect(boxesOf(text, 'end', seed)[0].x).toBe(picture(text, seed)[0] === 'w' ? 2 : 4);
  });

  test('two mirrors cancel', () => {
    const text =
      'a { flags MAYBE_MIRROR  size_x 3  size_y 1  relations { b { } } } b { flags MAYBE_MIRROR  size_x 2  finish { map { |Qw| } } }';
    expect(pictures(text)).toEqual(['.Qw', '.wO', 'Qw.', 'wO.']);
  });
});

test('keep largest leaves one region', () => {
  const text = (keep: string) => `a { automaton { alive WALL  fill 50%  keep ${keep} } }`;
  const regions = (rows: string) => {
    const cells = [...rows];
    const fill = (at: number): number => {
      if (cells[at] !== '.') return 0;
      cells[at] = '';
      return [-41, -1, 1, 41].reduce((sum, step) => sum + fill(at + step), 1);
    };
    return cells.map((_, at) => fill(at)).filter(Boolean);
  };
  for (const seed of seeds(3)) {
    const all = regions(picture(text('all'), seed));
    expect(all.length).toBeGreaterThan(1);
    expect(regions(picture(text('largest'), seed))).toEqual([Math.max(...all)]);
  }
});

test('chance and weight give their shares', () => {
  const count = (relation: string) =>
    boxesOf(`start { relations { ${relation} } } ${DOT} b { size_x 1 }`, 'dot').length;
  expect(count('dot { count 1000  chance 30% }') / 1000).toBeCloseTo(0.3, 1);
  expect(count('@choose { count 1000  dot { weight 3 } b { } }') / 1000).toBeCloseTo(0.75, 1);
  expect([count('dot { chance 0% }'), count('dot { chance 100% }')]).toEqual([0, 1]);
});

test('away counts between the nearest cells, also from within a mirrored structure', () => {
  const text = (distance: number) => `a { size_x 7  size_y 1  relations { post { } b { x 2 } } }
    b { flags MAYBE_MIRROR  size_x 5  size_y 1  relations { dot { away ^post ${distance} } } }
    post { size_x 2  size_y 1  element WALL } ${DOT}`;
  expect(pictures(text(4))).toEqual(['ww....d', 'ww...d.']);
  expect(() => picture(text(6))).toThrow('no-position: there is no position for dot far enough away');
});

test('reachable stops at doors and walls, and spares the inbox', () => {
  const text = (
    row: string,
  ) => `a { size_x 6  size_y 1  relations { hall { } } finish { relations { dot { reachable hall } } } }
    hall { legend { "1" DOOR1 } map { |${row}| } } ${DOT}`;
  expect(pictures(text('.P.1..'))).toEqual(['.Pd#..', 'dP.#..']);
  expect(pictures(text('w.w'))).toEqual(['wdw...']);
  expect(() => picture(text('wPw'))).toThrow('that a player could reach');
});

test.each([
  'a { automaton { alive WALL  steps 4000000000 } }',
  'a { relations { b { tile 90000 90000 } } } b { }',
  'a { relations { b { count 4000000000  chance 0% } } } b { }',
  'a { relations { b { size_x 9000 } } } b { }',
  'a { size_x 512  relations { b { x 5  y 5 } } finish { relations { b { count 900  reachable b } } } } b { size_x 1 }',
])('%s stops at a limit', (text) => expect(() => drawingOf(text)).toThrow('over the limit'));

test.each([
  ['a { automaton { alive WALL  steps [1, 2] } }', true],
  ['a { legend { "x" [WALL, DIRT] } map { |x| } }', true],
  ['a { relations { b { let n [1, 2]  x $n } } } b { }', true],
  ['a { finish { relations { b { chance [10%, 20%] } } } } b { }', true],
  ['a { automaton { alive WALL } symmetry x }', false],
])('%j varies by level: %s', (text, varies) => expect(graphOf(text).variesByLevel).toBe(varies));
