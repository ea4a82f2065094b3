import { expect, test } from 'vitest';
import { measure } from '../../../../src/games/chips/making/examine.js';
import { mapOf, proofOf, verdictOf } from './helpers.js';

const LEGEND = '"a" BLOCK+FIRE  "c" BLOCK+IC_CHIP  "e" BALL_EAST  "d" GLIDER_EAST  "k" TANK_SOUTH  "n" BALL_EAST+ICE';
const level = (rows: string, condition = '', setting = '') =>
  `@cave { ${setting} }\n@require { moves 1~\nwaiting 0~\n${condition} }\n${mapOf(rows, LEGEND)}`;

test.each([
  ['kept', '@ $HE', ''],
  ['several-players', '@@E', ''],
  ['too-few-chips', '@c HE;     ', 'Chips=1'],
  ['hidden-hazard', 'a@E', ''],
  ['impossible', '$#@HE', ''],
  ['ambush', 'e  @ E', ''],
  ['too-little-time', '@        E', 'Time=2'],
])('%s: %j', (reason, rows, setting) => expect(verdictOf(level(rows, '', setting))).toBe(reason));

test('a short level is trivial, unless the generator asks for one', () => {
  expect(verdictOf(mapOf('@ E      '))).toBe('trivial');
  expect(verdictOf(level('@ E      '))).toBe('kept');
});

test.each([
  ['RED_KEY', '@rRE', '@r E'],
  ['KEY', '@bBE', '@ bE'],
  ['DOOR', '@gGE', '@gGE;    '],
  ['BLOCK', '@[,E', '@[,E;    '],
  ['WATER', '@w,E', '@w E'],
  ['ICE', '@=7#;##E#', '@==E;    '],
  ['FORCE', '@>>E', '@>>E;    '],
  ['GREEN_BUTTON', '@1XE', '@1 E'],
  ['TELEPORT', '@*#*E', '@*#*E;     '],
  ['MONSTER', '  d 6E;####:#;####@#', '  d 6#;####:E;####@#'],
])('needs %s holds for %j and not for %j', (need, good, bad) => {
  expect([good, bad].map((rows) => verdictOf(level(rows, `needs ${need}`)))).toEqual(['kept', 'not-needed']);
});

test.each([
  ['took:RED_KEY, unlocked:RED_DOOR', 'r@RE', 'kept'],
  ['took:RED_KEY, took:BLUE_KEY, unlocked:BLUE_DOOR', 'r@RbBE', 'kept'],
  // The solver fetches the nearer key first, but need not.
  ['took:RED_KEY, took:BLUE_KEY', 'r@   b;#R####;#BE###', 'out-of-order'],
  ['pressed, collected', '1@X$HE', 'kept'],
  ['collected, unlocked', '$@HE', 'kept'],
  ['pushed', '@[,E', 'kept'],
  ['pushed', '@[,E;    ', 'out-of-order'],
])('order %s on %j is %s', (steps, rows, verdict) => {
  expect(verdictOf(level(rows, `order ${steps}`))).toBe(verdict);
});

test.each([
  ['$', 'kept'],
  [' ', 'not-visited'],
])('visits a nook that holds %j', (content, verdict) => {
  const text = `@require { moves 1~\nvisits nook }
    start { size_x 7  size_y 4  map {\n|#######|\n|#@  HE#|\n|##?####|\n} relations { nook { x 2  y 2 } } }
    nook { map { |${content}| } }`;
  expect(verdictOf(text)).toBe(verdict);
});

test('a door that shuts on all who do not run at once is tick-exact', () => {
  expect(verdictOf(level('@    OE;#######;d    16'))).toBe('tick-exact');
});

// Two balls press green buttons every 16 ticks, one a little before the other.
test.each([
  [2, ' n=1', 'tick-exact'],
  [4, ' e1#', 'kept'],
])('a toggle wall that opens for %i ticks at a time', (_, row, verdict) => {
  expect(verdictOf(level(`e 1#;####;${row};####;@XE#`))).toBe(verdict);
});

test('a ball that leaves time to cross is fair', () => {
  expect(verdictOf(level('###@###;###:###;e      ;###:###;###E###'))).toBe('kept');
});

test('a random force floor between fires needs luck', () => {
  expect(verdictOf(level('#&##;@xE#;#&##'))).toBe('needs-luck');
});

test('the measures count what the solution does, and a stored level gives the same', () => {
  const { cave, measures } = proofOf(level('@r$R[,== 1>HE'));
  expect(measures).toMatchObject({ moves: 9, chips: 1, doors: 1, pushes: 1, slides: 2, buttons: 1, encounters: 0 });
  expect(cave.seconds).toBe(100);
  expect(measure(cave)).toEqual(measures);
  expect(measure({ ...cave, chips: 2 })).toEqual({});
});

test.each([
  ['@::::E;## ###;##k###', 1],
  ['@::::E;######;##k###', 0],
])('%j has %i encounters', (rows, count) => expect(proofOf(level(rows)).measures.encounters).toBe(count));

test('a level that is spent waiting for a monster is dull', () => {
  const rows = 'd            6E;#############:#;#############@#';
  expect(verdictOf(`@require { moves 1~ }\n${mapOf(rows, LEGEND)}`)).toBe('mostly-waiting');
});
