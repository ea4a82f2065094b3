import { describe, expect, it } from 'vitest';
import { type HighScore, isHigh, storedPreferences, storedScores, withScore } from '../../../src/web/player/storage.js';

const KEY = 'cavewright.preferences';

function shelfOf(items: Map<string, string>) {
  return () => ({ getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) });
}

function entry(score: number, name = 'A'): HighScore {
  return { name, score, cave: 1, level: 1, speed: 'Normal' };
}

function refuse(): never {
  throw new Error('refused');
}

describe('what is stored', () => {
  it('comes back, and carries a version', () => {
    const items = new Map();
    storedPreferences(shelfOf(items)).update((old) => ({ ...old, speed: 'Blitz' }));
    expect(JSON.parse(items.get(KEY)).version).toBe(1);
    expect(storedPreferences(shelfOf(items)).value.speed).toBe('Blitz');
  });

  it.each([
    ['{"version":1,"da', 'are damaged'],
    ['null', 'are damaged'],
    ['', 'are damaged'],
    ['{"version":1,"data":{"speed":"toString","players":1,"view":"jump","sound":true,"names":["",""]}}', 'are damaged'],
    ['{"version":2,"data":{}}', 'come from a newer Cavewright'],
  ])('reports and keeps %j', (text, fault) => {
    const items = new Map([[KEY, text]]);
    const stored = storedPreferences(shelfOf(items));
    stored.update((old) => ({ ...old, players: 2 }));
    expect(stored.problem).toContain(`The saved preferences ${fault}.`);
    expect(stored.value).toMatchObject({ speed: 'Normal', players: 2 });
    expect(items.get(KEY)).toBe(text);
  });

  it('keeps what a newer version wrote in the meantime', () => {
    const items = new Map();
    const stored = storedPreferences(shelfOf(items));
    items.set(KEY, '{"version":2}');
    stored.update((old) => ({ ...old, players: 2 }));
    expect(items.get(KEY)).toBe('{"version":2}');
  });

  it.each([refuse, () => ({ getItem: () => null, setItem: refuse })])('stays in memory without storage', (shelf) => {
    const scores = storedScores(shelf, 'set');
    for (const score of [1, 2]) scores.update((table) => withScore(table, entry(score)));
    expect(scores.value).toEqual([entry(2), entry(1)]);
    expect(scores.problem).toBe("The browser's storage is full or switched off, so high scores are not saved.");
  });

  it('joins the scores of two tabs, and parts those of two sets', () => {
    const shelf = shelfOf(new Map());
    const tabs = [storedScores(shelf, 'one'), storedScores(shelf, 'one')];
    for (const [index, tab] of tabs.entries()) tab.update((table) => withScore(table, entry(index + 1)));
    expect(storedScores(shelf, 'one').value).toEqual([entry(2), entry(1)]);
    expect(storedScores(shelf, 'two').value).toEqual([]);
  });
});

it('ranks ten scores, the earlier of equals first', () => {
  const full = Array.from({ length: 10 }, (_, index) => entry(100 - index));
  expect([isHigh([], 0), isHigh([], 1), isHigh(full, 91), isHigh(full, 92)]).toEqual([false, true, false, true]);
  expect(withScore(full, entry(100, 'B'))).toEqual([full[0], entry(100, 'B'), ...full.slice(1, 9)]);
});
