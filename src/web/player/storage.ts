// How values are kept in the browser: each as `{ version, data }` under its key. What cannot be read is never written over.
const VERSION = 1;
/** Of a player or a profile. */
export const MAX_NAME_LENGTH = 24;

/** Gives `localStorage`. Even that may throw. */
export type Shelf = () => { getItem(key: string): string | null; setItem(key: string, value: string): void };

/** One value under one key. If it cannot be kept there, it is kept in memory. */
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
      this.problem = noStorageFor(this.subject);
    }
  }
}

export function noStorageFor(subject: string): string {
  return `The browser's storage is full or switched off, so ${subject} are not saved.`;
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

export function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

export function fieldsOf(data: unknown): Record<string, unknown> {
  return isRecord(data) ? data : {};
}
