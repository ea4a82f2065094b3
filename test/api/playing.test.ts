import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundledGenerator, listGenerators, parseGenerator } from '../../dist/api/index.js';
import { loadGenerator, solveOnThread } from '../../dist/node/index.js';
import { SMALL, workspace } from '../cli/cavewright.js';
import { draft, GAME_NAMES, solved } from './samples.js';

test.each([
  ['boulderdash', 2, 60, ['DIAMOND at 3,1', 'DIAMOND at 4,2']],
  ['chips', 2, 30, ['IC_CHIP at 14,15', 'IC_CHIP at 16,15']],
  ['kouriku', 1, undefined, ['CRYSTAL at 2,2']],
] as const)('a game of %s tells what is collected, the time, and what happens', (game, needed, timeLeft, prizes) => {
  const { play, inputs } = solved(game).replay() ?? expect.unreachable();
  expect(play).toMatchObject({ collected: 0, needed, timeLeft, events: [] });
  const events = inputs.flatMap((input) => {
    const twin = play.clone();
    expect(twin.events).toEqual(play.events);
    for (const it of [twin, play]) it.step(input);
    expect([twin.events, twin.collected]).toEqual([play.events, play.collected]);
    return play.events;
  });
  const collected = events.filter(({ kind }) => kind === 'collected');
  expect(collected.map(({ element, x, y }) => `${element} at ${x},${y}`)).toEqual(prizes);
  expect(play).toMatchObject({ status: 'won', collected: needed, needed });
  play.step();
  expect(play.events).toEqual([]);
});

test.each(['boulderdash', 'chips'] as const)('the time of %s runs down to 0', (game) => {
  const play = draft(game).play();
  const times = new Set([play.timeLeft]);
  for (; play.status === 'playing'; times.add(play.timeLeft)) play.step();
  expect([...times].slice(-3)).toEqual([2, 1, 0]);
});

test('a block is pushed once in a slide, also in a clone that is made on the way', () => {
  let play = draft('kouriku').play();
  const pushes = [];
  do {
    play.step({ dx: 1 });
    pushes.push(...play.events.filter(({ kind }) => kind === 'pushed'));
    play = play.clone();
  } while (play.busy);
  expect(pushes).toEqual([{ kind: 'pushed', x: 2, y: 1, element: 'BLOCK' }]);
});

test('each bundled generator is listed, with its game and parameters', () => {
  const listed = listGenerators();
  expect(listed.map(({ name }) => `${name}.cave`).sort()).toEqual(readdirSync('generators').sort());
  expect([...new Set(listed.map(({ game }) => game))]).toEqual(GAME_NAMES);
  const { name, game, description, params } = listed.findLast((it) => it.params.length > 0) ?? expect.unreachable();
  expect(description).not.toBe('');
  expect(bundledGenerator(name, { params: { [params[0].name]: params[0].default } }).game).toBe(game);
});

test.each([
  [{ params: { rock: 1 } }, 'params: unknown parameter rock'],
  [{ params: { rocks: '{' } }, 'params.rocks:1:1: error: cannot read'],
  [{ structure: 'strat' }, 'options.structure: '],
  [{ size: { width: 9999, height: 9 } }, 'options.size asks for 9999x9'],
])('a message about %j names no option of the command', async (options, message) => {
  expect(() => parseGenerator(SMALL, options)).toThrow(message);
  const { cwd } = workspace({ 'small.cave': SMALL });
  await expect(loadGenerator(`${cwd}/small.cave`, options)).rejects.toThrow(message);
});

test('a thread solves as the caller does', async () => {
  const cave = draft('boulderdash');
  const results = [await solveOnThread(cave, { level: 2 }), cave.solve({ level: 2 })];
  expect(results[0].verdict).toBe('won');
  expect(JSON.stringify(results[0])).toBe(JSON.stringify(results[1]));
});

test('a signal ends a search that would go on for hours', async () => {
  const text = `@cave {\n DiamondsRequired=300\n}\nstart { size_x 40  size_y 22  element DIRT:200, BOULDER:20, BUTTERFLYl:2, AMOEBA }`;
  const cave = parseGenerator(text).draw(1);
  expect(cave.solve({ budget: 1000 }).verdict).toBe('unknown');
  const budget = 1e11;
  await expect(solveOnThread(cave, { budget, signal: AbortSignal.timeout(700) })).rejects.toThrow(/timeout/);
  await expect(solveOnThread(cave, { budget, signal: AbortSignal.abort(new Error('no')) })).rejects.toThrow('no');
});
