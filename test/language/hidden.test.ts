import { expect, test } from 'vitest';
import { faults, picture } from './helpers.js';

const GEM = 'gem { size_x 1  element DIAMOND }';
const fileWith = (start: string, rest = GEM) => `start { size_x 5  size_y 3  ${start} }\n${rest}`;

test.each([
  ['element DIRT  relations { gem { } }', GEM],
  ['element DIRT:3, WALL  relations { @choose { gem { } } }', GEM],
  ['element DIRT  relations { gem { element DIAMOND } }', 'gem { size_x 1 }'],
  ['element DIRT  relations { gem { } }', 'gem { relations { dot { } } } dot { flags OVERLAP  element DIAMOND }'],
])('a relation that cannot show gets a warning: %s', (start, rest) => {
  const text = fileWith(start, rest);
  expect(picture(text)).not.toContain('d');
  expect(faults(text)).toEqual([
    expect.stringMatching(
      /^warning 1:\d+ «gem» gem will not show: the element of start leaves no empty cell for it \(add flags OVERLAP\)$/,
    ),
  ]);
});

test.each([
  ['relations { gem { } }', GEM],
  ['element DIRT  relations { gem { flags OVERLAP } }', GEM],
  ['element DIRT  relations { @choose { flags OVERLAP  gem { flags ORIGIN } } }', GEM],
  ['element DIRT  relations { gem { } }', 'gem { element DIAMOND  replace { element DIRT } }'],
  ['element DIRT  relations { gem { } }', 'gem { element WALL  finish { objects { Point=0 0 DIAMOND } } }'],
  ['element DIRT  finish { relations { gem { } } }', GEM],
  ['element DIRT  objects { Point=0 0 EMPTY }  relations { gem { } }', GEM],
  ['element DIRT:0, EMPTY  relations { gem { } }', GEM],
  ['element DIRT  flags BORDER  relations { gem { x 1  y 1 } }', GEM],
])('one that shows gets none: %s', (start, rest) => {
  const text = fileWith(start, rest);
  expect(picture(text)).toContain('d');
  expect(faults(text)).toEqual([]);
});

test('a marker, which paints nothing, gets none', () => {
  expect(faults(fileWith('element DIRT  relations { mark { } }', 'mark { size_x 1 }'))).toEqual([]);
});

test.each([
  ['', '', false],
  ['', 'flags OVERLAP', true],
  ['', 'replace { element DIRT }', true],
  ['objects { FillRect=0 0 4 2 EMPTY }', '', true],
])('a path in a root with "%s", whose brush has "%s", shows: %s', (more, brush, shows) => {
  const text = fileWith(
    `element DIRT  relations { end { x 0 } end { x 4 } }  paths { tunnel { from end  to end } }  ${more}`,
    `end { flags OVERLAP  size_x 1  element DIAMOND }\ntunnel { size_x 1  element WALL  ${brush} }`,
  );
  const warning = expect.stringMatching(/tunnel will not show.*add flags OVERLAP to the structure tunnel/);
  expect([picture(text).includes('w'), faults(text)]).toEqual([shows, shows ? [] : [warning]]);
});
