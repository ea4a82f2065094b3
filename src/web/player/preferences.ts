import type { PlayPreferences } from '../../pipeline/pages/protocol.js';
import { isSpeed } from './clock.js';
import { isRecord, type Shelf, Stored } from './storage.js';

export interface Choices extends Required<PlayPreferences> {
  /** Of the first and the second player. */
  readonly names: readonly string[];
}

export type ViewMode = Choices['view'];
export const VIEWS: readonly ViewMode[] = ['smooth', 'jump', 'whole'];

const DEFAULTS: Choices = {
  speed: 'normal',
  players: 1,
  view: 'smooth',
  sound: true,
  cheats: false,
  autosaveScores: true,
  names: ['', ''],
};

const CHECKS: Readonly<Record<keyof Choices, (value: unknown) => boolean>> = {
  speed: isSpeed,
  players: (value) => value === 1 || value === 2,
  view: (value) => VIEWS.some((view) => view === value),
  sound: isSwitch,
  cheats: isSwitch,
  autosaveScores: isSwitch,
  names: (value) => Array.isArray(value) && value.length === 2 && value.every((name) => typeof name === 'string'),
};

/** Only what the person has chosen is stored, so that a new preference needs no new version. */
export class Preferences {
  private readonly stored: Stored<Partial<Choices>>;

  /** `overrides` hold for this visit, and are never stored. */
  constructor(
    shelf: Shelf,
    private overrides: PlayPreferences = {},
  ) {
    this.stored = new Stored(shelf, 'cavewright.preferences', 'preferences', {}, areChoices);
  }

  get value(): Choices {
    return { ...DEFAULTS, ...this.stored.value, ...this.overrides };
  }

  get problem(): string | undefined {
    return this.stored.problem;
  }

  /** Ends the override of these preferences alone. */
  choose(change: Partial<Choices>): void {
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in change)));
    this.stored.update((old) => ({ ...old, ...change }));
  }
}

function isSwitch(value: unknown): boolean {
  return typeof value === 'boolean';
}

function areChoices(data: unknown): data is Partial<Choices> {
  return isRecord(data) && Object.entries(CHECKS).every(([name, check]) => !(name in data) || check(data[name]));
}
