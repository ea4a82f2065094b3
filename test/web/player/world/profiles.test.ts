import { describe, expect, it } from 'vitest';
import { Profiles } from '../../../../src/web/player/world/profiles.js';
import { storageOf } from '../../storage.js';

const KEY = 'cavewright.profile.snow.1';

function browser(entries: Record<string, string> = {}) {
  const { items, shelf } = storageOf(entries);
  return { items, shelf, tab: () => new Profiles(() => shelf, 'snow') };
}

const names = (profiles: Profiles) => [...profiles.all.values()].map(({ name }) => name);

describe('profiles', () => {
  it('keep the fewest moves and the most prizes, under a version', () => {
    const { tab, items } = browser();
    tab().record('a', { moves: 9, prizes: 3 });
    tab().record('a', { moves: 7, prizes: 2 });
    tab().record('a', { moves: 8, prizes: 1 });
    expect(items.get(KEY)).toBe('{"version":1,"data":{"name":"Player","results":{"a":{"moves":7,"prizes":3}}}}');
  });

  it('are made, chosen, renamed and deleted', () => {
    const { tab } = browser();
    const profiles = tab();
    profiles.record('a', { moves: 1, prizes: 0 });
    profiles.create('Zoe');
    expect(tab().current).toEqual({ name: 'Zoe', results: {} });
    expect(['', 'Zoe', 'Ann'].map((name) => profiles.objection(name) !== undefined)).toEqual([true, true, false]);
    profiles.rename('Ann');
    expect(names(tab())).toEqual(['Ann', 'Player']);
    profiles.remove();
    expect(names(tab())).toEqual(['Player']);
    expect(profiles.current.results.a?.moves).toBe(1);
  });

  it('keep the first, which has no result yet, when a second is made', () => {
    const { tab } = browser();
    const profiles = tab();
    expect(profiles.objection('Player')).toBe('Another profile has that name.');
    profiles.create('Zoe');
    expect([names(tab()), tab().current.name]).toEqual([['Player', 'Zoe'], 'Zoe']);
  });

  it('lose nothing between two tabs', () => {
    const { tab } = browser();
    const [one, two] = [tab(), tab()];
    one.record('a', { moves: 1, prizes: 0 });
    two.record('b', { moves: 2, prizes: 0 });
    one.rename('Ann');
    expect(tab().current).toMatchObject({ name: 'Ann', results: { a: { moves: 1 }, b: { moves: 2 } } });
  });

  it('give a win to nobody else when another tab has deleted the profile', () => {
    const { tab } = browser();
    tab().create('Ann');
    tab().create('Zoe');
    const playing = tab();
    tab().remove();
    playing.load();
    playing.record('a', { moves: 1, prizes: 0 });
    expect([...tab().all.values()]).toEqual([
      { name: 'Ann', results: {} },
      { name: 'Player', results: {} },
      { name: 'Zoe', results: { a: { moves: 1, prizes: 0 } } },
    ]);
  });

  it.each([
    ['', 'is damaged'],
    ['{"version":1,"data":{"na', 'is damaged'],
    ['{"version":1,"data":null}', 'is damaged'],
    ['{"version":1,"data":{"name":"A","results":{"a":{"moves":-1,"prizes":0}}}}', 'is damaged'],
    ['{"version":2,"data":{"name":"A","results":{}}}', 'comes from a newer Cavewright'],
  ])('report %j and keep it, whenever it turns up', (text, fault) => {
    const { tab, items } = browser();
    const [early, deleting] = [tab(), tab()];
    items.set(KEY, text);
    deleting.remove();
    for (const profiles of [tab(), early]) {
      profiles.record('a', { moves: 1, prizes: 0 });
      expect(profiles.problem).toBe(`A profile ${fault}. It stays untouched in the browser's storage under "${KEY}".`);
    }
    expect(items.get(KEY)).toBe(text);
    expect(tab().current.results.a?.moves).toBe(1);
  });

  it('last for the visit if the storage is full', () => {
    const { tab, shelf } = browser();
    shelf.setItem = () => {
      throw new Error('full');
    };
    const profiles = tab();
    profiles.record('a', { moves: 1, prizes: 0 });
    profiles.record('b', { moves: 1, prizes: 0 });
    expect(Object.keys(profiles.current.results)).toEqual(['a', 'b']);
    expect(profiles.problem).toContain('profiles are not saved');
  });
});
