// What the first release left in people's browsers. A file is named for its key, and must never be changed.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { engineOf } from '../../src/games/engine.js';
import { GAMES } from '../../src/games/registry.js';
import { formatNamed } from '../../src/pipeline/files/formats.js';
import { Preferences } from '../../src/web/player/preferences.js';
import { storedScores } from '../../src/web/player/scores.js';
import { Profiles } from '../../src/web/player/world/profiles.js';
import { storageOf } from './storage.js';

const FOLDER = new URL('../stored/browser/', import.meta.url);
const bytesOf = (path: string) => readFileSync(new URL(path, FOLDER));

function browser() {
  const entries = readdirSync(new URL('storage', FOLDER)).map((name) => [
    name.replace(/\.txt$/, ''),
    bytesOf(`storage/${name}`).toString(),
  ]);
  const { shelf } = storageOf(Object.fromEntries(entries));
  return () => shelf;
}

/** Scores and results are found by hashes of what a set holds, so the sets are kept too. */
function opened(name: string, formatName: string) {
  const { game, format } = formatNamed(formatName, GAMES);
  return { game, set: format.read(bytesOf(name), name).set };
}

describe('what a browser has stored', () => {
  it('gives its preferences', () => {
    const { value, problem } = new Preferences(browser());
    expect(problem).toBeUndefined();
    expect(value).toMatchObject({
      speed: 'very fast',
      players: 2,
      view: 'jump',
      sound: false,
      cheats: true,
      autosaveScores: false,
      names: ['Zoë', '洞'],
    });
  });

  it.each([
    ['set.bd', 'bdcff', 2],
    ['set.dat', 'dat', 1],
  ])('gives the high scores of %s', (name, format, level) => {
    const { game, set } = opened(name, format);
    const { value, problem } = storedScores(browser(), game, set);
    expect(problem).toBeUndefined();
    expect(value).toEqual(
      ['yawn', 'slow', 'normal', 'fast', 'very fast', 'blitz'].map((speed, rank) => ({
        name: `Zoë ${rank + 1}`,
        score: 600 - 100 * rank,
        cave: 1,
        level,
        speed,
      })),
    );
  });

  it('gives the profiles, the one chosen last, and their results for each level', () => {
    const { game, set } = opened('world.kouriku', 'kouriku');
    const { all, current, problem } = new Profiles(browser(), game.name);
    const puzzles = engineOf(game).campaign(set).world?.puzzles ?? [];
    expect(problem).toBe('');
    expect(current.name).toBe('Zoë');
    expect([...all.values()].map(({ name, results }) => [name, ...puzzles.map(({ key }) => results[key])])).toEqual([
      ['Player', { moves: 4, prizes: 0 }, undefined],
      ['Zoë', { moves: 2, prizes: 1 }, { moves: 7, prizes: 2 }],
    ]);
  });
});
