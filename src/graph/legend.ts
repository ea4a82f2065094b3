import type { Value } from './value.js';

/** The elements that proclib's ids stand for. */
export class Legend {
  private readonly ids = new Map<number, number>();

  /** @param entries By `id_1`, or by `id_1:id_2`. */
  constructor(private readonly entries: ReadonlyMap<string, Value>) {
    for (const [key, value] of entries) {
      if (value.kind === 'constant' && /^\d+$/.test(key) && !this.ids.has(value.number)) {
        this.ids.set(value.number, Number(key));
      }
    }
  }

  elementsOf(id1: number, id2: number): Value | undefined {
    return this.entries.get(`${id1}:${id2}`) ?? this.entries.get(`${id1}`);
  }

  /** The first `id_1` that stands for this element alone. */
  idOf(element: number): number | undefined {
    return this.ids.get(element);
  }
}
