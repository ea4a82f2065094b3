// Profiles, kept in the browser. Each has a key of its own, so that damage to one spares the others.
import { fieldsOf, isRecord, MAX_NAME_LENGTH, noStorageFor, readStored, writeStored } from '../storage.js';

type ProfileShelf = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** The best of all wins of one level. The two need not be of the same win. */
interface Result {
  readonly moves: number;
  readonly prizes: number;
}

export interface Profile {
  readonly name: string;
  /** By the key of the puzzle. */
  readonly results: Readonly<Record<string, Result | undefined>>;
}

/** It is stored only once it gets a result or a new name, or a second profile is made. */
const FIRST_PROFILE: Profile = { name: 'Player', results: {} };

export class Profiles {
  /** Those that can be read, by id, in the order of their names. */
  all = new Map<string, Profile>();
  chosen = '';
  /** By id: what is wrong with those that cannot be read. */
  private readonly faults = new Map<string, string>();
  /** The storage has failed, so changes stay in memory. */
  private isAdrift = false;
  private readonly prefix: string;
  private readonly choiceKey: string;

  constructor(
    private readonly shelf: ProfileShelf,
    game: string,
  ) {
    this.prefix = `cavewright.profile.${game}.`;
    this.choiceKey = `cavewright.last-profile.${game}`;
    this.attempt(() => {
      this.chosen = shelf().getItem(this.choiceKey) ?? '';
    });
    this.load();
  }

  get current(): Profile {
    return this.all.get(this.chosen) ?? FIRST_PROFILE;
  }

  /** What the user should know of profiles that cannot be read or written. */
  get problem(): string {
    const adrift = this.isAdrift ? [noStorageFor('profiles')] : [];
    return [...this.faults.values(), ...adrift].join(' ');
  }

  /** Takes in what other tabs have written. The chosen profile stays chosen, and in memory, whatever they did to it. */
  load(): void {
    const { chosen } = this;
    const known = this.all.get(chosen);
    this.read();
    if (this.all.has(chosen)) return;
    if (known || this.all.size === 0) {
      this.chosen = known && !this.faults.has(chosen) ? chosen : this.freeId();
      this.all.set(this.chosen, known ?? FIRST_PROFILE);
    } else [this.chosen] = this.all.keys();
  }

  choose(id: string): void {
    this.chosen = id;
    this.attempt(() => this.shelf().setItem(this.choiceKey, id));
  }

  /** Why a profile cannot have this name, if it cannot. `id` is that of the profile, unless it is new. */
  objection(name: string, id?: string): string | undefined {
    if (name === '') return 'A profile needs a name.';
    if (name.length > MAX_NAME_LENGTH) return `A name has at most ${MAX_NAME_LENGTH} characters.`;
    const isTaken = [...this.all].some(([other, it]) => other !== id && it.name === name);
    return isTaken ? 'Another profile has that name.' : undefined;
  }

  create(name: string): void {
    this.load();
    // The profile on screen may be in memory alone, and would be gone once another is chosen.
    this.write(this.current);
    const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
    this.choose(id);
    this.write({ name, results: {} });
  }

  rename(name: string): void {
    this.change((profile) => ({ ...profile, name }));
  }

  /** Deletes the chosen profile. */
  remove(): void {
    this.load();
    this.all.delete(this.chosen);
    this.attempt(() => this.shelf().removeItem(this.prefix + this.chosen));
    this.load();
  }

  record(key: string, win: Result): void {
    this.change((profile) => {
      const old = profile.results[key] ?? win;
      const best = { moves: Math.min(old.moves, win.moves), prizes: Math.max(old.prizes, win.prizes) };
      return { ...profile, results: { ...profile.results, [key]: best } };
    });
  }

  /** Starts from what is stored now, since another tab may have written. */
  private change(changed: (profile: Profile) => Profile): void {
    this.load();
    this.choose(this.chosen);
    this.write(changed(this.current));
  }

  private read(): void {
    this.attempt(() => {
      const shelf = this.shelf();
      const keys = Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '');
      const found: [string, Profile][] = [];
      this.faults.clear();
      for (const key of keys.filter((it) => it.startsWith(this.prefix)).sort()) {
        const id = key.slice(this.prefix.length);
        const reading = readStored(shelf.getItem(key) ?? '', isProfile);
        if ('value' in reading) found.push([id, reading.value]);
        else {
          const fault = reading.isNewer ? 'comes from a newer Cavewright' : 'is damaged';
          this.faults.set(id, `A profile ${fault}. It stays untouched in the browser's storage under "${key}".`);
        }
      }
      this.all = new Map(found.sort(([, a], [, b]) => a.name.localeCompare(b.name)));
    });
  }

  /** The lowest id that is not in use. Two new tabs get the same, and so share one profile. */
  private freeId(): string {
    let id = 1;
    while (this.faults.has(String(id)) || this.all.has(String(id))) id++;
    return String(id);
  }

  private write(profile: Profile): void {
    this.all.set(this.chosen, profile);
    this.attempt(() => this.shelf().setItem(this.prefix + this.chosen, writeStored(profile)));
    this.load();
  }

  private attempt(access: () => void): void {
    try {
      if (!this.isAdrift) access();
    } catch {
      this.isAdrift = true;
    }
  }
}

function isProfile(data: unknown): data is Profile {
  const { name, results } = fieldsOf(data);
  return typeof name === 'string' && isRecord(results) && Object.values(results).every(isResult);
}

function isResult(data: unknown): boolean {
  const { moves, prizes } = fieldsOf(data);
  return [moves, prizes].every((count) => typeof count === 'number' && Number.isInteger(count) && count >= 0);
}
