import { expect, test } from 'vitest';
import { vocabulary } from '../../src/games/chips/vocabulary.js';
import { diagramOf } from '../../src/graph/diagram.js';
import { drawingOf, faults, graphOf, seeds } from '../language/helpers.js';

const CHIPS = { vocabularies: new Map([['chips', vocabulary]]) };
const PIECES = 'lever { size_x 1  element BROWN_BUTTON }  cage { size_x 1  element BALL+TRAP }';

/** The wires of a cave of one row, by column. */
function wiresOf(body: string, pieces = PIECES, seed = '1') {
  const text = `@cave { InitialBorder=NONE }\nstart { size_x 11  size_y 1\n${body} }\n${pieces}`;
  const { wires = [] } = drawingOf(text, seed, 1, CHIPS);
  return wires.toSorted((a, b) => a.from.x - b.from.x).map(({ from, to }) => `${from.x}>${to.x}`);
}

test.each([
  ['relations { cage { x 1 } lever { x 3 } } wires { from lever to cage }', '3>1'],
  ['relations { cage { x 1 } lever { x 3 } } symmetry x  wires { from lever to cage }', '3>1 7>9'],
  ['relations { cage { x 5 } lever { x 3 } } symmetry x  wires { from lever to cage }', '3>5 7>5'],
  [
    'relations { cage { x 9 } cage { x 1 } lever { x 2 } lever { x 3 } lever { x 4 } } wires { from lever to cage }',
    '2>9 3>1 4>9',
  ],
  ['map { |3 U| } relations { cage { x 8 } } wires { to cage }', '0>8'],
  ['wires { from lever to cage } finish { relations { cage { x 1 } lever { x 3 } } }', '3>1'],
  ['relations { cage { x 1 } lever { x 3 } } objects { Point=1 0 WALL } wires { from lever to cage }', ''],
  ['map { |23U+| } wires { }', '0>3 1>2'],
  ['map { |3U3U | } symmetry x  wires { }', '0>1 2>3 8>7 10>9'],
  ['map { |3U| }', ''],
])('%s', (body, wires) => expect(wiresOf(body).join(' ')).toBe(wires));

test('each instance of a piece keeps its own wires, however it is mirrored', () => {
  const piece = 'piece { flags MAYBE_MIRROR  map { |33UU| } wires { } }';
  const body = 'relations { piece { x 0 } piece { x 5 } } wires { }';
  const found = new Set(seeds(20).map((seed) => wiresOf(body, piece, seed).join(' ')));
  expect([...found].sort()).toEqual(['0>2 1>3 5>7 6>8', '0>2 1>3 7>5 8>6', '2>0 3>1 5>7 6>8', '2>0 3>1 7>5 8>6']);
});

test.each([
  [
    'start { relations { lever { } } wires { from lever to cage } }',
    '1:55 «cage» cage can never match: start places no cage',
  ],
  ['start { wires { from } }', '1:17 «from» from lacks the name of a structure (write for example: from tower)'],
  ['start { finish { wires { } } }', '1:18 «wires» wires cannot stand in finish (it belongs in a structure)'],
  [
    'start { relations { cage { } } paths { pen { to cage } } } pen { wires { } }',
    'warning 1:66 «wires» these wires are never laid, because pen is only used as a brush',
  ],
])('%s is reported', (text, fault) => {
  expect(faults(`${text}\n${PIECES}`, CHIPS).map((it) => it.slice(0, fault.length))).toEqual([fault]);
});

test('a game without wires refuses them', () => {
  expect(faults('a { wires { } }')).toEqual([
    '1:5 «wires» boulderdash has no wires (remove the block, or name another game with @game)',
  ]);
});

test('the diagram shows wires', () => {
  const text = `start { relations { cage { } lever { } } wires { from lever to cage  to cage } }\n${PIECES}`;
  expect(diagramOf(graphOf(text, CHIPS)).boxes.at(-1)?.lines).toEqual(['from lever to cage', 'from start to cage']);
});
