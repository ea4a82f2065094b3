import { describe, expect, test } from 'vitest';
import { boxesOf, drawingOf, faults, graphOf, picture, seeds } from './helpers.js';

/** What a value comes to in a box of 12 by 7, as a position. */
const resultOf = (value: string, seed = '1', level = 1) =>
  boxesOf(
    `@param n 5\nstart { size_x 12  size_y 7  relations { a { x ${value} } } } a { size_x 1 }`,
    'a',
    seed,
    level,
  )[0].x;

// biome-ignore format: one row a line
test.each([
  ['1 + 2 * 3', 7], ['(1 + 2) * 3', 9], ['9 - 3 - 2', 4], ['9-3-2', 4], ['7 / 2', 3], ['-7 / 2', -4], ['24 / 4 / 2', 3],
  ['$n+1', 6], ['$n+1*2', 7], ['2*$n+1', 11], ['$n-1 * 2', 3], ['$n - -1', 6],
  ['($width - 2) / $n', 2], ['$height', 7], ['50% - $n', 1], ['100% - 1', 10], ['25% * 2', 6], ['$n * 0.7 / 1', 3],
  ['min(4, $n, 9)', 4], ['MAX($n, 9)', 9], ['mod(-1, 3)', 2], ['abs(2 - $n)', 3], ['not(0)', 1],
  ['$n >= 5', 1], ['$n > 5', 0], ['$n == 5 and $n != 4', 1], ['0 and 1 or 1', 1], ['$n < 2 + 4', 1], ['WALL == WALL', 1],
  ['0.1 + 0.2 == 0.3', 1], ['8 // 2\n', 8],
])('%s is %i', (value, expected) => expect(resultOf(value)).toBe(expected));

test('ranges and sets nest in a calculation, and a calculation in them', () => {
  const all = (value: string) => [...new Set(seeds(40).map((seed) => resultOf(value, seed)))].sort((a, b) => a - b);
  expect(all('(1~3) * 2')).toEqual([2, 4, 6]);
  expect(all('(1, 10) + (0~1)')).toEqual([1, 2, 10, 11]);
  expect(all('$n - 1~$n * 2 - 4')).toEqual([4, 5, 6]);
  expect(all('min(1~9, 2)')).toEqual([1, 2]);
  expect(all('3:($n > 9), 4:min($n, 1)')).toEqual([4]);
});

test('a sign with a blank only before it starts the next value', () => {
  expect(picture('start { size_x 3  size_y 2  objects { Point=3 - 1 1 WALL\n Add=-1 -1 WALL BOULDER } }')).toBe(
    '.r. ..w',
  );
});

test('the level can be calculated with, and then the map is drawn for each', () => {
  expect([1, 2, 5].map((level) => resultOf('$level * 2 + [0, 1]', '1', level))).toEqual([2, 5, 11]);
  expect(graphOf('@param n $level + 1\nstart { objects { Point=$n 0 WALL } }').variesByLevel).toBe(true);
  expect(graphOf('start { objects { Point=$width/2 0 WALL } }').variesByLevel).toBe(false);
  expect(drawingOf('@cave { CaveTime=200 - 20 * $level }\nstart { }', '1', 3).settings[0].value).toBe('140');
});

test('a size sees the room, and the blocks see the box', () => {
  const text = `start { size_x 12  size_y 1  relations { a { } } }
    a { let half $width / 2  let last $width - 1  size_x $half  size_y 1  objects { Point=$last 0 WALL\n Point=$half-3 0 DIAMOND } }`;
  expect(picture(text)).toBe('...d.w......');
});

test('instances know their number', () => {
  const text =
    'start { size_x 9  size_y 1  relations { a { count 3  x $index * $count } } } a { size_x 1  element WALL:$index, BOULDER:not($index) }';
  expect(picture(text)).toBe('r..w..w..');
});

describe('new words are still free as names', () => {
  const words =
    `split connect repeat when min_size max_size columns rows halves rings regions wall gap uneven deal margin
    between plan loops through step stagger alternate edges odd rounds min max mod abs not and or TURN ALIKE
    width height index count level neighbours upright`.split(/\s+/);

  test.each(words)('%s', (word) => {
    const text = (name: string) => `@param ${name} 2
      start { size_x 6  size_y 1  relations { ${name} { x $${name}  let ${name} $${name}+1 } @choose { x 0 ${name} { } } } paths { ${name} { to ${name} } } }
      ${name} { size_x 1  element WALL:$${name}, BOULDER:0 }`;
    expect(faults(text(word))).toEqual([]);
    expect(boxesOf(text(word), word).map(({ x }) => x)).toEqual([3, 0]);
  });

  test('a parameter does not change what a bundled piece takes for its width', () => {
    const piece = 'piece { objects { Point=$width-1 0 WALL } }';
    const text = (file: string) =>
      `@import "${file}"\n@param width 2\nstart { size_x 4  size_y 1  relations { piece { } } }`;
    const files = { 'std/piece': piece, mine: piece };
    expect(picture(text('std/piece'), '1', 1, { files })).toBe('...w');
    expect(picture(text('mine'), '1', 1, { files })).toBe('.w..');
  });
});

// biome-ignore format: one row a line
test.each([
  ['a { x mni(1, 2) }', '1:7 «mni» unknown function mni (did you mean min?)'],
  ['a { x mod(1) }', '1:7 «mod» mod takes 2 values (write for example: mod($index, 2))'],
  ['a { x 4 / 0 }', '1:11 «0» this divides by 0 (divide by another number)'],
  ['a { x $widht / 2 }', '1:7 «$widht» unknown parameter or variable $widht (did you mean $width?)'],
  ['a { x WALL == 2 }', '1:15 «2» expected an element, found 2'],
  ['a { let e WALL  x $e + 1 }', '1:19 «$e» expected a number, but $e is an element'],
  ['a { element 1 + 1 }', '1:13 «1 + 1» expected an element, but this comes to a number'],
  ['a { x $width * 0.3 }', expect.stringContaining('1:7 «$width * 0.3» expected a whole number or a percentage, but this comes to a number with a fraction (a division')],
  ['a { when 50% > 3 }', '1:10 «50%» expected a number, found 50%'],
  ['a { when $width = 3 }', '1:17 «=» expected nothing more after when, found = (write for example: when $width >= 9)'],
  ['a { x (1 + 2 }', '1:7 «(1» expected a value, found (1 (write for example: x 10~75%)'],
  ['@param n $width\na { }', expect.stringContaining('1:10 «$width» unknown parameter or variable $width')],
  ['a { size_x 9 + $level }', expect.stringContaining('all levels of a cave have one size')],
  [`a { x ${'1+'.repeat(70)}1 }`, expect.stringContaining('over the limit of 64 levels of nesting')],
])('%s is a mistake', (text, expected) => expect(faults(text)).toEqual([expected]));

test('what shows only in drawing is reported at its place', () => {
  expect(() => resultOf('4 / ($n - 5)')).toThrow('main:2:48: error: this divides by 0');
  expect(() => resultOf('99999 * 99999')).toThrow('main:2:48: error: this comes to too large a number');
});
