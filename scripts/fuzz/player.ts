/// <reference lib="dom" />
// What the player reads: BDASH.config, and the preferences, scores and profiles in the browser's storage.

import { InputError } from '../../dist/diagnostics/diagnostics.js';
import { GAMES } from '../../dist/games/registry.js';
import { readPlayConfig } from '../../dist/node/reading/amiga-config.js';
import { Preferences } from '../../src/web/player/preferences.js';
import { isHigh, storedScores, withScore } from '../../src/web/player/scores.js';
import { Profiles } from '../../src/web/player/world/profiles.js';
import { docsExamples, filesIn, STORED } from './own-files.js';
import { alone, checkDiagnostics, type Target } from './target.js';

// The player is not in dist/, and the compiler holds its classes apart from their built copies.
const GAME = GAMES[0] as unknown as Parameters<typeof storedScores>[1];
const SCORE = { name: 'Ann', score: 120, cave: 2, level: 1, speed: 'fast' } as const;

export const config: Target = {
  name: 'config',
  samples: () =>
    [
      ...docsExamples().flatMap(({ text }) => (/^SPEED\s/m.test(text) ? text : [])),
      ...Object.values(filesIn(STORED, /\.config$/)),
    ].map((text) => alone('BDASH.config', text)),
  read(opened, files) {
    const { warnings } = readPlayConfig(files[opened], opened);
    return () => checkDiagnostics(warnings);
  },
};

/** Each file stands for one key of the storage. */
export const storage: Target = {
  name: 'storage',
  samples() {
    const items = new Map<string, string>();
    new Visit(items).play();
    return [...items].filter(([, text]) => text.startsWith('{')).map(([key, text]) => alone(key, text));
  },
  read(opened, files) {
    const text = new TextDecoder().decode(files[opened]);
    const items = new Map([[opened, text]]);
    const visit = new Visit(items);
    const { problem } = visit;
    if (!problem) {
      return () => {
        visit.play();
        const later = new Visit(items).problem;
        if (later) throw new Error(`what was stored cannot be read: ${later}`);
      };
    }
    // The player takes any exception for a full storage.
    if (!problem.includes(opened)) throw new Error(`the damage is not named: ${problem}`);
    visit.play();
    if (items.get(opened) !== text) throw new Error('what could not be read was written over');
    throw new InputError(problem);
  },
};

class Visit {
  private readonly preferences: Preferences;
  private readonly scores: ReturnType<typeof storedScores>;
  private readonly profiles: Profiles;

  constructor(items: Map<string, string>) {
    const shelf: ConstructorParameters<typeof Profiles>[0] = () => ({
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
      key: (index) => [...items.keys()][index] ?? null,
      length: items.size,
    });
    this.preferences = new Preferences(shelf);
    this.scores = storedScores(shelf, GAME, { header: GAME.sets.newHeader('Set'), caves: [] });
    this.profiles = new Profiles(shelf, 'game');
  }

  get problem(): string {
    return this.preferences.problem ?? this.scores.problem ?? this.profiles.problem;
  }

  play(): void {
    this.preferences.choose({ ...this.preferences.value, names: this.preferences.value.names.with(0, SCORE.name) });
    for (const score of [SCORE.score, 7]) {
      if (isHigh(this.scores.value, score)) this.scores.update((table) => withScore(table, { ...SCORE, score }));
    }
    for (const key of ['a1', 'b2']) this.profiles.record(key, { moves: 12, prizes: 1 });
  }
}
