import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawingOf, faults, picture, seeds } from '../language/helpers.js';

const cave = (map: string, rules: string) =>
  `start { legend { "#" WALL, BOULDER  "_" SPACE  "0" EMPTY  "n" NONE } map { |${map.replaceAll(' ', '| |')}| } rewrite { ${rules} } }`;
const rewritten = (map: string, rules: string, seed = '1', level = 1) => picture(cave(map, rules), seed, level);
const amount = (text: string, character: string) => text.split(character).length - 1;

// biome-ignore format: one row a line
test.each([
  ['d....', '"d." -> "dd"', 'ddddd'],
  ['d....', '"d." -> "dd"  count 2', 'ddd..'],
  ['d....', '"d." -> "dd"  count 60%', 'dddd.'],
  ['d....', '"d." -> "dd"  flags ALL', 'dd...'],
  ['..d..', '"d." -> "dd"  flags ALL|MIRROR  count 9', 'ddddd'],
  ['r _ _ .', '"r|_" -> "_|r"', '_ _ r .'],
  ['... .d. ...', '"d." -> "?w"  flags TURN', '.w. wdw .w.'],
  ['... .d. ...', '"d|." -> "?|w"  flags FLIP', '.w. .d. .w.'],
  ['... .d. ...', '"d." -> "?O"  flags TURN', '.o. QdO .q.'],
  ['w.r.d.', '"#." -> "#_"', 'w_r_d.'],
  ['w.r.d.', '"?." -> "?_"', 'w_r_d_'],
  ['w?', '"0" -> "d"', 'wd'],
  ['w.', '"?" -> "d"', 'dd'],
  ['w.', '"w." -> "nd"', 'wd'],
  ['w.', '"w" -> "r"  "r" -> "d"', 'd.'],
  ['w.', '"r" -> "d"  "w" -> "r"', 'r.'],
  ['w.', 'rounds 9  "r" -> "d"  "w" -> "r"', 'd.'],
  ['..d..', 'flags MIRROR  count 1  "d." -> "?w"  "d." -> "?w"', '.wdw.'],
  ['w.', '"w" -> "r"  when $width > 2  "." -> "d"', 'wd'],
  ['..', '"." -> "r":0, "." -> "d"', 'dd'],
  ['... ... ...', 'margin 1  "." -> "d"', '... .d. ...'],
])('%s by %s', (map, rules, expected) => expect(rewritten(map, rules)).toBe(expected));

test('competing rules and chance give their shares', () => {
  const row = '.'.repeat(400);
  for (const rules of [
    '"." -> "d", "." -> "r":3',
    '"." -> "d", "." -> "r":3  flags ALL',
    '"." -> "d"  flags ALL|TURN  chance 25%',
  ]) {
    expect(Math.abs(amount(rewritten(row, rules), 'd') - 100)).toBeLessThan(30);
  }
});

test('matches of one pass never paint one cell twice', () => {
  for (const seed of seeds(8)) expect(rewritten('.........', '".." -> "wr"  flags ALL', seed)).toMatch(/^\.?(wr\.?)+$/);
});

test('LATEST goes on from the tip', () => {
  const ends = (flags: string) =>
    new Set(seeds(20).map((seed) => rewritten('....d....', `"d." -> "dd"  count 3  flags ${flags}`, seed)));
  expect(ends('MIRROR|LATEST')).toEqual(new Set(['.dddd....', '....dddd.']));
  expect(ends('MIRROR').size).toBe(4);
});

test('a later level goes on where an earlier one stopped', () => {
  const [first, second] = [1, 2].map((level) => rewritten('.'.repeat(30), '"." -> "d"  count [3, 8]', '1', level));
  expect([first, second].map((row) => amount(row, 'd'))).toEqual([3, 8]);
  expect(second).toMatch(new RegExp(first));
});

test('a new rule leaves the rolls of the others alone', () => {
  const rule = '"." -> "d"  count 5';
  expect(rewritten(`${'.'.repeat(30)}w`, `"w" -> "r"  ${rule}`).slice(0, -1)).toBe(
    rewritten(`${'.'.repeat(30)}w`, rule).slice(0, -1),
  );
});

test('in the root a rule sees the outer ring, but does not paint it', () => {
  const { grid } = drawingOf('start { size_x 4  size_y 3  finish { rewrite { "W." -> "?d"  "W" -> "r" } } }');
  expect(new Set(grid.cells).size).toBe(3);
});

test('when a rule has run out, no match is left', () => {
  const rows = (characters: string, width: number, height: number) =>
    fc.array(fc.array(fc.constantFrom(...characters), { minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    });
  const expectExhausted = (map: string[][], from: string[][], order: string) => {
    // Each match uses up dirt, so the rule ends. What it paints can make new matches.
    from[0][1] = '.';
    const rule = `"${from.map((row) => row.join('')).join('|')}" -> "?d|??"  ${order}`;
    const result = rewritten(map.map((row) => row.join('')).join(' '), rule).split(' ');
    const fits = (x: number, y: number) =>
      from.every((row, dy) => row.every((cell, dx) => cell === '?' || cell === result[y + dy][x + dx]));
    expect([0, 1, 2, 3].some((y) => [0, 1, 2, 3, 4].some((x) => fits(x, y)))).toBe(false);
  };
  const orders = fc.constantFrom('', 'flags LATEST', 'flags ALL  count 99');
  fc.assert(fc.property(rows('...d', 6, 5), rows('.d??', 2, 2), orders, expectExhausted), { seed: 1, numRuns: 80 });
});

test('a rule that never ends is refused at its line', () => {
  expect(() => rewritten('.', '\n"." -> "r", "r" -> "."')).toThrow(
    /main:3:1: error: over the limit[\s\S]*give it a count/,
  );
});

// biome-ignore format: one row a line
test.each([
  ['"r." -> "r"', expect.stringContaining('1:23 «"r"» this pattern is 1x1, but the one that it replaces is 2x1 (fill the shorter with ?')],
  ['"r.|r" -> "r.|d"', expect.stringContaining('1:15 «"r.|r"» the rows of this pattern differ in length')],
  ['"" -> ""', '1:15 «""» this pattern has no cells (write a character for each, and | between rows)'],
  ['"r" -> "?"', '1:15 «"r" -> "?"» this rule changes nothing (put another character in a cell of its right side)'],
  ['"r#" -> "d#"', '1:17 «#» the character "#" stands for no element (add legend { "#" WALL }, or another element)'],
  ['"r" => "d"', '1:15 «"r" => "d"» cannot read ""r" => "d"" (a line in rewrite looks like: "r| " -> "r|."  flags ALL)'],
  ['"r" -> "d"  ALL', '1:27 «ALL» unknown setting ALL (ALL is a flag: write it after flags, with | between several)'],
  ['"r" -> "d"  flags ALL|LATEST', '1:37 «LATEST» LATEST cannot go with ALL (keep one of them)'],
  ['"r" -> "d"  chance 5%', '1:27 «chance» chance is for a rule that applies all its matches at once (add flags ALL, or limit the rule with count)'],
  ['"r" -> "d":5%', expect.stringContaining('1:26 «5%» expected a number, found 5%')],
  ['"r" -> "d"  count 1  count 2', 'warning 1:36 «count» count is given twice for one rule, and the last one counts'],
])('%s is a mistake', (rules, expected) => expect(faults(`a { rewrite { ${rules} } }`)).toEqual([expected]));
