import { describe, expect, it } from 'vitest';
import { boulderdash } from '../../../src/games/boulderdash/game.js';
import { Preferences } from '../../../src/web/player/preferences.js';
import { type HighScore, isHigh, storedScores, withScore } from '../../../src/web/player/scores.js';
import type { Shelf } from '../../../src/web/player/storage.js';

const KEY = 'cavewright.preferences';

function shelfOf(items: Map<string, string>) {
  return () => ({ getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) });
}

function entry(score: number, name = 'A'): HighScore {
  return { name, score, cave: 1, level: 1, speed: 'normal' };
}

function scoresOf(shelf: Shelf, name: string) {
  return storedScores(shelf, boulderdash, { header: boulderdash.sets.newHeader(name), caves: [] });
}

function refuse(): never {
  throw new Error('refused');
}

describe('what is stored', () => {
  it('comes back, and carries a version', () => {
    const items = new Map();
    new Preferences(shelfOf(items)).choose({ speed: 'blitz' });
    expect(JSON.parse(items.get(KEY)).version).toBe(1);
    expect(new Preferences(shelfOf(items)).value.speed).toBe('blitz');
  });

  it.each([
    ['{"version":1,"da', 'are damaged'],
    ['null', 'are damaged'],
    ['', 'are damaged'],
    ['{"version":1,"data":[]}', 'are damaged'],
    ['{"version":1,"data":{"speed":"toString","players":1,"view":"jump","sound":true,"names":["",""]}}', 'are damaged'],
    ['{"version":2,"data":{}}', 'come from a newer Cavewright'],
  ])('reports and keeps %j', (text, fault) => {
    const items = new Map([[KEY, text]]);
    const stored = new Preferences(shelfOf(items));
    stored.choose({ players: 2 });
    expect(stored.problem).toContain(`The saved preferences ${fault}.`);
    expect(stored.value).toMatchObject({ speed: 'normal', players: 2 });
    expect(items.get(KEY)).toBe(text);
  });

  it('keeps a preference that it does not know', () => {
    const items = new Map([[KEY, '{"version":1,"data":{"volume":3}}']]);
    new Preferences(shelfOf(items)).choose({ players: 2 });
    expect(items.get(KEY)).toBe('{"version":1,"data":{"volume":3,"players":2}}');
  });

  it('keeps what a newer version wrote in the meantime', () => {
    const items = new Map();
    const stored = new Preferences(shelfOf(items));
    items.set(KEY, '{"version":2}');
    stored.choose({ players: 2 });
    expect(items.get(KEY)).toBe('{"version":2}');
  });

  it.each([refuse, () => ({ getItem: () => null, setItem: refuse })])('stays in memory without storage', (shelf) => {
    const scores = scoresOf(shelf, 'set');
    for (const score of [1, 2]) scores.update((table) => withScore(table, entry(score)));
    expect(scores.value).toEqual([entry(2), entry(1)]);
    expect(scores.problem).toBe("The browser's storage is full or switched off, so high scores are not saved.");
  });

  it('joins the scores of two tabs, and parts those of two sets', () => {
    const shelf = shelfOf(new Map());
    const tabs = [scoresOf(shelf, 'one'), scoresOf(shelf, 'one')];
    for (const [index, tab] of tabs.entries()) tab.update((table) => withScore(table, entry(index + 1)));
    expect(scoresOf(shelf, 'one').value).toEqual([entry(2), entry(1)]);
    expect(scoresOf(shelf, 'two').value).toEqual([]);
  });
});

it('ranks ten scores, the earlier of equals first', () => {
  const full = Array.from({ length: 10 }, (_, index) => entry(100 - index));
  expect([isHigh([], 0), isHigh([], 1), isHigh(full, 91), isHigh(full, 92)]).toEqual([false, true, false, true]);
  expect(withScore(full, entry(100, 'B'))).toEqual([full[0], entry(100, 'B'), ...full.slice(1, 9)]);
});
