// Preferences and high scores, kept in the browser. What cannot be read is never written over.
import { fingerprint } from '../../grid/fingerprint.js';
import { SPEEDS, type Speed } from './clock.js';

const VERSION = 1;
const MAX_SCORES = 10;
export const MAX_NAME_LENGTH = 24;

export const VIEWS = ['smooth', 'jump', 'whole'] as const;
export type ViewMode = (typeof VIEWS)[number];

export interface Preferences {
  readonly speed: Speed;
  readonly players: 1 | 2;
  readonly view: ViewMode;
  readonly sound: boolean;
  readonly cheats?: boolean;
  /** New high scores are only stored on request. */
  readonly scoresByHand?: boolean;
  /** Of the first and the second player. */
  readonly names: readonly string[];
}

export interface HighScore {
  readonly name: string;
  readonly score: number;
  /** Where the game ended. */
  readonly cave: number;
  readonly level: number;
  readonly speed: Speed;
}

/** Gives `localStorage`. Even that may throw. */
export type Shelf = () => { getItem(key: string): string | null; setItem(key: string, value: string): void };

/** One value under one key, as `{ version, data }`. If it cannot be kept there, it is kept in memory. */
export class Stored<Value> {
  /** Why changes are not being kept. */
  problem: string | undefined;
  private unsaved: ((value: Value) => Value)[] = [];

  constructor(
    private readonly shelf: Shelf,
    private readonly key: string,
    private readonly subject: string,
    private current: Value,
    private readonly isValid: (data: unknown) => data is Value,
  ) {
    this.load();
  }

  get value(): Value {
    return this.unsaved.reduce((value, change) => change(value), this.current);
  }

  get isSaved(): boolean {
    return this.unsaved.length === 0;
  }

  update(change: (value: Value) => Value): void {
    this.hold(change);
    this.save();
  }

  /** Makes a change that shows in `value`, and is not stored before the next `save`. */
  hold(change: (value: Value) => Value): void {
    this.unsaved.push(change);
  }

  save(): void {
    // Another tab may have written since.
    if (!this.problem) this.load();
    this.current = this.value;
    this.unsaved = [];
    if (this.problem) return;
    this.attempt(() => this.shelf().setItem(this.key, writeStored(this.current)));
  }

  private load(): void {
    this.attempt(() => {
      const text = this.shelf().getItem(this.key);
      if (text === null) return;
      const reading = readStored(text, this.isValid);
      if ('value' in reading) {
        this.current = reading.value;
        return;
      }
      const fault = reading.isNewer ? 'come from a newer Cavewright' : 'are damaged';
      this.problem = `The saved ${this.subject} ${fault}. They stay in the browser's storage under "${this.key}", and new ones are not saved.`;
    });
  }

  private attempt(access: () => void): void {
    try {
      access();
    } catch {
      this.problem = `The browser's storage is full or switched off, so ${this.subject} are not saved.`;
    }
  }
}

/** The stored preferences, under some that hold for this visit and are never stored. */
export class VisitPreferences {
  constructor(
    private readonly stored: Stored<Preferences>,
    private overrides: Partial<Preferences> = {},
  ) {}

  get value(): Preferences {
    return { ...this.stored.value, ...this.overrides };
  }

  get problem(): string | undefined {
    return this.stored.problem;
  }

  /** What the person chooses is stored, and ends the override of that preference alone. */
  choose(change: Partial<Preferences>): void {
    this.overrides = Object.fromEntries(Object.entries(this.overrides).filter(([name]) => !(name in change)));
    this.stored.update((old) => ({ ...old, ...change }));
  }
}

export function readStored<Value>(
  text: string,
  isValid: (data: unknown) => data is Value,
): { value: Value } | { isNewer: boolean } {
  const { version, data } = fieldsOf(parse(text));
  return version === VERSION && isValid(data)
    ? { value: data }
    : { isNewer: typeof version === 'number' && version > VERSION };
}

export function writeStored(data: unknown): string {
  return JSON.stringify({ version: VERSION, data });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function fieldsOf(data: unknown): Record<string, unknown> {
  return typeof data === 'object' ? { ...data } : {};
}

function isSpeed(speed: unknown): boolean {
  return typeof speed === 'string' && Object.hasOwn(SPEEDS, speed);
}

function isPreferences(data: unknown): data is Preferences {
  const { speed, players, view, sound, cheats, scoresByHand, names } = fieldsOf(data);
  return (
    isSpeed(speed) &&
    (players === 1 || players === 2) &&
    VIEWS.some((it) => it === view) &&
    typeof sound === 'boolean' &&
    [cheats, scoresByHand].every((it) => it === undefined || typeof it === 'boolean') &&
    Array.isArray(names) &&
    names.length === 2 &&
    names.every((name) => typeof name === 'string')
  );
}

function isHighScore(data: unknown): data is HighScore {
  const { name, score, cave, level, speed } = fieldsOf(data);
  return typeof name === 'string' && [score, cave, level].every(Number.isInteger) && isSpeed(speed);
}

export function storedPreferences(shelf: Shelf): Stored<Preferences> {
  const initial: Preferences = { speed: 'Normal', players: 1, view: 'smooth', sound: true, names: ['', ''] };
  return new Stored(shelf, 'cavewright.preferences', 'preferences', initial, isPreferences);
}

/** `identity` is any text that tells this set from others. */
export function storedScores(shelf: Shelf, identity: string): Stored<readonly HighScore[]> {
  const isTable = (data: unknown): data is readonly HighScore[] => Array.isArray(data) && data.every(isHighScore);
  const id = fingerprint(identity).toString(16).padStart(8, '0');
  return new Stored(shelf, `cavewright.scores.${id}`, 'high scores', [], isTable);
}

export function isHigh(table: readonly HighScore[], score: number): boolean {
  return score > (table[MAX_SCORES - 1]?.score ?? 0);
}

/** Of equal scores, the earlier stays ahead. */
export function withScore(table: readonly HighScore[], entry: HighScore): HighScore[] {
  return [...table, entry].sort((a, b) => b.score - a.score).slice(0, MAX_SCORES);
}
