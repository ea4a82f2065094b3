import { expect, test } from 'vitest';
import { El } from '../../src/games/boulderdash/element-ids.js';
import { walkingDistances } from '../../src/games/boulderdash/vocabulary.js';
import { diagramOf } from '../../src/graph/diagram.js';
import { explainCell } from '../../src/graph/explain.js';
import { contains } from '../../src/grid/geometry.js';
import { pointOf } from '../../src/grid/grid.js';
import { drawingOf, faults, graphOf, picture, seeds } from '../language/helpers.js';

const PIECES = `
heap { mechanism { gives BOULDER  to BOTTOM  event dropped }  element DIRT }
mill { mechanism { takes BOULDER  from TOP  gives DIAMOND  event milled }  element DIRT }
hunt { mechanism { gives KEY1  event took }  element DIRT }
safe { mechanism { takes KEY1  lock DOOR1  gives DIAMOND  event unlocked }  element DIRT }
gate { mechanism { leave RIGHT  event blasted }  min_size 6 3  element DIRT  objects { Line=100%-2 0 100%-2 100% WALL } }
gems { mechanism { gives DIAMOND  event collected }  element DIRT }
`;
const mission = (stages: string, more = '') => `start { mission { ${stages} } }\n${more}${PIECES}`;
const named = (...names: string[]) => names.map((name) => `stage { ${name} { } }`).join('  ');
const drawings = (text: string, count = 12) => seeds(count).map((seed) => drawingOf(text, seed));
const binding = ({ demands }) => demands.filter(({ isOptional }) => !isOptional).map(({ text }) => text);
const placeOf = ({ grid }, element: El) => pointOf(grid, grid.cells.indexOf(element));

function canWalkTo(drawing, element: El) {
  const { grid } = drawing;
  const steps = walkingDistances(grid, [grid.cells.indexOf(El.INBOX)]);
  const cell = grid.cells.indexOf(element);
  return [cell - 1, cell + 1, cell - grid.width, cell + grid.width].some((near) => steps[near] >= 0);
}

test('what falls lies above what takes it, with no wall between', () => {
  for (const { stages, grid } of drawings(mission(named('heap', 'mill', 'gems')))) {
    const [{ box: heap }, { box: mill }] = stages;
    expect(mill.y).toBe(heap.y + heap.height + 1);
    expect(grid.cells[(mill.y - 1) * grid.width + Math.max(heap.x, mill.x)]).toBe(El.DIRT);
  }
});

test('the rooms and their walls fill the box', () => {
  for (const { stages } of drawings(mission('stage { count 2~4 }'))) {
    expect(stages.reduce((sum, { box }) => sum + (box.width + 1) * (box.height + 1), 0)).toBe(39 * 21);
  }
});

test('only a passage or a lock keeps the player from the exit', () => {
  const isOpen = (...names: string[]) =>
    new Set(drawings(mission(named(...names))).map((it) => canWalkTo(it, El.OUTBOX)));
  expect(isOpen('hunt', 'heap', 'mill')).toEqual(new Set([true]));
  expect(isOpen('gate')).toEqual(new Set([false]));
  expect(isOpen('gems', 'gate', 'heap', 'mill')).toEqual(new Set([false]));
  expect(isOpen('hunt', 'safe')).toEqual(new Set([false]));
  expect(drawings(mission(named('hunt', 'safe'))).every((it) => canWalkTo(it, El.DOOR1))).toBe(true);
});

test('a soft wall is built only where a breach is no shortcut', () => {
  const count = (text: string, element: El) => drawingOf(text).grid.cells.filter((cell) => cell === element).length;
  expect(count(mission(`wall SLIME  ${named('gems', 'hunt')}`), El.SLIME)).toBeGreaterThan(0);
  expect(count(mission(`wall SLIME  ${named('hunt', 'safe')}`), El.SLIME)).toBe(0);
});

test('stages that are left to chance fit together in every way that they can', () => {
  const found = drawings(mission('stage { count 2~3  gives DIAMOND }'), 150).map(({ stages }) =>
    stages.map(({ name }) => name).join(' '),
  );
  // biome-ignore format: a list
  expect([...new Set(found)].sort()).toEqual([
    'gate gems', 'gate heap mill', 'gate hunt safe', 'heap mill', 'hunt gate safe', 'hunt safe',
  ]);
});

// biome-ignore format: one row a line
test.each([
  ['a chain', named('gate', 'heap', 'mill'), ['mission gate, heap, mill']],
  ['stages in any order', `stage { gate { } }  stage { count 2  flags ANY_ORDER  gems { }  hunt { } }`, [expect.stringMatching(/gate, (gems|hunt)$/), expect.stringMatching(/gate, (gems|hunt)$/)]],
  ['an optional stage', `${named('heap', 'mill')}  stage { flags OPTIONAL  gems { } }`, ['mission heap, mill']],
])('%s binds what depends on another, and no more', (_, stages, expected) => {
  expect(binding(drawingOf(mission(stages)))).toEqual(expected);
});

test('a way back joins the last side of the passages to the first room, which has the exit', () => {
  for (const drawing of drawings(mission(`${named('hunt', 'gate', 'gems')}  stage { flags WAY_BACK  gate { } }`), 6)) {
    expect(drawing.stages.map(({ optional }) => optional)).toEqual([false, false, false, true]);
    const { x, y } = placeOf(drawing, El.OUTBOX);
    expect(contains(drawing.stages[0].box, x, y)).toBe(true);
  }
});

test('what a stage owns or holds keeps others away', () => {
  const more =
    'a { mechanism { owns AMOEBA  event dug } }  b { mechanism { owns AMOEBA  event dug } }  c { mechanism { holds BOULDER  event dug } }';
  const last = (stages: string) => new Set(drawings(mission(stages, more)).map((it) => it.stages.at(-1).name));
  expect(last('stage { a { } }  stage { b { }  gems { weight 0 } }')).toEqual(new Set(['gems']));
  expect(last(`${named('heap', 'mill')}  stage { c { }  gems { weight 0 } }`)).toEqual(new Set(['gems']));
  expect(last(`${named('heap', 'mill', 'gate')}  stage { c { }  gems { weight 0 } }`)).toEqual(new Set(['c']));
});

test('what a room strews is left out where it could serve a stage that takes or shuns it', () => {
  const more = `@param rubble BOULDER
    yard { mechanism { strews $rubble  event dug }  element DIRT  objects { Point=1 1 $rubble } }
    shy { mechanism { shuns BOULDER  event dug } }`;
  const hasRubble = (...names: string[]) => drawingOf(mission(named(...names), more)).grid.cells.includes(El.BOULDER);
  expect(hasRubble('yard', 'gems')).toBe(true);
  expect(hasRubble('yard', 'heap', 'mill')).toBe(false);
  expect(hasRubble('yard', 'shy')).toBe(false);
  expect(hasRubble('heap', 'mill', 'gate', 'yard')).toBe(true);
  expect(faults('start { mechanism { strews BOULDER } }')).toEqual([
    expect.stringContaining('strews takes a variable'),
  ]);
});

test('a side room is no copy of a stage, while it has the choice', () => {
  const stages = 'stage { gems { } }  stage { flags OPTIONAL  gems { weight 99 }  a { }  b { } }';
  for (const { stages: drawn } of drawings(
    mission(stages, 'a { mechanism { event dug } }  b { mechanism { event dug } }'),
    6,
  ))
    expect(drawn[1].name).not.toBe('gems');
});

test('a side room that may not lie on one side of a passage goes to the other, under every seed', () => {
  const stages = `${named('heap', 'mill', 'gate')}  stage { flags OPTIONAL  c { } }`;
  for (const drawing of drawings(mission(stages, 'c { mechanism { holds BOULDER  event dug } }'), 6))
    expect(drawing.stages[3].after).toEqual([3]);
});

test('a stage that fails to draw is rolled again, and the others stay as they are', () => {
  const text = (soil: string) => `start { mission { stage { first { } }  stage { second { } } } }
    first { mechanism { event dug }  element DIRT  objects { FillRect=1 1 100%-1 2 WALL }  rewrite { "w" -> "r"  count 9 } }
    second { mechanism { event dug }  let soil ${soil}  element $soil  relations { gem { on DIRT } } }
    gem { flags OVERLAP  size_x 1  element DIAMOND }`;
  const boulders = (soil: string, seed: string) => picture(text(soil), seed).replace(/[^r]/g, '.');
  for (const seed of seeds(8)) expect(boulders('DIRT:2, WALL', seed)).toBe(boulders('DIRT', seed));
});

test('a mirror takes the boxes of the stages along', () => {
  const text = mission(named('hunt', 'safe')).replace('start {', 'start { flags MAYBE_MIRROR|MAYBE_FLIP');
  for (const drawing of drawings(text)) {
    const { x, y } = placeOf(drawing, El.DOOR1);
    expect(drawing.demands[0].steps[1].boxes.some((box) => contains(box, x, y))).toBe(true);
  }
});

// biome-ignore format: one row a line
test.each([
  [named('mill'), '1:19 «stage» this stage takes BOULDER, but no earlier stage gives that (put a stage before it, as in: stage { gives BOULDER })'],
  ['stage { gives AMOEBA }', '1:33 «AMOEBA» no mechanism of this stage gives AMOEBA'],
  ['stage { takes BOULDRE }', '1:33 «BOULDRE» unknown element BOULDRE (did you mean BOULDER?)'],
  ['', '1:9 «mission» this mission has no stage (add one, as in: stage { count 2~4 })'],
  ['stage { count 13 }', '1:33 «13» count is never above 12'],
])('mission { %s } is refused', (stages, fault) => {
  expect(faults(mission(stages))).toEqual([fault]);
});

// biome-ignore format: one row a line
test.each([
  ['start { mission { stage { } } }', 'there is no mechanism for this stage'],
  ['a { mechanism { event miled } }', 'unknown event miled (did you mean milled?)'],
  ['a { mechanism { event dug:b } }  b { }', 'b is neither an element nor a structure in a'],
  ['a { mechanism { takes 3 } }', 'expected one element, found 3'],
  ['a { mechanism { } mechanism { } }', 'a has a mechanism already'],
])('%s is refused', (text, message) => {
  expect(faults(text)).toEqual([expect.stringContaining(message)]);
});

test('a mission that cannot be drawn is an error at its line', () => {
  const errorOf = (text: string) => {
    try {
      drawingOf(text);
    } catch ({ diagnostics: [{ range, message }] }) {
      return `${range.start.line} ${message}`;
    }
  };
  expect(errorOf(`start { size_x 7\nmission { ${named('gate')} } }${PIECES}`)).toBe(
    '2 a box of 5x5 is too small for this mission',
  );
  expect(errorOf(mission(`${named('heap', 'mill')}\n${named('mill')}`))).toBe('2 no mechanism can be this stage');
});

test('the new keywords can still name structures and variables', () => {
  const text = `start { size_x 2  size_y 1  let takes DIAMOND  relations { mission { }  stage { x 1 } } }
    mission { size_x 1  element $takes }  stage { size_x 1  relations { mechanism { } } }  mechanism { element WALL }`;
  expect(picture(text)).toBe('dw');
});

test('a cell is explained by its mechanism, and the diagram has the stages in order', () => {
  const text = mission(`${named('gate')}  stage { gives DIAMOND }`);
  const { x, y } = placeOf(drawingOf(text), El.WALL);
  expect(explainCell(graphOf(text), '1', 1, { x, y }).at(-1)).toMatchObject({ structure: 'gate', what: 'WALL' });
  const { boxes, arrows } = diagramOf(graphOf(text));
  const then = arrows
    .filter(({ lines }) => lines[0] === 'then')
    .map(({ from, to }) => [boxes[from].lines, boxes[to].lines]);
  expect(then).toEqual([[['stage 1'], ['stage 2', 'gives DIAMOND']]]);
});
