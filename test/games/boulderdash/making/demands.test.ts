import { expect, test } from 'vitest';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import type { Cave } from '../../../../src/games/boulderdash/cave.js';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { boulderdash } from '../../../../src/games/boulderdash/game.js';
import { Level } from '../../../../src/games/boulderdash/level.js';
import { huntsOf, shortcutOf } from '../../../../src/games/boulderdash/making/confirm.js';
import { eventsOf } from '../../../../src/games/boulderdash/story.js';
import type { Design } from '../../../../src/games/maker.js';
import type { Demand } from '../../../../src/graph/conditions.js';
import { pointOf } from '../../../../src/grid/grid.js';
import { prepareGenerator } from '../../../../src/pipeline/generators/generator.js';
import { keptOf, outcomesOf } from './helpers.js';

/** The conditions start on line 2. `;` separates objects. */
function room(conditions: string, objects: string, more = '') {
  const relations = more.includes('den {') ? 'relations { den { } }' : '';
  return `@require {\n${conditions}\nmoves 1~  waiting ~100%  difficulty 0~ }
    start { size_x 20  size_y 12  element DIRT  ${relations}
    objects {\nPoint=1 1 INBOX\nPoint=18 1 OUTBOX\n${objects.replaceAll('; ', '\n')}\n} }\n${more}`;
}

function draftOf(text: string) {
  const source = { name: 'test.cave', text };
  const recipe = { kind: 'structure', name: 'test.cave', version: '1', source, imports: [], shaping: {} } as const;
  const { cave, design } = prepareGenerator(recipe).draft('1');
  return { cave: cave as Cave, design };
}

/** Leaves out `judge`, which is not what these caves are about. */
function confirmed({ cave, design }: { cave: Cave; design: Design }) {
  boulderdash.maker.screen(cave, design);
  const proven = boulderdash.maker.prove(cave, design).cave;
  return { proven, confirmations: boulderdash.maker.confirm(proven, design) };
}

const GEMS = 'Line=2 3 8 3 DIAMOND';
const DIVIDE = 'Line=10 0 10 11 STEELWALL';
const MILL = 'FillRect=6 2 12 3 BOULDER; Line=5 5 13 5 MAGICWALL; FillRect=5 6 13 9 SPACE; Point=2 9 DIAMOND';
const VAULT = 'FillRect=8 6 14 10 STEELWALL DIAMOND; Point=8 7 DOOR1; Point=1 10 KEY1; Line=3 3 6 3 DIAMOND';
const PEN = 'FillRect=6 8 9 9 SPACE; Point=6 8 BUTTERFLYr; Line=4 3 12 3 BOULDER; Line=14 9 16 9 DIAMOND';
/** A boulder falls on a fly by itself, and the blast takes the cells round 9,8. */
const BLAST = 'Point=9 8 FIREFLYl; Point=9 7 SPACE; Point=9 6 BOULDER; Point=9 7 BOULDERf';
const TWO_DOORS = `${GEMS}; ${DIVIDE}; Point=10 5 DOOR1; Line=14 0 14 11 STEELWALL; Point=14 5 DOOR2; Point=2 9 KEY1`;
const DEN = 'den { flags OVERLAP  x 2  y 7  map {\n|WW.WW|\n|W...W|\n|WdddW|\n|WdddW|\n} }';

test.each([
  ['needs MAGICWALL', MILL],
  ['needs KEY1', VAULT],
  ['needs DOOR1', VAULT],
  ['needs BUTTERFLY', PEN],
  ['needs DIAMOND', GEMS],
  ['needs FIREFLY', `${GEMS}; Line=10 1 10 10 WALL; ${BLAST}`],
  ['needs WALL', `${GEMS}; Line=10 1 10 10 WALL; ${BLAST}`],
  ['needs BOULDER', `${GEMS}; ${DIVIDE}; Point=10 5 BOULDER; Point=11 5 SPACE; Point=12 5 SPACE`],
  ['needs KEY1  needs KEY2', `${TWO_DOORS}; Point=12 9 KEY2`],
  ['order unlocked:DOOR1, took:KEY2, unlocked:DOOR2', `${TWO_DOORS}; Point=12 9 KEY2`],
])('%s is proved on every level, and a search agrees', (conditions, objects) => {
  const draft = draftOf(room(conditions, objects));
  const { proven, confirmations } = confirmed(draft);
  expect(new Set(confirmations.map(({ level }) => level)).size).toBe(5);
  expect(confirmations.filter(({ budget }) => budget !== undefined)).toEqual([]);
  const hunts = huntsOf(proven, draft.design);
  expect(hunts).not.toEqual([]);
  expect(hunts.filter((hunt) => shortcutOf(hunt, 2000))).toEqual([]);
});

// biome-ignore format: one row a line
test.each([
  ['needs FIREFLY', 'the fly only leaves the doorway', `${GEMS}; ${DIVIDE}; FillRect=11 4 16 8 SPACE; Point=10 5 FIREFLYr`],
  ['needs FIREFLY', 'its blast comes by itself and opens nothing', `${GEMS}; ${BLAST}`],
  ['needs BOULDER', 'it falls out of the doorway by itself', `${GEMS}; ${DIVIDE}; Point=10 5 BOULDER; Line=10 6 10 9 SPACE; Line=9 6 9 10 STEELWALL`],
  ['needs MAGICWALL', 'it mills by itself, out of reach', `${GEMS}; FillRect=12 4 14 10 STEELWALL SPACE; Point=13 5 BOULDER; Point=13 7 MAGICWALL`],
  ['needs KEY1', 'the key is in the only corridor, and opens nothing', `${GEMS}; ${DIVIDE}; Point=10 5 KEY1`],
  ['needs SWEET', 'the sweet is in the only corridor', `${GEMS}; ${DIVIDE}; Point=10 5 SWEET`],
  ['needs GHOST', 'the ghost is shut away', `${GEMS}; FillRect=12 6 15 9 STEELWALL SPACE; Point=13 7 GHOST`],
  ['needs KEY1  needs KEY2', 'either door will do', `${GEMS}; ${DIVIDE}; Point=10 2 DOOR1; Point=10 8 DOOR2; Point=2 9 KEY1; Point=3 9 KEY2`],
  ['needs AMOEBA', 'there is none', GEMS],
  ['order took:KEY1, took:KEY2', 'the keys can be taken in any order', `${TWO_DOORS}; Point=8 10 KEY2`],
  ['order unlocked:DOOR2, unlocked:DOOR1', 'the order is the wrong way round', `${TWO_DOORS}; Point=12 9 KEY2`],
])('%s is rejected if %s', (conditions, _, objects) => {
  const reason = conditions.startsWith('order') ? 'out-of-order' : 'not-needed';
  expect(outcomesOf(room(conditions, objects), 1)).toMatchObject([{ reason, range: { start: { line: 2 } } }]);
});

test.each(['', '@cave { DiamondsRequired=5 }'])('a shortcut on one level is named, with "%s"', (cave) => {
  const leak = 'den { flags OVERLAP  x 10  y 2  size_x 1  element [STEELWALL, STEELWALL, DIRT, STEELWALL] }';
  const objects = `${GEMS}; Line=10 3 10 11 STEELWALL; Point=10 1 STEELWALL; Point=10 9 DOOR1; Point=1 10 KEY1`;
  const [outcome] = outcomesOf(room('needs KEY1', objects, `${leak}\n${cave}`), 1);
  expect(outcome).toMatchObject({
    level: 3,
    advice: expect.stringContaining('level 3'),
    range: { start: { line: 2 } },
  });
});

test('a quota that is set is held against the search, not against a bound', () => {
  const withQuota = (quota: number) => room('needs KEY1', VAULT, `@cave { DiamondsRequired=${quota} }`);
  expect(outcomesOf(withQuota(4), 1)).toMatchObject([{ reason: 'not-needed', level: 1 }]);
  expect(keptOf(withQuota(5), 1)[0].conditions.at(-1)).toEqual({
    condition: 'needs KEY1',
    line: 2,
    evidence: 'proved',
    levels: Array(5).fill('proved'),
    budget: null,
  });
});

test('a mill behind brick needs the fly, although boulders lie on this side', () => {
  const mill = 'Line=12 4 17 4 BOULDER; Line=12 6 17 6 MAGICWALL; FillRect=12 7 17 9 SPACE; Line=2 3 6 3 BOULDER';
  const text = room('needs FIREFLY', `Line=10 1 10 10 WALL; ${BLAST}; ${mill}; Point=18 1 DIRT; Point=1 10 OUTBOX`);
  expect(new Set(confirmed(draftOf(text)).confirmations.map(({ budget }) => budget))).toEqual(new Set([undefined]));
});

test('a visit takes more diamonds than can be had from outside, and is reported as searched', () => {
  // The bounds do not cover a cave with a bladder spender.
  const [{ cave, conditions }] = keptOf(room('visits den', `${GEMS}; Point=18 10 BLADDERSPENDER`, DEN), 1);
  expect(cave.settings.diamondsRequired[0]).toBeGreaterThan(7);
  expect(conditions.at(-1)).toMatchObject({ condition: 'visits den', evidence: 'searched', budget: 44_000 });
  expect(conditions[0]).toMatchObject({ condition: 'moves 1~', evidence: 'measured' });
});

test('a visit is proved if the diamonds lie on steel, out of reach from outside', () => {
  const wide = 'den { flags OVERLAP  x 2  y 7  map {\n|WWW.WWW|\n|W.....W|\n|WdddddW|\n|WWWWWWW|\n} }';
  expect(keptOf(room('visits den', GEMS, wide), 1)[0].conditions.at(-1)).toMatchObject({ evidence: 'proved' });
});

test.each([
  ['holds nothing', DEN.replaceAll('ddd', '...')],
  ['can be emptied by snapping', 'den { flags OVERLAP  x 2  y 8  size_x 7  size_y 1  element DIAMOND }'],
])('a den that %s is not visited', (_, den) => {
  expect(outcomesOf(room('visits den', GEMS, den), 1)).toMatchObject([{ reason: 'not-visited' }]);
});

test('a drawing may add demands of its own, and optional ones reject nothing', () => {
  const { cave, design } = draftOf(room('needs DIAMOND', `${GEMS}; ${DIVIDE}; Point=10 5 DOOR1; Point=2 9 KEY1`));
  const { range } = design.conditions[0] as Demand;
  const stageAt = (x: number, isOptional = false) => {
    const steps = [{ text: 'the lock', kind: 'unlocked', boxes: [{ x, y: 4, width: 2, height: 3 }] }];
    const demand = { kind: 'events', steps, isOptional, text: 'lock', range, reason: 'skipped', remedy: '' } as const;
    const drawings = design.drawings.map((drawing) => ({ ...drawing, demands: [demand] }));
    return confirmed({ cave, design: { ...design, conditions: [], drawings } });
  };
  expect(stageAt(9).confirmations).toHaveLength(5);
  expect(() => stageAt(14)).toThrow('skipped: on level');
  expect(stageAt(14, true).confirmations).toEqual([]);
});

test('a replay reports its events, and solving tells the plan', () => {
  const objects = `Line=2 3 6 3 DIAMOND; Line=10 1 10 10 WALL; ${BLAST}; Line=14 0 14 11 STEELWALL; Point=14 5 DOOR1; Point=12 9 KEY1`;
  const { proven } = confirmed(draftOf(room('', objects, '@cave { DiamondsRequired=5 }')));
  const [{ level, seed, moves }] = proven.replays;
  const start = buildCave(proven, level, seed);
  const events = eventsOf(Level.of(start), moves).map((it) => ({ ...it, cell: pointOf(start.grid, it.cell) }));
  expect(events[0]).toEqual({ kind: 'entered', frame: 0, cell: { x: 1, y: 1 }, element: El.INBOX });
  expect(events.filter(({ kind }) => kind === 'unlocked')).toMatchObject([
    { cell: { x: 14, y: 5 }, element: El.DOOR1 },
  ]);
  expect(boulderdash.engine.solve(proven, 1, { budget: 200_000 }).plan).toMatch(
    /^blast the wall at 10,[789]; collect 5 diamonds; take the key at 12,9; open the door at 14,5; leave at 18,1$/,
  );
});

test.each([
  [
    room('order milled, collected', GEMS),
    'no-event',
    'MAGICWALL for the event milled; draw one, or name another event',
  ],
  [room('needs MAGICWALL', GEMS), 'not-needed', 'MAGICWALL; draw one'],
  [
    'start { mission { stage { r { } } } }\nr { mechanism { event seeped } element DIRT:3, DIAMOND }',
    'no-event',
    'SLIME for the event seeped; draw one, or name another event',
  ],
])('an element that is lacking is named: case %#', (text, reason, advice) => {
  expect(outcomesOf(text, 1)).toMatchObject([{ reason, advice: `level 1 has no ${advice}` }]);
});
