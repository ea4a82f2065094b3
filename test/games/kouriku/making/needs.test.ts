import { expect, test } from 'vitest';
import { generatorOf, mapped, tried } from './helpers.js';

const MUD = 'WallTile MUD {\n StopType: sticky\n Character: m\n}';

test.each([
  ['ARROW', 'kept', 'it is the only way', '@.v./##E#'],
  ['ARROW_NORTH', 'kept', 'any facing counts', '@.v./##E#'],
  ['ARROW', 'not-needed', 'a longer way does without it', '@.v./..E.'],
  ['ARROW', 'not-needed', 'it is ridden, but changes nothing', '@>.E'],
  ['ARROW', 'not-needed', 'it only bars a shorter way', '@<.E/....'],
  ['ARROW', 'not-needed', 'there is none', '@..E'],
  ['STICKY', 'kept', 'it is the only stop', '@.~./##E#'],
  ['MUD', 'kept', "a user's tile is the only stop", '@.m./##E#'],
  ['MUD', 'not-needed', "a user's tile lies aside", '@..E/.m..'],
  ['BLOCK', 'kept', 'it is pushed to make a stop', '@$.../###E#'],
  ['BLOCK', 'not-needed', 'a wall would do', '@...$/###E#'],
  ['BLOCK', 'not-needed', 'it can be left alone', '@$./..E'],
  ['HOLE', 'kept', 'it forces a detour', '@O.E/....'],
  ['HOLE', 'not-needed', 'it lies aside', '@..E/.O..'],
  ['SPIKE', 'kept', 'it forces a detour', '@X.E/....'],
  ['FLAME', 'kept', 'it works the switch', '@..RE/#####/#.rF#'],
  ['FLAME', 'not-needed', 'it is shut away', '@...E/#####/#..F#'],
  ['GATE', 'kept', 'it has to be opened first', '@.RE/r###'],
  ['SWITCH', 'kept', 'it opens the way', '@.RE/r###'],
  ['GATE', 'not-needed', 'it opens by the way', '@rRE'],
  ['GATE', 'not-needed', 'a wall would do', '@.R/#E#'],
  ['SWITCH', 'not-needed', 'it is tripped to no purpose', '@r.E/##R#'],
  ['RED_GATE', 'not-needed', 'the gate has another colour', '@.BE/b###'],
])('needs %s: %s if %s', (tile, reason, _, map) => {
  expect(tried(generatorOf(`@require {\n moves 1~\n needs ${tile}\n}\n${mapped(map)}`, MUD)).reason).toBe(reason);
});

test.each([
  ['@../#../E..', 'x 2  y 1', 'kept'],
  ['@../.#./..E', 'x 2  y 1', 'not-visited'],
  ['@../.#./..E', 'x 0  y 0', 'kept'],
  ['@../.#./..E', 'x 2  y 2', 'kept'],
])('visits on %s at %s: %s', (map, place, reason) => {
  const text = `@require {\n moves 1~\n visits spot\n}\n${mapped(map, `relations { spot { ${place} } }`)}\nspot { size_x 1 }`;
  expect(tried(generatorOf(text)).reason).toBe(reason);
});

test.each([
  ['switched, entered:RED_GATE', '@.RE/r###', 'kept'],
  ['entered:RED_GATE, switched', '@.RE/r###', 'out-of-order'],
  ['collected, entered:ARROW', '@*v./##E#', 'kept'],
  ['collected, entered:ARROW', '@*v./..E.', 'out-of-order'],
  ['pushed', '@$.../###E#', 'kept'],
  ['pushed', '@$./..E', 'out-of-order'],
])('order %s on %s: %s', (steps, map, reason) => {
  const outcome = tried(generatorOf(`@require {\n moves 1~\n order ${steps}\n}\n${mapped(map)}`));
  expect(outcome.reason).toBe(reason);
  expect(outcome.confirmations?.some(({ budget }) => budget !== undefined)).toBeFalsy();
});

test.each([
  ['@#E', '', 'impossible'],
  ['@.E', '', 'trivial'],
  ['@.E', 'moves 2~3', 'moves-too-low'],
  ['@../##./E..', 'moves ~2', 'moves-too-high'],
])('%s with "%s" is %s', (map, condition, reason) => {
  expect(tried(generatorOf(`@require { ${condition} }\n${mapped(map)}`)).reason).toBe(reason);
});

test.each([
  ['@*v./..E.', { moves: 1, crystals: 1, turns: 1, pushes: 0 }],
  ['@$.../###E#', { moves: 2, pushes: 1, turns: 0 }],
  ['@.RE/r###', { moves: 3, switches: 1, danger: 0 }],
  ['@.E/O##', { moves: 1, danger: 0.5 }],
])('the measures of %s', (map, measures) => {
  expect(tried(generatorOf(`@require { moves 1~ }\n${mapped(map)}`)).measures).toMatchObject(measures);
});
