import { expect, test } from 'vitest';
import { readSetFile } from '../../src/language/set.js';
import { faults, graphOf } from './helpers.js';

const read = (text: string) => readSetFile({ name: 'main', text });

test('a set lists its generators in order', () => {
  const text = `@game boulderdash\r
    @SET {\r
      rooms count 4 guards=1~2 ground=DIRT:3, SPACE difficulty 40~20 // easy\r
      "sub\\mine.cave" difficulty 60~ count=3\r
      "../up.cave" }`;
  expect(
    read(text)?.entries.map(({ range, offers: [{ generator, set }], count, difficulty }) => ({
      generator,
      set,
      count,
      difficulty,
      line: range.start.line,
    })),
  ).toEqual([
    {
      generator: 'rooms',
      count: 4,
      set: { guards: '1~2', ground: 'DIRT:3, SPACE' },
      difficulty: { low: 20, high: 40 },
      line: 3,
    },
    { generator: './sub/mine.cave', count: 1, set: { count: '3' }, difficulty: { low: 60, high: 100 }, line: 4 },
    { generator: '../up.cave', count: 1, set: {}, line: 5 },
  ]);
  expect(faults(text)).toEqual([]);
});

test("a set's name and author are text to the end of their lines, and no parameters", () => {
  const set = read('@set {\r\n name = "Ur" (a|b) $x {1} // é \r\n a Name=3\r\n AUTHOR=Al\r\n}');
  expect(set).toMatchObject({
    texts: { Name: { text: '"Ur" (a|b) $x {1} // é' }, Author: { text: 'Al' } },
    entries: [{ offers: [{ generator: 'a', set: { Name: '3' } }] }],
    warnings: [],
  });
});

test('an author on the line of the name draws a warning', () => {
  expect(read('@set {\nName=Ur Author=Al\na\n}')?.warnings).toMatchObject([
    { message: 'Author= is part of the text of Name' },
  ]);
});

test('a generator is no set', () => expect(read('// @set { a }\nstart { }')).toBeUndefined());

test('a set can be neither drawn nor imported', () => {
  expect(() => graphOf('@set { rooms }')).toThrow(
    'main:1:1: error: a file with @set is a whole game, not one generator',
  );
  expect(faults('@import "s"\na { }', { files: { s: '@set { rooms }' } })).toEqual([
    '1:1 «@set» a file with @set cannot be imported (import one of its generators)',
  ]);
});

test.each([
  ['@set { }', '1:1 «@set» this @set names no generator'],
  ['@set { a', '1:1 «@set» the block @set is never closed'],
  ['@set { a count 0 }', '1:16 «0» count takes a whole number, 1 or more'],
  ['@set { a count 1~3 }', '1:16 «1~3» count takes a whole number, 1 or more'],
  ['@set { a conut 3 }', '1:10 «conut» unknown setting conut (did you mean count?)'],
  ['@set { a guards 1~3 }', 'unknown setting guards (to set a parameter, write guards=1~3)'],
  ['@set { a b count 3 }', 'unknown setting b (each generator has a line of its own'],
  ['@set { a n=1 n=2 }', '1:14 «n» n is given twice'],
  ['@set { a n= }', '1:10 «n=» expected a value after n='],
  ['@set { a 4 }', '1:10 «4» cannot read "4"'],
  ['@set { ./a.cave }', '1:8 «./a.cave» cannot read "./a.cave"'],
  ['@set { "" }', '1:8 «""» this path is empty'],
  ['@set { a { } }', '1:8 «a» a takes no block here'],
  ['@set { a difficulty 5~200 }', '1:21 «5~200» difficulty takes a range within 0~100'],
  ['@set { a count 100001 }', '1:8 «a count 100001» over the limit of 100,000 caves in one @set'],
  ['@set { a } @set { b }', '1:12 «@set» a file has only one @set'],
  ['@set { a } start { }', '1:12 «start» start cannot stand beside @set (move it to a generator)'],
  ['@set { a } @cave { Name=Ur }', '(move it into @set, where it is for all lines)'],
  ['@set { Name=Ur }', '1:1 «@set» this @set names no generator'],
  ['@set { a\nName=Ur\nname=Uruk\n}', '3:1 «name» name is given twice'],
  ['@set { a\nName=\n}', '2:1 «Name=» expected a text after Name='],
  ['@set { a\nAutor=Al\n}', '2:1 «Autor» unknown setting Autor (did you mean Author?)'],
  ['@set { a\nguards=2\n}', "a parameter goes on its generator's line"],
  ['@set { a\nname "Ur"\n}', '2:1 «name» expected = after name (write Name= and the text, without quotes)'],
  ['@set { a\nName=Ur }', 'Name takes the rest of its line as text, so put the } on the next'],
])('%s', (text, expected) => expect(faults(text)).toEqual([expect.stringContaining(expected)]));
