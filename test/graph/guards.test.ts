import { expect, test } from 'vitest';
import { boxesOf, drawingOf, faults, picture, seeds } from '../language/helpers.js';

const PIECES = `small { max_size 3 9  element DIAMOND }
  large { min_size 4 1  element WALL }
  odd { when mod($width, 2) == 1  element BOULDER }`;
const filled = (width: number, list: string) =>
  [
    ...new Set(
      seeds(20).map((seed) => picture(`start { size_x ${width}  size_y 1  relations { ${list} } } ${PIECES}`, seed)),
    ),
  ].sort();

test('a choice passes over what does not fit', () => {
  const list = '@choose { small { }  large { }  odd { } }';
  expect(filled(2, list)).toEqual(['dd']);
  expect(filled(3, list)).toEqual(['ddd', 'rrr']);
  expect(filled(4, list)).toEqual(['wwww']);
});

test('a weight of 0 is the last resort', () => {
  expect(filled(3, '@choose { odd { }  small { weight 0 } }')).toEqual(['rrr']);
  expect(filled(2, '@choose { odd { }  small { weight 0 } }')).toEqual(['dd']);
});

test('what does not fit is left out', () => {
  expect(filled(2, 'large { }')).toEqual(['..']);
  expect(filled(2, 'small { when $width > 2  size_x 1 / ($width - 2) }')).toEqual(['..']);
});

test('a guard may depend on the level', () => {
  const text = `start { size_x 1  relations { small { when $level > 2 } } } ${PIECES}`;
  expect([2, 3].map((level) => picture(text, '1', level))).toEqual(['.', 'd']);
});

test('a root that does not fit rejects the candidate, at the guard', () => {
  expect(() => drawingOf('start {\n min_size 50 5 }')).toThrow(
    expect.objectContaining({
      reason: 'no-fit',
      range: expect.objectContaining({ start: expect.objectContaining({ line: 2 }) }),
    }),
  );
});

const NEST = (depth: string) => `start { size_x 7  size_y 1  relations { nest { } } }
  nest { depth ${depth}  flags OVERLAP  element WALL:mod($depth, 2), BOULDER:mod($depth + 1, 2)
    relations { nest { x 1  size_x $width - 2  size_y 1 } } }`;

test('a structure with a depth holds itself, that deep or until there is no room', () => {
  expect(picture(NEST('2'))).toBe('rwwwwwr');
  expect(picture(NEST('9'))).toBe('rwrwrwr');
  expect([1, 2].map((level) => picture(NEST('[1, 3]'), '1', level))).toEqual(['rrrrrrr', 'rwrrrwr']);
});

test('a cycle through others needs one depth, and ends in what else can be chosen', () => {
  const text = `start { relations { tree { } } }
    tree { relations { @choose { fork { }  leaf { weight 0 } } } }
    fork { depth 3  relations { tree { count 2 } } }  leaf { }`;
  expect(boxesOf(text, 'leaf')).toHaveLength(8);
});

test('what a structure passes to itself is checked too', () => {
  expect(faults('@param e WALL\nstart { depth 2  element $e  relations { start { let e 5 } } }')).toEqual([
    '2:26 «$e» expected an element, but $e is a number',
  ]);
  expect(faults('start { depth 2  x $n  relations { start { let n 5 } } }')).toEqual([
    expect.stringContaining('1:20 «$n» unknown parameter or variable $n'),
  ]);
  expect(faults('a { depth 99 }')).toEqual(['1:11 «99» depth is never above 64']);
});

test('a recursion that explodes is refused at its line', () => {
  expect(() => drawingOf('start { size_x 1  depth 30\n relations { start { count 3 } } }')).toThrow(
    /main:2:14: error: over the limit[\s\S]*hint: lower the depth of start/,
  );
});
