import { expect, it } from 'vitest';
import { readSetFile } from '../../src/language/set.js';
import { drawingOf, faults, graphOf } from './helpers.js';

const DOT = '\ndot { flags OVERLAP  size_x 1  element WALL }';

it('refuses a long file at the line that is too much', () => {
  expect(faults('// 456789\n'.repeat(50_000))).toEqual([
    '40001:1 «» over the limit of 400,000 characters in a structure file, with all that it imports',
  ]);
});

it('adds up the length of imports, and counts each once', () => {
  const comment = `//${'x'.repeat(150_000)}`;
  expect(
    faults('@import "a"\n@import "a"\n@import "b"\n@import "c"', { files: { a: comment, b: comment, c: comment } }),
  ).toEqual(['4:9 «"c"» over the limit of 400,000 characters in a structure file, with all that it imports']);
});

it('refuses too many conditions', () => {
  const withLines = (count: number) => faults(`@require {\n${'moves 1~\n'.repeat(count)}}\nstart { }`);
  expect(withLines(64)).toEqual([]);
  expect(withLines(65)).toEqual(['66:1 «moves 1~» over the limit of 64 lines of @require']);
});

it('refuses too many lines in a set', () => {
  const read = (count: number) => readSetFile({ name: 'main', text: `@set {\n${'dens\n'.repeat(count)}}` });
  expect(read(1000)?.entries).toHaveLength(1000);
  expect(() => read(1001)).toThrow('main:1002:1: error: over the limit of 1,000 generators in one @set');
});

it('refuses --size before anything is drawn', () => {
  expect(faults('start { }', { size: { width: 512, height: 512 } })).toEqual([]);
  expect(faults('start { }', { size: { width: 40, height: 513 } })).toEqual([
    '1:1 «start» over the limit of 512 cells along a side of the cave (--size asks for 40x513)',
  ]);
});

it('stops at a flood of errors, and shows only so many warnings', () => {
  const errors = faults('?\n'.repeat(500));
  expect(errors).toHaveLength(101);
  expect(errors.at(-1)).toBe('reading stopped after 100 errors');
  const { warnings } = graphOf(`start {\n${'size_x 9\n'.repeat(500)}}`);
  expect(warnings).toHaveLength(101);
  expect(warnings.at(-1).message).toBe('and 399 more warnings');
});

it('does not quote all of a huge word', () => {
  expect(() => graphOf(`start { element ${'A'.repeat(9000)} }`)).toThrow(/unknown element A{400,500}…/);
});

const many = (body: string) => `start { relations { nest { count 40000 } } }\nnest { size_x 1  ${body} }${DOT}`;

it.each([
  ['relations that place nothing', many(`relations { ${'dot { count 0 } '.repeat(100)}}`)],
  [
    'paths that lack an end',
    many(`relations { dot { count 0~1  chance 0%  } } paths { ${'dot { to dot } '.repeat(100)}}`),
  ],
  ['a long set of values', `start { relations { dot { count 90000  x ${'1,'.repeat(1000)}1 } } }${DOT}`],
  [
    'a long replace',
    `start { size_x 512  element DIRT  relations { all { } } }\nall { element WALL  replace { ${'element SLIME '.repeat(400)}} }`,
  ],
  ['a long name', `start { relations { ${'n'.repeat(5000)} { count 9000 } } }\n${'n'.repeat(5000)} { size_x 1 }`],
])('counts the work of %s', (_, text) => {
  expect(() => drawingOf(text)).toThrow(/^main:\d+:\d+: error: over the limit of [\d,]+ cells painted or examined/);
});
