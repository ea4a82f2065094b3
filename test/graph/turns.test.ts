import { expect, test } from 'vitest';
import { draw } from '../../src/graph/draw.js';
import { transposedElement } from '../../src/graph/facings.js';
import { gridRows } from '../../src/grid/grid.js';
import { compile } from '../../src/language/compile.js';
import { VOCABULARIES } from '../../src/pipeline/generators/generator.js';
import { boxesOf, picture, seeds } from '../language/helpers.js';

const drawn = (text: string) => {
  const graph = compile({ name: 'main', text }, { vocabularies: VOCABULARIES, load: () => undefined });
  const drawing = draw(graph, '1', 1);
  return {
    ...drawing,
    names: gridRows(drawing.grid, (cell) => `${graph.vocabulary.nameOf(cell)} `).map((row) => row.trim()),
  };
};

test('a turn is clockwise, and turns facings and growing walls', () => {
  expect(picture('start { flags TURN  map { |wQx| |rd.| } }')).toBe('rw do .v');
  expect(new Set(seeds(12).map((seed) => picture('start { flags MAYBE_TURN  map { |wr| } }', seed)))).toEqual(
    new Set(['wr', 'w r']),
  );
});

test('what fills its room still does when it is turned', () => {
  const text =
    'start { size_x 4  size_y 2  relations { a { flags TURN } } } a { objects { Line=0 0 $width-1 0 WALL } }';
  expect(picture(text)).toBe('...w ...w');
});

test('positions and INSIDE go by the turned box', () => {
  const text = 'start { size_x 1  size_y 3  relations { a { flags TURN|INSIDE } } } a { map { |wrd| } }';
  expect(picture(text)).toBe('w r d');
  expect(boxesOf(text, 'a')).toEqual([{ x: 0, y: 0, width: 1, height: 3 }]);
});

const BUSY = `busy { size_x 7  size_y 5  element DIRT
    relations { a { x 1  y 1 }  b { flags MAYBE_MIRROR|MAYBE_TURN  x 4  y 3 } }
    paths { line { flags WALK  from a  to b } }
    finish { relations { a { x 6  y 0  element FIREFLYl } }  rewrite { "w|." -> "?|C"  flags ALL } } }
  a { flags OVERLAP  size_x 1  element DIAMOND }
  b { flags OVERLAP  map { |rq| }  finish { objects { Point=0 0 BUTTERFLYu } } }
  line { flags OVERLAP  size_x 1  element WALL }`;

test.each(seeds(6))('children, paths and finish go along, so four turns are none (seed %s)', (seed) => {
  const nested = (flags: string) => `start { size_x 7  size_y 5  relations { t1 { ${flags} } } }
    t1 { relations { t2 { ${flags} } } }  t2 { relations { t3 { ${flags} } } }  t3 { relations { busy { ${flags} } } } ${BUSY}`;
  expect(picture(nested('flags TURN'), seed)).toBe(picture(nested(''), seed));
});

test('finish paints in the turned box', () => {
  expect(
    picture(
      'start { flags TURN  size_x 3  size_y 2  finish { map { |wQ?| }  relations { a { x 1  y 1 } } } } a { map { |rO| } }',
    ),
  ).toBe('.w ro q.');
});

test.each([...VOCABULARIES])('in %s, swapping the axes twice changes no element', (_, vocabulary) => {
  const elements = vocabulary.names.flatMap((name) => vocabulary.find(name) ?? []);
  const images = elements.map((element) => transposedElement(element, vocabulary));
  expect(images).not.toEqual(elements);
  expect(images.map((image) => transposedElement(image, vocabulary))).toEqual(elements);
});

test("Chip's Challenge turns every layer, and keeps its wires", () => {
  const { names, wires } = drawn(`@game chips
    @cave { InitialBorder=NONE }
    start { flags TURN  size_x 4  size_y 1  wires { }
      objects { Point=0 0 BALL_NORTH+FORCE_EAST\n Point=1 0 ICE_NORTHWEST\n Point=2 0 BROWN_BUTTON\n Point=3 0 TRAP } }`);
  expect(names).toEqual(['BALL_EAST+FORCE_SOUTH', 'ICE_NORTHEAST', 'BROWN_BUTTON', 'TRAP']);
  expect(wires).toEqual([{ from: { x: 0, y: 2 }, to: { x: 0, y: 3 } }]);
});

test('Kouriku Snow turns its arrows', () => {
  const { names } = drawn('@game kouriku\nstart { flags TURN  size_x 3  element ARROW_NORTH }');
  expect(names[1].split(' ')[1]).toBe('ARROW_EAST');
});
