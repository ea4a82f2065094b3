// What a person has done on the page. The tab keeps it, so that a reload, or a trip to another page, loses nothing.
import type { Exhibit, Facts } from '../../pipeline/pages/exhibit.js';
import { isRecord, Stored } from '../player/storage.js';

/** What has been done to one cave. */
interface Marks {
  readonly ticked?: boolean;
  readonly level?: number;
  readonly route?: boolean;
}

interface Doings {
  /** By the exhibit's `key`, so that in a gallery that was made again they fall on no other cave. */
  readonly marks: Readonly<Record<string, Marks | undefined>>;
  /** The values of the filters, by their names. */
  readonly fields: Readonly<Record<string, string | undefined>>;
  readonly routes: boolean;
  /** How many cards were built. The browser can only scroll back to a place that is there. */
  readonly cards: number;
}

/** A cave that has gained a replay, embedded, with what is true of it since. */
interface Won {
  readonly cave: string;
  readonly facts: Facts;
}

export class Visit {
  private readonly doings = kept<Doings>('gallery', { marks: {}, fields: {}, routes: false, cards: 0 });
  /** Apart from the rest, since they are large. */
  private readonly wins = kept<Readonly<Record<string, Won | undefined>>>('gallery-wins', {});

  get value(): Doings {
    return this.doings.value;
  }

  note(change: Partial<Doings>): void {
    this.doings.update((old) => ({ ...old, ...change }));
  }

  marksOf({ key }: Exhibit): Marks {
    return this.value.marks[key] ?? {};
  }

  mark(exhibits: readonly Exhibit[], change: Marks): void {
    const changed = exhibits.map((it) => [it.key, { ...this.marksOf(it), ...change }]);
    this.note({ marks: { ...this.value.marks, ...Object.fromEntries(changed) } });
  }

  winOf({ key }: Exhibit): Won | undefined {
    return this.wins.value[key];
  }

  noteWin({ key }: Exhibit, won: Won): void {
    this.wins.update((old) => ({ ...old, [key]: won }));
  }
}

/** Pages that are opened from files may all share one storage, so the key has the page's path. */
function kept<Value>(name: string, initial: Value): Stored<Value> {
  const isValid = (data: unknown): data is Value => isRecord(data);
  return new Stored(() => sessionStorage, `cavewright.${name}.${location.pathname}`, name, initial, isValid);
}
